package export

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"numberbaseball/web/model/record"
)

const header = "finished,mode,length,digits,innings,outcome,attempts,helped,daily,on_day,challenge,name,secret,guesses"

// CSV writes one game a row, for a spreadsheet. If the first result is an
// error, nothing has been written and the caller can still say so.
func CSV(w io.Writer, results Results) error {
	return writeCSV(w, header, rowsOf(results, func(r record.Result) []string { return describe(r).row() }))
}

// rows writes a part of a file.
type rows func(*csv.Writer) error

func rowsOf[T any](values iter.Seq2[T, error], row func(T) []string) rows {
	return func(out *csv.Writer) error {
		for value, err := range values {
			if err != nil {
				return err
			}
			if err := out.Write(row(value)); err != nil {
				return err
			}
		}
		return nil
	}
}

func writeCSV(w io.Writer, header string, parts ...rows) error {
	out := csv.NewWriter(w)
	out.UseCRLF = true
	// Without a byte order mark, Excel reads Hangul in the system's old code page.
	if err := out.Write(strings.Split("\ufeff"+header, ",")); err != nil {
		return err
	}
	for _, write := range parts {
		if err := write(out); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func (g game) row() []string {
	var number, onDay string
	if g.Daily != nil {
		number = strconv.Itoa(g.Daily.Number)
		onDay = strconv.FormatBool(g.Daily.OnDay)
	}
	clues := make([]string, len(g.Guesses))
	for i, guess := range g.Guesses {
		clues[i] = guess.Guess + ":" + guess.Score
	}
	return []string{
		g.Finished, g.Mode, strconv.Itoa(g.Length), asText(g.Digits), strconv.Itoa(g.Innings),
		g.Outcome, strconv.Itoa(g.Attempts), strconv.FormatBool(g.Helped), number, onDay,
		asText(g.Challenge), plainNameCell(g.Name), asText(g.Secret), strings.Join(clues, " "),
	}
}

// asText keeps a spreadsheet from reading 028 as 28, or 1-9 as a date, which
// quoting does not. It makes a formula, so it is never for text that could hold a quote.
func asText(text string) string {
	if text == "" {
		return ""
	}
	return `="` + text + `"`
}

// escapeFormula keeps what a player typed from running as a formula. Some locales split
// rows at semicolons, so a sign is escaped wherever a cell might begin.
func escapeFormula(text string) string {
	var out strings.Builder
	mayBegin := true
	for _, char := range text {
		if mayBegin && strings.ContainsRune("=+-@＝＋－＠", char) {
			out.WriteByte('\'')
		}
		out.WriteRune(char)
		mayBegin = strings.ContainsRune(",;\t\r\n", char) || mayBegin && (char == '"' || unicode.IsSpace(char))
	}
	return out.String()
}

// readAsValue matches names that a spreadsheet would turn into a number, a date or a truth value,
// as it does 007 and 3-12. None holds a quote, a semicolon or a comma, so each is safe inside asText.
var readAsValue = regexp.MustCompile(`(?i)^(true|false|[.$₩(]*\d([\d .:/%)e+년월일시분초-]|[ap]m|` + months + `)*|(` + months + `)[ ./-]*\d[\d ./-]*)$`)

const months = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`

// groupedNumber is one such as 1,000, whose commas keep it out of asText.
var groupedNumber = regexp.MustCompile(`^[$₩]?\d+(,\d+)+[.\d]*%?$`)

// nameCell is for the files that a teacher hands on, where an apostrophe before a pupil's number would show.
func nameCell(name string) string {
	if readAsValue.MatchString(name) {
		return asText(name)
	}
	return plainNameCell(name)
}

// plainNameCell keeps a name as text without making a formula of it.
func plainNameCell(name string) string {
	if readAsValue.MatchString(name) || groupedNumber.MatchString(name) {
		return "'" + name
	}
	return escapeFormula(name)
}
