package club

import (
	"errors"
	"strings"
	"testing"

	"numberbaseball/web/model/nickname"
)

func TestARosterIsReadAsTeachersPasteIt(t *testing.T) {
	for want, texts := range map[string][]string{
		"가람|나래|다온": {
			"가람\n나래\n다온", "가람, 나래, 다온", "가람\t나래\t다온", "가람 나래 다온", "가람、나래，다온", "가람, 나래,\n다온",
			"1. 가람\r\n2. 나래\r\n\r\n3번 다온\r\n", "\ufeff1) 가람\r2)나래\r(3) 다온", "① 가람\n- 나래\n• 다온", "1. 가람, 2. 나래, 3. 다온",
			"5학년 3반\n가람\n나래\n다온", "봄 학기\n1\t가람\t여\n2\t나래\t남\n3\t다온\t여\n합계\t3", "이름\n가람(여)\n나래 남\n다온",
			"5학년 3반 명렬표\n번호\t이름\t성별\n1\t가람\t여\n2\t나래\t남\n3\t다온\n4\t\t\n",
			"\ufeffsep=;\n\"번호\";\"성 명\";\"비고\"\n1;\"가람\";\"반장; 안경\"\n2;나래;\n3;다온;전학",
			"번호\t이름\t번호\t이름\n1\t가람\t3\t다온\n2\t나래", "번호 이름 성별\n1 가람 여\n2  나래 남\n3 다온 여",
			"번호\t\"학생\n이름\"\t비고\n1\t가람\t\"반장\n안경\"\n2\t나래\n3\t다온", "\"가람\",\n\"나래\",\n\"다온\"",
			"이름,비고\n가람,\n나래,\n이름,비고\n다온,", "\u1100\u1161람\n나래\u00a0\n\u3000다온",
		},
		"Ash Grove|Wren Hill": {
			"First name\tLast name\nAsh\tGrove\nWren\tHill", "Surname,Forename,Email\nGrove,Ash,a@example.com\nHill,Wren,w@example.com",
			"Class 5B roster\nAsh Grove\nWren Hill", "Ash Grove, Wren Hill", "| No. | Student name |\n|---|---|\n| 1 | Ash Grove |\n| 2 | Wren Hill |",
		},
		"김가람|이나래":          {"성\t이름\n김\t가람\n이\t나래"},
		"=1+1|<b>Wren</b>": {"=1+1\n<b>Wren</b>"},
		"2Pac|번개|007 Bond": {"2Pac\n2 번개\n3. 007 Bond"},
		"1번|2번":            {"1번\n2번"},
	} {
		for _, text := range texts {
			roster, err := ReadRoster(text, nickname.Parse)
			if got := strings.Join(roster.Names, "|"); got != want || err != nil {
				t.Errorf("%q reads %q, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestARosterThatCannotBeReadSaysWhy(t *testing.T) {
	for text, want := range map[string]error{
		"가람\t사과\n나래\t포도":                     ErrUnclearColumn,
		"Grove, Ash\nHill, Wren":             ErrUnclearColumn,
		"1,가람,사과\n2,나래,":                     ErrUnclearColumn,
		" \n번호\t이름\n":                        ErrNoNames,
		strings.Repeat("가람\n", MaxMembers+1): ErrFull,
		"Ash\nBartholomew Featherstonehaugh": LineError{2, nickname.ErrTooLong},
	} {
		if _, err := ReadRoster(text, nickname.Parse); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

func TestAListPastedAgainAddsOnlyWhoIsNew(t *testing.T) {
	for _, c := range [][3]string{
		{"", "가람|나래|가람", "가람|나래|가람 (2)"},
		{"가람|나래", "가람|나래|라온", "라온"},
		{"가람|가람 (2)", "가람|가람|가람", "가람 (3)"},
		{"가람", "가람 (2)", "가람 (2)"},
	} {
		var view View
		for name := range strings.SplitSeq(c[0], "|") {
			view.Members = append(view.Members, Member{Name: name, Status: Present})
		}
		intake, err := view.Intake(strings.Split(c[1], "|"))
		if got := strings.Join(intake.New, "|"); got != c[2] || err != nil {
			t.Errorf("%q after %q adds %q, %v; want %q", c[1], c[0], got, err, c[2])
		}
	}
}
