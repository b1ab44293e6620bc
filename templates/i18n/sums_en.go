package i18n

import (
	"cmp"
	"fmt"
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
			parts := []string{guesses[0] + " has " + enCount(counts[0], rightDigits)}
			for i, guess := range guesses[1:] {
				parts = append(parts, guess+" has "+enNumber(counts[i+1]))
			}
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
			return fmt.Sprintf("That adds up to %s, %s too many. The extra can only come from counting %s.", enNumber(total), enNumber(total-length), enJoin(repeats))
		},
		NoRoom: "No other digit can fit.",
		Makes: func(total int, once []int, exact bool) string {
			text := "That makes "
			if len(once) > 0 {
				text = "The shared " + enAre(once) + " in, and counting " + enBy(len(once), "it", "them") + " once makes "
			}
			if !exact {
				text += "at most "
			}
			return text + enNumber(total) + "."
		},
		Outside: func(digits []int) string {
			if len(digits) == 0 {
				return "all other digits are out"
			}
			return enBy(len(digits), "the only other digit left is ", "the only other digits left are ") + enAnd(digits)
		},
		JustEnough: func(length int, notTwice []int) string {
			text := "That is just enough for " + enNumber(length)
			if len(notTwice) > 0 {
				text += ", so none can be counted twice, as " + enOr(notTwice) + " would be"
			}
			return text + "."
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
		Remains: func(n int) string { return "That leaves " + enNumber(n) + " more to find." },
		Differs: enDiffers,
		AtLeast: func(s side, what Tally) string {
			needed := enAnd(s.shared)
			if s.bound < len(s.shared) {
				needed = "at least " + enNumber(s.bound) + " of " + needed
			}
			though := cmp.Or(enGiven(" without ", s.known), enGiven(" even with ", s.own))
			return fmt.Sprintf("%s has %s, so%s it needs %s.", s.guess, enCount(s.tally, what), though, needed)
		},
		AtMost: func(s side, what Tally) string {
			has := enNumber(s.tally)
			if what == strikes {
				has = "those in the same places and " + enCount(s.tally, what)
			}
			room := "only " + enNumber(s.bound) + " of those"
			if s.bound == 0 {
				room = "no more"
			}
			return fmt.Sprintf("%s has %s, so%s it has room for %s.", s.guess, has, enGiven(" with ", s.known), room)
		},
		Settles: func(full, short string, n int) string {
			var effects []string
			if full != "" {
				effects = append(effects, "fills "+full)
			}
			if short != "" {
				effects = append(effects, "leaves "+short+" "+enNumber(n)+" short")
			}
			return "That " + enJoin(effects) + "."
		},
	}
}

func enGiven(word string, digits []int) string {
	if len(digits) == 0 {
		return ""
	}
	return word + enAnd(digits)
}

func enNeeds(guess string, n int, among, besides []int) string {
	text := guess + " needs "
	switch n {
	case len(among):
		text += enAnd(among)
	case 1:
		text += enOr(among)
	default:
		text += enNumber(n) + " of " + enAnd(among)
	}
	return text + enGiven(" besides ", besides)
}

func enDiffers(a, b side, what Tally) string {
	change := "just as many " + enTally(what) + "s"
	if more := a.tally - b.tally; more > 0 {
		change = enNumber(more) + " more " + enTally(what) + enBy(more, "", "s")
	}
	if what == rightDigits { // wherever they stand
		return fmt.Sprintf("%s has %s instead of the %s in %s, and gets %s.", a.guess, enAnd(a.own), enAnd(b.own), b.guess, change)
	}
	return fmt.Sprintf("%s has %s where %s has %s, and gets %s.", a.guess, enAnd(a.own), b.guess, enAnd(b.own), change)
}
