package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func readConfigurationPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheManualListsEveryFlagWithItsVariableAndDefault(t *testing.T) {
	parser, err := newParser(streams{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	page := readConfigurationPage(t)
	row := regexp.MustCompile("(?m)^\\| `(--[^`]+)` \\|([^|]*)\\|([^|]*)\\|")
	for _, command := range parser.Model.Children {
		_, section, found := strings.Cut(page, "\n## `baseball "+command.Name+"`\n")
		if !found {
			t.Errorf("docs/configuration.md has no section for %s", command.Name)
		}
		section, _, _ = strings.Cut(section, "\n## ")
		var listed, actual [][3]string
		for _, cells := range row.FindAllStringSubmatch(section, -1) {
			listed = append(listed, [3]string{cells[1], strings.Trim(cells[2], " `"), strings.Trim(cells[3], " `")})
		}
		for _, flag := range command.Flags {
			actual = append(actual, [3]string{"--" + flag.Name, strings.Join(flag.Envs, ","), flag.Default})
		}
		byName := func(a, b [3]string) int { return strings.Compare(a[0], b[0]) }
		slices.SortFunc(listed, byName)
		if slices.SortFunc(actual, byName); !slices.Equal(listed, actual) {
			t.Errorf("docs/configuration.md gives %s the flags\n%q\nbut it has\n%q", command.Name, listed, actual)
		}
	}
}

func TestEveryServerFlagIsAVariableAndTheExamplesUseNoOthers(t *testing.T) {
	parser, err := newParser(streams{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var known []string
	for _, flag := range parser.Model.DefaultCmd.Flags {
		name := "BASEBALL_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if known = append(known, name); !slices.Equal(flag.Envs, []string{name}) {
			t.Errorf("--%s reads %v, want %s", flag.Name, flag.Envs, name)
		}
	}
	for _, file := range []string{
		"self-hosting.md", "deploy/baseball.env", "deploy/baseball.service", "deploy/Dockerfile", "deploy/nginx.conf", "deploy/Caddyfile",
	} {
		text, err := os.ReadFile("../../docs/" + file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range regexp.MustCompile(`BASEBALL_[A-Z_]+`).FindAllString(string(text), -1) {
			if !slices.Contains(known, name) {
				t.Errorf("docs/%s uses %s, which the server does not read", file, name)
			}
		}
	}
}
