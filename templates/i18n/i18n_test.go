package i18n

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"numberbaseball/engine"
	"numberbaseball/web/model/room"
)

// wordings calls found for every text of a message set, with sample arguments for those that take some.
func wordings(path string, v reflect.Value, found func(path, text string)) {
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			wordings(path+"."+field.Name, value, found)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() == 0 {
			found(path, "")
		}
		for i := range v.Len() {
			wordings(path, v.Index(i), found)
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			wordings(path+"."+key.String(), value, found)
		}
	case reflect.Func:
		if v.IsNil() {
			found(path, "")
			return
		}
		var arguments []reflect.Value
		for in := range v.Type().Ins() {
			arguments = append(arguments, sample(in))
		}
		found(path, v.Call(arguments)[0].String())
	default:
		found(path, v.String())
	}
}

func sample(kind reflect.Type) reflect.Value {
	for _, value := range []any{2, "28", []int{1, 2}, []string{"134", "238"}} {
		if reflect.TypeOf(value) == kind {
			return reflect.ValueOf(value)
		}
	}
	return reflect.Zero(kind)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for _, messages := range NewCatalog().All() {
		wordings(messages.Tag, reflect.ValueOf(*messages), func(path, text string) {
			if text == "" || strings.Contains(text, "%!") || strings.Contains(text, "%d") || strings.Contains(text, "%s") {
				t.Errorf("%s reads %q", path, text)
			}
		})
	}
}

func TestEveryLanguageNamesEveryTeam(t *testing.T) {
	for _, messages := range NewCatalog().All() {
		if got := len(messages.Class.TeamNames); got != room.MaxTeams {
			t.Errorf("%s names %d teams, want %d", messages.Tag, got, room.MaxTeams)
		}
	}
}

func TestLanguageFollowsTheBrowser(t *testing.T) {
	for header, want := range map[string]string{
		"ko-KR,ko;q=0.9,en;q=0.8": "ko",
		"en-US,en;q=0.9,ko;q=0.8": "en",
		"ja,ko;q=0.8,en;q=0.5":    "ko",
		"en;q=0.1,ko":             "ko",
		"ko;q=0,en":               "en",
		"KO":                      "ko",
		"kok-IN":                  "en",
		"fr-FR":                   "en",
		";;;":                     "en",
	} {
		if got := NewCatalog().Match(header).Tag; got != want {
			t.Errorf("%q gives %s, want %s", header, got, want)
		}
	}
}

func TestParticleFollowsTheSoundOfTheLastDigit(t *testing.T) {
	for want := range strings.FieldsSeq("0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 280은 134는") {
		if got := topic(strings.TrimRight(want, "은는")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATurningPointReadsAsKoreanWhoeverThrewIt(t *testing.T) {
	ko := korean()
	for got, want := range map[string]string{
		ko.Rivals.LuckyHit(ko.Match.Me, "456", 36): "후보가 36개였는데, 내가 던진 456이 딱 맞았어요.",
		ko.Rivals.LuckyHit("Ann", "012", 2):        "후보가 2개였는데, Ann 쪽에서 던진 012가 딱 맞았어요.",
		ko.Rivals.Mistake("컴퓨터", "345", "780"):     "컴퓨터 쪽에서 던진 345보다는 780이 더 좋은 수였어요.",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusalNamesItsCause(t *testing.T) {
	for _, c := range []struct{ clues, en, ko string }{
		{":1b", "Nothing is typed", "아무것도"},
		{"28:1b", "3 digits, but got 2", "3개가 필요한데 2개"},
		{"112:1b", "1 is repeated", "1이 겹쳐요"},
		{"122:1b", "2 is repeated", "2가 겹쳐요"},
		{"1a3:1b", "Digits only", "숫자만"},
		{"123:1b2s", "No secret can give", "나올 수 없는"},
		{"123:3b1s", "more than 3 in all", "3개를 넘을"},
		{"123:1 2", "unclear which", "어느 쪽이 볼"},
		{"123:1b,456", "Clue 2 (456)", "두 번째 단서(456)"},
	} {
		_, err := engine.Rules{}.ParseClues(c.clues)
		if en, ko := english().Refusal.Explain(err), korean().Refusal.Explain(err); !strings.Contains(en, c.en) || !strings.Contains(ko, c.ko) {
			t.Errorf("%q is explained as %q and %q", c.clues, en, ko)
		}
	}
}

// A new language starts as a copy of en.go and every *_en.go, so those must hold all of English and nothing else.
func TestEachLanguageKeepsToItsOwnFiles(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, messages := range NewCatalog().All() {
			tag := messages.Tag
			own := file == tag+".go" || strings.HasSuffix(file, "_"+tag+".go")
			if found := regexp.MustCompile(`(?m)^func ` + tag + `[A-Z]\w*`).Find(source); found != nil && !own {
				t.Errorf("%s holds %s, which belongs in a file that ends in _%s.go", file, found, tag)
			}
			if twin := strings.TrimSuffix(file, "en.go") + tag + ".go"; strings.HasSuffix(file, "_en.go") && !slices.Contains(files, twin) {
				t.Errorf("%s has no %s beside it", file, twin)
			}
		}
		if !strings.HasSuffix(file, "ko.go") && regexp.MustCompile(`\p{Hangul}`).Match(source) {
			t.Errorf("%s holds Korean", file)
		}
	}
}
