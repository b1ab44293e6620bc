package i18n

import (
	"fmt"
	"strings"
)

func enAnd(numbers []int) string { return list(numbers, " and ") }
func enOr(numbers []int) string  { return list(numbers, " or ") }

// enSeries writes "a, b and c", with last before the final item.
func enSeries(items []string, last string) string {
	end := len(items) - 1
	if end < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:end], ", ") + last + items[end]
}

func enPlace(n int) string { return [...]string{"1st", "2nd", "3rd", "4th", "5th"}[n-1] }

func enPlaces(places []int, last string) string {
	words := make([]string, len(places))
	for i, place := range places {
		words[i] = [...]string{"first", "second", "third", "fourth", "fifth"}[place-1]
	}
	return enSeries(words, last)
}

// enAre writes "5 is" or "1 and 5 are".
func enAre(digits []int) string { return enAnd(digits) + enBy(len(digits), " is", " are") }

func enBy(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// enNumber spells a count that stands among digits.
func enNumber(n int) string {
	return strings.Fields("none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen")[min(n, 15)]
}

func enTally(what Tally) string { return [...]string{"right digit", "strike", "ball"}[what] }

// enCount writes "no strikes" or "two strikes".
func enCount(n int, what Tally) string {
	return strings.Replace(enNumber(n), "none", "no", 1) + " " + enTally(what) + enBy(n, "", "s")
}

func enJoin(clauses []string) string { return enSeries(clauses, ", and ") }

func enSentence(text string) string {
	text += "."
	return strings.ToUpper(text[:1]) + text[1:]
}

// enMood makes sentences of clauses, whose verbs it changes by pairs.
func enMood(so string, verbs ...string) Mood {
	say := strings.NewReplacer(verbs...).Replace
	return Mood{
		Because: func(truth string, clauses []string) string {
			parts := []string{truth}
			for _, clause := range clauses {
				parts = append(parts, say(clause))
			}
			return enJoin(parts) + "."
		},
		Sum: say, State: say,
		Recall: func(clauses []string) string { return enSentence(say(enJoin(clauses))) },
		So:     func(clauses []string) string { return so + say(enJoin(clauses)) + "." },
	}
}

func enSteps() Steps {
	would := []string{
		" is not ", " would not be ", " are not ", " would not be ", " is ", " would be ", " are ", " would be ",
		" can’t ", " couldn’t ", " can ", " could ", " needs ", " would need ", " makes ", " would make ",
		" adds ", " would add ", " fills ", " would fill ", " leaves ", " would leave ", " has room ", " would have room ",
	}
	return Steps{
		Open:  func(steps int) string { return "Follow it through (" + plural(steps, "step") + ")" },
		Place: enPlace,
		Stuck: "That is as far as my steps go. This is what still fits:",
		Grid:  "What is known so far.", SupposedGrid: "The dashed grid shows what would follow.", SeeGrid: "See it on the grid",

		FindDigits: func(digits []int) string {
			return "Nothing more is certain. Let the next guess find out which of " + enAnd(digits) + " are in."
		},
		FindPlaces: func(digits []int) string {
			return "The digits are known. Let the next guess find out where " + enAnd(digits) + " go."
		},
		NotPlace: func(n int) string { return "not " + enPlace(n) },

		Clauses:      enClauses(),
		Sure:         enMood("So "),
		Supposed:     enMood("Then ", would...),
		SupposedOnce: named("%s"),
		Know:         func(clauses []string) string { return enSentence(enJoin(clauses)) },

		AreOuts: func(guesses []string) string {
			return enSeries(guesses, " and ") + enBy(len(guesses), " is an out.", " are outs.")
		},
		Has: func(guesses []string, what Tally, n int, just bool) string {
			text := enSeries(guesses, " and ") + enBy(len(guesses), " has ", " each have ")
			if n == 0 {
				text = strings.Replace(text, " each", "", 1)
			} else if just {
				text += "just "
			}
			return text + enCount(n, what)
		},
		StrikeOrOut: enStrikeOrOut,
		StrikeAmong: enStrikeAmong,
		AllIn:       "That fills the secret.",
		But: func(sentence string) string {
			return "But " + strings.ToLower(sentence[:1]) + sentence[1:]
		},
		TooMany: "That is too many.", TooFew: "That leaves too few.",
		Suppose: named("Suppose that %s."), If: named("If %s"),
		Refuted: "That can’t be.",
		Likewise: func(clauses []string) string {
			return "It goes the same way if " + strings.Join(clauses, ", or if ") + "."
		},
		InThisCase: enMood("So in this case, ", would...).So,
		EitherWay:  func(clauses []string) string { return "Either way, " + enJoin(clauses) + "." },
		Pattern:    named("the secret is %s."),

		Sums: enSums(),
	}
}

func enStrikeOrOut(guesses []string, balls []int) string {
	const rule = " is where it stands or nowhere."
	switch {
	case len(balls) > 0:
		return enBy(len(balls), "The only ball in ", "The balls in ") + guesses[0] + enBy(len(balls), " is ", " are ") + enAnd(balls) + ", so each of its other digits" + rule
	case len(guesses) > 1:
		return enSeries(guesses, " and ") + " have no balls, so each of their digits" + rule
	}
	return guesses[0] + " has no balls, so each of its digits" + rule
}

func enStrikeAmong(guess string, digits []int, another bool) string {
	if another {
		return "The strike still to find in " + guess + " is " + enOr(digits) + "."
	}
	return "The strike in " + guess + " is " + enOr(digits) + "."
}

func enClauses() Clauses {
	someOf := func(n int, digits []int) string {
		return enNumber(n) + " of " + enAnd(digits) + enBy(n, " is in", " are in")
	}
	return Clauses{
		In:      func(digits []int) string { return enAre(digits) + " in" },
		Out:     func(digits []int) string { return enAre(digits) + " out" },
		OneOf:   func(digits []int) string { return "just " + someOf(1, digits) },
		SomeOf:  someOf,
		At:      func(digit int, places []int) string { return fmt.Sprintf("%d is %s", digit, enPlaces(places, " or ")) },
		NotAt:   func(digits, places []int) string { return enAre(digits) + " not " + enPlaces(places, " or ") },
		Already: named("%s"),
		OnlyAt: func(digit, place int) string {
			return fmt.Sprintf("%d can only be %s", digit, enPlaces([]int{place}, ""))
		},
		Holds: func(place int, digits []int) string {
			return "the " + enPlaces([]int{place}, "") + " digit is " + enOr(digits)
		},
		AreBalls: func(digits []int) string { return enAre(digits) + enBy(len(digits), " a ball there", " balls there") },
		CannotBe: func(digits []int, what Tally) string {
			return enAnd(digits) + " can’t be " + enBy(len(digits), "a "+enTally(what), enTally(what)+"s") + " there"
		},
		OnlyLeft: func(digits []int) string {
			if len(digits) == 0 {
				return "no digit is left"
			}
			return "only " + enAre(digits) + " left"
		},
		LastPlaces: func(digits []int) string {
			turns := []string{enBy(len(digits), "it", enAnd(digits[:1]))}
			for _, digit := range digits[1:] {
				turns = append(turns, enAnd([]int{digit}))
			}
			return enAre(digits) + " in, and only one place is left for " + strings.Join(turns, ", then one for ")
		},
		LastDigit: func(places []int) string {
			return "only one digit can still go " + enPlaces(places[:1], "") + enThen(places[1:])
		},
		NoDigit:  func(places []int) string { return "no digit is left to go " + enPlaces(places, " or ") },
		NoPlace:  func(digits []int) string { return "no place is left for " + enOr(digits) },
		Homeless: func(digit int) string { return enAre([]int{digit}) + " in, with no place left for it" },
	}
}
