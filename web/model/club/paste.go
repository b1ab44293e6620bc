package club

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"numberbaseball/web/model/nickname"
)

// Refusals of a roster.
var (
	ErrNotClass      = errors.New("only a class has a roster and cards")
	ErrNoNames       = errors.New("the roster holds no name")
	ErrUnclearColumn = errors.New("it is unclear which column holds the names")
)

// LineError refuses the name in one line of a roster, counted from 1.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e LineError) Unwrap() error { return e.Err }

// Roster is a pasted list as it was read.
type Roster struct {
	Names   []string
	LeftOut []string // lines that gave no name, such as a title, for the teacher to check
}

// Headings are matched against a cell's [nickname.Likeness].
var (
	nameHeading   = regexp.MustCompile(`^((학생|아동)?(이름|성명|성함)|학생명|(student|pupil|child|full)?('?s)?_?names?)(\(.*\))?[:*]?$`)
	pupilHeading  = regexp.MustCompile(`^(학생|students?|pupils?):?$`)
	givenHeading  = regexp.MustCompile(`^(student)?(first|given|fore)[_-]?(name)?$`)
	familyHeading = regexp.MustCompile(`^(성|(student)?(last|family|sur)[_-]?(name)?)$`)
	countHeading  = regexp.MustCompile(`^(번호|순번|연번|학번|no\.?|#|number)$`)
	totalLine     = regexp.MustCompile(`^(합계|총계|총원|계|총\d+명|total|sum)[:\d명]*$`)
)

var (
	lineBreak = regexp.MustCompile(`\r\n|[\n\r\v\x{85}\x{2028}\x{2029}]`)
	tallCell  = regexp.MustCompile(`(?m)(^|[\t,;])"[^"\t,;\n][^"\t]*"`)
	titleLine = regexp.MustCompile(`(?i)명렬|명단|명부|출석부|학년도|\d\s*반$|^담임|\b(roster|register|class list)\b|^(class|grade|year|period|room) \d|^sep=`)
	numbering = regexp.MustCompile(`^(\(?\p{Nd}+(번[.:]?|\s*[.):．-]|\s)|[•·①-⑳]|[*-]\s)\s*`)
	figure    = regexp.MustCompile(`^[#(]?\p{Nd}[\p{Nd}\s.,:/)-]*(번|학년|반|명)?$`)
	aside     = regexp.MustCompile(`(?i)^([남여녀]자?|[mf]|(fe)?male|boy|girl|\S+@\S+\.\S+)$`)
	sexAfter  = regexp.MustCompile(`\s+[남여]$|\s*\([남여]\)$`)
	nameRun   = regexp.MustCompile(`^[가-힣]{2,4}(\s+[가-힣]{2,4}){2,}$`)
)

// pastedLine is a line that is not blank.
type pastedLine struct {
	number int
	text   string
	cells  []string
}

func (l pastedLine) columns(heading *regexp.Regexp) (found []int) {
	for i, cell := range l.cells {
		if heading.MatchString(nickname.Likeness(cell)) {
			found = append(found, i)
		}
	}
	return found
}

func (l pastedLine) cell(column int) string {
	if column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}

func (l pastedLine) isHeader() bool {
	return l.columns(nameHeading) != nil || l.columns(givenHeading) != nil || l.columns(pupilHeading) != nil
}

func (l pastedLine) isTotal() bool { return l.columns(totalLine) != nil && len(l.words()) == 1 }

func (l pastedLine) isNumbered() bool {
	return numbering.MatchString(l.text) || len(l.cells) > 1 && figure.MatchString(l.cells[0])
}

// words returns the cells that could be names.
func (l pastedLine) words() []string {
	return slices.DeleteFunc(slices.Clone(l.cells), func(cell string) bool {
		return cell == "" || figure.MatchString(cell) || len(l.cells) > 1 && aside.MatchString(cell)
	})
}

type pastedName struct {
	line int
	text string
}

// ReadRoster reads names as teachers paste them: in lines, with commas, numbered, or as a spreadsheet's
// rows under a title. Vet reads one name. Where two columns could be the names, it does not guess.
func ReadRoster(text string, vet func(string) (string, error)) (roster Roster, err error) {
	lines, err := splitRoster(text)
	if err != nil {
		return Roster{}, err
	}
	var found []pastedName
	header := slices.IndexFunc(lines, pastedLine.isHeader)
	if header >= 0 && len(lines[header].cells) > 1 {
		found = namesUnder(lines[header], lines[header+1:])
	} else if found, err = namesIn(lines[header+1:]); err != nil {
		return Roster{}, err
	}
	if len(found) == 0 {
		return Roster{}, ErrNoNames
	}
	if len(found) > MaxMembers {
		return Roster{}, ErrFull
	}
	for _, each := range found {
		name, err := vet(cmp.Or(sexAfter.ReplaceAllString(withoutNumber(each.text), ""), each.text))
		if err != nil {
			return Roster{}, LineError{Line: each.line, Err: err}
		}
		roster.Names = append(roster.Names, name)
	}
	for _, line := range lines {
		if !slices.ContainsFunc(found, func(name pastedName) bool { return name.line == line.number }) {
			roster.LeftOut = append(roster.LeftOut, line.text)
		}
	}
	return roster, nil
}

func withoutNumber(name string) string {
	if figure.MatchString(name) {
		return name
	}
	return numbering.ReplaceAllString(name, "")
}

func splitRoster(text string) (lines []pastedLine, err error) {
	text = strings.NewReplacer("\ufeff", "", "\u200b", "", "，", ",", "、", ",", "\u00a0", " ", "\u3000", " ").Replace(norm.NFC.String(text))
	separator := separatorOf(text)
	// A spreadsheet quotes a cell that has several lines. Their breaks become blanks that can still be counted.
	text = tallCell.ReplaceAllStringFunc(lineBreak.ReplaceAllString(text, "\n"), func(cell string) string { return strings.ReplaceAll(cell, "\n", "\f") })
	next := 1
	for line := range strings.SplitSeq(text, "\n") {
		number := next
		next += 1 + strings.Count(line, "\f")
		if strings.Trim(line, " \t,;|\"-") == "" {
			continue
		}
		if len(lines) == maxListed {
			return nil, ErrFull
		}
		if separator == ' ' {
			line = strings.Join(strings.Fields(line), " ")
		}
		// A line at a time, so that a stray quote cannot swallow the next pupil.
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		cells, _ := reader.Read() // lazy quotes make any line a record
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		lines = append(lines, pastedLine{number: number, text: strings.TrimSpace(line), cells: cells})
	}
	return lines, nil
}

func separatorOf(text string) rune {
	for _, separator := range "\t;|," {
		if strings.ContainsRune(text, separator) {
			return separator
		}
	}
	for line := range strings.Lines(text) { // a table copied from a PDF has only spaces
		if words := (pastedLine{cells: strings.Fields(line)}); len(words.cells) > 2 && words.columns(countHeading) != nil && words.isHeader() {
			return ' '
		}
	}
	return ','
}

// namesUnder reads the columns that a header names. A long class may stand in two, side by side.
func namesUnder(header pastedLine, lines []pastedLine) (found []pastedName) {
	columns, family := header.columns(givenHeading), header.columns(familyHeading)
	if columns == nil {
		columns = header.columns(nameHeading)
	}
	if columns == nil {
		columns = header.columns(pupilHeading)
	}
	for i, column := range columns {
		for _, line := range lines {
			name := line.cell(column)
			switch {
			case line.isHeader() || line.isTotal():
				continue
			case i < len(family) && header.cell(family[i]) == "성":
				name = line.cell(family[i]) + name
			case i < len(family):
				name = strings.TrimSpace(name + " " + line.cell(family[i]))
			}
			if name != "" {
				found = append(found, pastedName{line.number, name})
			}
		}
	}
	return found
}

// namesIn reads a list that has no header.
func namesIn(lines []pastedLine) (found []pastedName, err error) {
	lines = withoutTitles(lines)
	if isTable(lines) {
		return nil, ErrUnclearColumn
	}
	onlyNumbers := !slices.ContainsFunc(lines, func(l pastedLine) bool { return len(l.words()) > 0 })
	for _, line := range lines {
		names := line.words()
		if onlyNumbers { // a teacher who keeps names off the server
			names = slices.DeleteFunc(line.cells, func(cell string) bool { return !figure.MatchString(cell) })
		} else if nameRun.MatchString(line.text) && len(line.cells) == 1 {
			names = strings.Fields(line.text)
		}
		for _, name := range names {
			found = append(found, pastedName{line.number, name})
		}
	}
	return found, nil
}

func withoutTitles(lines []pastedLine) []pastedLine {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l pastedLine) bool {
		return l.isTotal() || l.columns(countHeading) != nil || len(l.words()) == 1 && titleLine.MatchString(l.words()[0])
	})
	first := slices.IndexFunc(lines, pastedLine.isNumbered)
	if first > 0 && first < len(lines)-first && strings.HasPrefix(strings.TrimLeft(lines[first].text, "0("), "1") {
		return lines[first:]
	}
	return lines
}

// isTable tells rows with several words each from a list that runs over several lines, as "Ash, Wren, Bo" may.
func isTable(lines []pastedLine) bool {
	widths := map[int]int{}
	for _, line := range lines {
		width := len(line.words())
		if width > 1 && len(lines) > 1 && (strings.Contains(line.text, "\t") || figure.MatchString(line.cells[0])) {
			return true
		}
		if width == 2 || width > 2 && !strings.Contains(line.text, ", ") {
			widths[width]++
		}
	}
	for _, rows := range widths {
		if rows > 1 && 2*rows > len(lines) {
			return true
		}
	}
	return false
}
