package i18n

import (
	"fmt"
	"strings"
)

// enThen goes on through the places that fill up in turn.
func enThen(places []int) (text string) {
	for _, place := range places {
		text += ", then only one " + enPlaces([]int{place}, "")
	}
	return text
}

func enSums() Sums {
	return Sums{
		Hold: func(guesses []string, counts []int) string {
			parts := make([]string, len(counts))
			for i, guess := range guesses {
				parts[i] = guess + " has " + enNumber(counts[i])
			}
			parts[0] = strings.Replace(parts[0], "none", "no", 1) + enBy(counts[0], " right digit", " right digits")
			return enSeries(parts, " and ")
		},
		Shares:  func(out []int) string { return "the shared " + enAre(out) + " out" },
		Besides: func(in []int) string { return "on top of that, " + enAre(in) + " in" },
		Fills:   func(length int) string { return "That makes all " + enNumber(length) + " digits of the secret." },
		Repeats: func(total, length int, twice, thrice []int) string {
			var repeats []string
			if len(twice) > 0 {
				repeats = append(repeats, enAnd(twice)+" twice")
			}
			if len(thrice) > 0 {
				repeats = append(repeats, enAnd(thrice)+" three times")
			}
			return fmt.Sprintf("That adds up to %s, in a secret of %s. We must have counted the shared %s, and no digit outside these guesses can fit.", enNumber(total), enNumber(length), enJoin(repeats))
		},
		Makes: func(total, length int, once []int) string {
			text := "That"
			if len(once) > 0 {
				text = "With " + enAnd(once) + " counted only once, that"
			}
			if total == length {
				return text + " makes just enough for the secret."
			}
			return text + " makes at most " + enNumber(total) + " of the secret’s " + enNumber(length) + " digits."
		},
		Outside: func(digits []int) string {
			if len(digits) == 0 {
				return "no other digit is left"
			}
			return "of the other digits, only " + enAre(digits) + " left"
		},
		NotTwice: func(digits []int) string {
			return "If " + enOr(digits) + " were in, we would have counted it more than once, and be a digit short."
		},
		Needs: enNeeds,
		Without: func(digits []int, sentence string) string {
			if len(digits) == 0 {
				return sentence
			}
			return "Without " + enAnd(digits) + ", " + sentence
		},
		Overflows: func(total, length int) string {
			return "That is " + enNumber(total) + " digits, and the secret has only " + enNumber(length) + "."
		},
		FallsShort: func(total, length int) string {
			return "That would be only " + enNumber(total) + ", and the secret has " + enNumber(length) + "."
		},
		MakesUp: named("to make up for that, %s"),
		Remains: func(n int) string { return "That leaves " + enNumber(n) + " more to find." },
		KeepsUp: func(guess string, n int, among []int, what Tally) string {
			if len(among) == 1 && n == 1 {
				return fmt.Sprintf("%s needs its %d to count", guess, among[0])
			}
			return fmt.Sprintf("%s needs %s %s%s among %s", guess, enNumber(n), enTally(what), enBy(n, "", "s"), enAnd(among))
		},
		Differs: enDiffers,
	}
}

func enNeeds(guess string, n int, among []int, more bool) string {
	text := guess + " needs "
	switch n {
	case len(among):
		text += enAnd(among)
	case 1:
		text += enOr(among)
	default:
		text += enNumber(n) + " of " + enAnd(among)
	}
	if more {
		text += " on top of those"
	}
	return text
}

func enDiffers(guess, other string, only, otherOnly []int, what Tally, more int) string {
	change := "just as many " + enTally(what) + "s"
	if more > 0 {
		change = enNumber(more) + " more " + enTally(what) + enBy(more, "", "s")
	}
	if what == rightDigits { // wherever they stand
		return fmt.Sprintf("%s has %s instead of the %s in %s, and gets %s.", guess, enAnd(only), enAnd(otherOnly), other, change)
	}
	return fmt.Sprintf("%s has %s where %s has %s, and gets %s.", guess, enAnd(only), other, enAnd(otherOnly), change)
}
