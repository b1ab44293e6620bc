package i18n

import (
	"fmt"
	"strconv"
	"strings"
)

// counted makes a message with one number in it.
func counted(format string) func(int) string {
	before, after, _ := strings.Cut(format, "%d")
	return func(n int) string { return before + strconv.Itoa(n) + after }
}

// named makes a message with one piece of text in it.
func named(format string) func(string) string {
	return func(text string) string { return fmt.Sprintf(format, text) }
}

// paired makes a message with two numbers in it.
func paired(format string) func(int, int) string {
	return func(a, b int) string { return fmt.Sprintf(format, a, b) }
}

// list writes numbers with commas between them, and last before the last one.
func list(numbers []int, last string) string {
	var text strings.Builder
	for i, n := range numbers {
		if i > 0 && i == len(numbers)-1 {
			text.WriteString(last)
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(strconv.Itoa(n))
	}
	return text.String()
}
