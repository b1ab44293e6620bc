package export

import "testing"

func TestASpreadsheetKeepsEveryNameAsText(t *testing.T) {
	for name, want := range map[string]string{
		"김민준": "김민준", "P1": "P1", "3번 민준": "3번 민준", "May": "May", "": "",
		"007": `="007"`, "3-12": `="3-12"`, "1e5": `="1e5"`, "3월 2일": `="3월 2일"`, "Mar 3": `="Mar 3"`, "true": `="true"`,
		"1,000": "'1,000", "=1+1": "'=1+1", "-5": "'-5", "@a": "'@a", `1"&A1`: `1"&A1`,
	} {
		if got := nameCell(name); got != want {
			t.Errorf("%s is written as %s, want %s", name, got, want)
		}
	}
}
