package export

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"
)

// Section writes a field of the JSON file, after the games. One that has nothing to hold writes nothing.
type Section func(io.Writer) error

// JSON writes {"version": 1, "games": [...]}, one game a line, and then the other sections. If the
// first result is an error, nothing has been written and the caller can still say so.
func JSON(w io.Writer, results Results, more ...Section) error {
	out := bufio.NewWriter(w)
	// A bufio.Writer keeps its first error, which Write and Flush then report.
	_, _ = out.WriteString(`{"version":1,"games":[`)
	if _, err := writeLines(out, "\n", results, describe); err != nil {
		return err
	}
	_, _ = out.WriteString("\n]")
	for _, write := range more {
		if err := write(out); err != nil {
			return err
		}
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func listSection[Value, Line any](name string, values iter.Seq2[Value, error], describe func(Value) Line) Section {
	return func(out io.Writer) error {
		lines, err := writeLines(out, fmt.Sprintf(",%q:[\n", name), values, describe)
		if err != nil || lines == 0 {
			return err
		}
		_, err = io.WriteString(out, "\n]")
		return err
	}
}

// writeLines writes the opening only before a first line.
func writeLines[Value, Line any](out io.Writer, opening string, values iter.Seq2[Value, error], describe func(Value) Line) (lines int, err error) {
	separator := opening
	for value, err := range values {
		if err != nil {
			return lines, err
		}
		if err := writeValue(out, separator, describe(value)); err != nil {
			return lines, err
		}
		separator = ",\n"
		lines++
	}
	return lines, nil
}

func writeValue[T any](out io.Writer, prefix string, value T) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = out.Write(append([]byte(prefix), encoded...))
	return err
}
