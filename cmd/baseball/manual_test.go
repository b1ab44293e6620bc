package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no manual: %v", err)
	}
	link := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	punctuation := regexp.MustCompile(`[^\pL\d #\n-]`)
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			path := page
			anchor := found[2]
			if found[1] != "" {
				path = filepath.Join(filepath.Dir(page), found[1])
			}
			target, err := os.ReadFile(path)
			headings := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(string(target)), ""), " ", "-")
			if err != nil || anchor != "" && !strings.Contains(headings, "#-"+anchor+"\n") {
				t.Errorf("%s: the link %s leads nowhere", page, found[0])
			}
		}
	}
}
