package export

import (
	"bufio"
	"encoding/json"
	"io"
)

// JSON writes {"version": 1, "games": [...]}, one game a line. If the first
// result is an error, nothing has been written and the caller can still say so.
func JSON(w io.Writer, results Results) error {
	out := bufio.NewWriter(w)
	// A bufio.Writer keeps its first error, which Write and Flush then report.
	_, _ = out.WriteString(`{"version":1,"games":[`)
	separator := "\n"
	for result, err := range results {
		if err != nil {
			return err
		}
		line, err := json.Marshal(describe(result))
		if err != nil {
			return err
		}
		if _, err := out.Write(append([]byte(separator), line...)); err != nil {
			return err
		}
		separator = ",\n"
	}
	_, _ = out.WriteString("\n]}\n")
	return out.Flush()
}
