package nickname

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"
	"golang.org/x/text/unicode/norm"
)

// Refusals of a name that strangers or a class would see.
var (
	ErrObscene = errors.New("the name holds an obscenity")
	ErrPhone   = errors.New("the name holds a phone number")
	ErrLink    = errors.New("the name holds a link")
)

var (
	// Eight digits may be a date, so a phone number has nine or more, or is written as 555-0123.
	phoneNumber = regexp.MustCompile(`(?:\d[^\pL\d]*){9}|(?:공일공|영일영)(?:[^\pL\d]*[\d공영일이삼사오육칠팔구]){7}|\b\d{3}\pP\d{4}\b`)
	link        = regexp.MustCompile(`(?i)://|\bwww ?[.。]|\w[.。][a-z]{2,}/|[\pL\d](?: ?[.。] ?| dot )(?:com|net|org|kr|xyz)\b|` +
		`[\pL\d]{2}[.。](?:co|io|gg|me|ly|tv|be|ee|app|dev|info|site|shop|link|ru|cn|jp|uk)\b`)

	latinWord  = regexp.MustCompile(`\p{Lu}*\p{Ll}+|\p{Lu}+`) // "BigCat7" has two
	leetWord   = regexp.MustCompile(`[\d$@!]*\p{Latin}[\p{Latin}\d$@!]*`)
	hangulWord = regexp.MustCompile(`\p{Hangul}+`)
)

// Words of the library's list that are mild, or are surnames, or belong to baseball.
const mildEnglish = `balls butt crap dyke feck flange gtfo gyat hoe jerk muff naked nips poop queer spunk stfu`

// Most of the library's words hide in ordinary names, as in Hancock, Nazim and Yamashita, and so count
// only when they stand alone. These count inside a longer word too.
const (
	englishAnywhere = `fuck cunt bitch bastard blowjob dildo vagina penis whore pussy slut nigga faggot wanker pedophile masturbat
		bullshit dipshit shithead shitty shitface dickhead bigdick mydick cocksuck suckmy jackass pornhub retarded tlqkf`
	englishAlone = `fck fuk sht porno`
)

const (
	koreanAnywhere = `시발 씨발 시팔 씨팔 씨빨 시이발 씨이발 쓰발 씨부랄 시부랄 ㅅ발 ㅆ발 병신 븅신 빙신 지랄 존나 좆 좃같 좃까 썅 쌍년 쌍놈
		개새끼 개새기 개세끼 개색기 개색끼 개쉐끼 개자식 개년 미친놈 미친년 미친새끼 씹새 씹년 씹할 씹창 십새끼 느금마 니애미 니애비 니미럴
		엠창 창녀 걸레년 섹스 엿먹어`
	koreanAlone    = `ㅅㅂ ㅆㅂ ㅂㅅ ㅄ ㅈㄹ ㅗ ㅗㅗ 씨바 보지 자지 새끼야 니미 염병 강간`
	koreanInnocent = `시발점 시발역 시발택시 아저씨 무지개 솔개 섹스턴`
)

// Screen refuses the obvious in a name: a phone number, a link, or a common obscenity in English or Korean.
// It would rather miss a disguise than refuse an ordinary name, since anyone can complain of the first.
func Screen(name string) error {
	name = norm.NFKC.String(name)
	switch {
	case phoneNumber.MatchString(name):
		return ErrPhone
	case link.MatchString(name):
		return ErrLink
	case obsceneInEnglish(name), obsceneInEnglish(unstretched(name)), obsceneInKorean(name):
		return ErrObscene
	}
	return nil
}

func obsceneInEnglish(name string) bool {
	listed := slices.DeleteFunc(slices.Concat(goaway.DefaultProfanities, goaway.DefaultFalseNegatives), among(mildEnglish))
	alone := goaway.NewProfanityDetector().WithExactWord(true).
		WithCustomDictionary(append(listed, strings.Fields(englishAlone)...), nil, nil)
	anywhere := goaway.NewProfanityDetector().
		WithCustomDictionary(strings.Fields(englishAnywhere), goaway.DefaultFalsePositives, goaway.DefaultFalseNegatives)
	for _, pattern := range []*regexp.Regexp{latinWord, leetWord} {
		words := pattern.FindAllString(name, -1)
		for i, word := range words {
			if anywhere.IsProfane(word) || alone.IsProfane(strings.TrimSuffix(word, "s")) {
				return true
			}
			for end := i + 1; end <= len(words); end++ {
				initial := end == i+2 && len(word) > 2 && len(words[i+1]) == 1 // as in "Ana L."
				if !initial && alone.IsProfane(strings.Join(words[i:end], "")) {
					return true
				}
			}
		}
	}
	return false
}

// unstretched writes a letter once where it is typed three times or more in a row.
func unstretched(name string) string {
	var short strings.Builder
	for name != "" {
		first := []rune(name)[0]
		rest := strings.TrimLeft(name, string(first))
		if run := name[:len(name)-len(rest)]; len(run) > 2 && unicode.Is(unicode.Latin, first) {
			short.WriteRune(first)
		} else {
			short.WriteString(run)
		}
		name = rest
	}
	return short.String()
}

// obsceneInKorean reads across a gap only from the start of a word, which tells "씨 발" from "날씨 발표".
func obsceneInKorean(name string) bool {
	for innocent := range strings.FieldsSeq(koreanInnocent) {
		name = strings.ReplaceAll(name, innocent, "가")
	}
	words := hangulWord.FindAllString(name, -1)
	alone := among(norm.NFKC.String(koreanAlone))
	for i, word := range words {
		rest := strings.Join(words[i:], "")
		if alone(word) || alone(rest) {
			return true
		}
		for obscene := range strings.FieldsSeq(norm.NFKC.String(koreanAnywhere)) {
			if strings.Contains(word, obscene) || strings.HasPrefix(rest, obscene) {
				return true
			}
		}
	}
	return false
}

func among(list string) func(word string) bool {
	words := strings.Fields(list)
	return func(word string) bool { return slices.Contains(words, word) }
}
