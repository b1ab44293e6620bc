package export

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
)

// Section is a list in the JSON file, beside the games. One with no lines is left out.
type Section struct {
	name  string
	lines iter.Seq2[[]byte, error]
}

func sectionOf[Value, Line any](name string, values iter.Seq2[Value, error], describe func(Value) Line) Section {
	return Section{name, func(yield func([]byte, error) bool) {
		for value, err := range values {
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(json.Marshal(describe(value))) {
				return
			}
		}
	}}
}

// JSON writes {"version": 1, "games": [...]}, one game a line, and then the other sections. If the
// first result is an error, nothing has been written and the caller can still say so.
func JSON(w io.Writer, results Results, more ...Section) error {
	out := bufio.NewWriter(w)
	// A bufio.Writer keeps its first error, which Write and Flush then report.
	_, _ = out.WriteString(`{"version":1,"games":[`)
	if err := writeLines(out, "\n", sectionOf("games", results, describe)); err != nil {
		return err
	}
	for _, section := range more {
		if err := writeLines(out, "\n],\""+section.name+"\":[\n", section); err != nil {
			return err
		}
	}
	_, _ = out.WriteString("\n]}\n")
	return out.Flush()
}

// writeLines writes the opening only before a first line.
func writeLines(out io.Writer, opening string, section Section) error {
	separator := opening
	for line, err := range section.lines {
		if err != nil {
			return err
		}
		if _, err := out.Write(append([]byte(separator), line...)); err != nil {
			return err
		}
		separator = ",\n"
	}
	return nil
}
