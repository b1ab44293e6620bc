package i18n

import (
	"fmt"
	"strings"
)

func enPlace(n int) string { return [...]string{"first", "second", "third", "fourth", "fifth"}[n-1] }

func enAnd(numbers []int) string { return list(numbers, " and ") }

// enSeries writes "a, b and c", with last before the final item.
func enSeries(items []string, last string) string {
	end := len(items) - 1
	if end < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:end], ", ") + last + items[end]
}

// enAre writes "5 is" or "1 and 5 are".
func enAre(digits []int) string {
	if len(digits) == 1 {
		return enAnd(digits) + " is"
	}
	return enAnd(digits) + " are"
}

func enRows(rows []int) string {
	if len(rows) == 1 {
		return "row " + enAnd(rows)
	}
	return "rows " + enAnd(rows)
}

func enSteps() Steps {
	return Steps{
		Techniques: [...]string{
			"An out row", "Count used up", "Finding the strike", "Finding the ball", "All that is left", "All digits found",
			"The only place", "The only digit", "No place left", "Strikes used up", "Balls used up",
			"Leftovers", "Comparing two rows", "Comparing strikes", "Supposing",
		},
		Open:  func(steps int) string { return "Follow it through (" + plural(steps, "step") + ")" },
		Place: func(n int) string { return [...]string{"1st", "2nd", "3rd", "4th", "5th"}[n-1] },
		Stuck: "That is as far as my steps go. This is what still fits:",

		In:    func(digits []int) string { return enAre(digits) + " in" },
		Out:   func(digits []int) string { return enAre(digits) + " out" },
		OneOf: func(digits []int) string { return "exactly one of " + enAnd(digits) + " is in" },
		At:    func(digit, place int) string { return fmt.Sprintf("%d is %s", digit, enPlace(place)) },
		NotAt: func(digits, places []int) string {
			var parts, ordinals []string
			for i, digit := range digits {
				ordinals = append(ordinals, enPlace(places[i]))
				if i == len(digits)-1 || digits[i+1] != digit {
					parts = append(parts, fmt.Sprintf("%d is not %s", digit, enSeries(ordinals, " or ")))
					ordinals = nil
				}
			}
			return enSeries(parts, " and ")
		},
		Know: func(clauses []string) string {
			return strings.Replace(strings.Join(clauses, ", and "), "exactly", "Exactly", 1) + "."
		},
		SoFar: func(clauses []string) string { return "By now, " + strings.Join(clauses, ", and ") + "." },
		So:    func(clauses []string) string { return "So " + strings.Join(clauses, ", and ") + "." },

		OutRow:      counted("Row %d is an out: none of its digits is in the secret."),
		CountUsedUp: enUsedUp("right digit"),
		CountNeeded: func(row, count int, known []int) string {
			if len(known) == 0 {
				return fmt.Sprintf("Row %d has %s, which takes every digit in it.", row, plural(count, "right digit"))
			}
			return fmt.Sprintf("Row %d has %s, and %s out.", row, plural(count, "right digit"), enAre(known))
		},
		StrikesUsedUp: enUsedUp("strike"), StrikesNeeded: enNeeded("strike"),
		BallsUsedUp: enUsedUp("ball"), BallsNeeded: enNeeded("ball"),
		StrikeOrOut: func(others bool) string {
			if others {
				return "Any other digit in it is a strike or out."
			}
			return "Each digit in it is a strike or out."
		},
		AllIn:     func(digits []int) string { return enAre(digits) + " in, and that fills the secret." },
		OnlyLeft:  counted("Only %d digits are not crossed off, and the secret needs them all."),
		OnlyPlace: counted("%d is in, and only one place is left for it."),
		NoPlace:   counted("There is no place left where %d could go."),
		OnlyDigit: func(place int) string { return "Only one digit can still go " + enPlace(place) + "." },
		Suppose:   named("Suppose that %s."),
		Refuted: func(rows []int) string {
			if len(rows) == 0 {
				return "Then the digits would not fit their places."
			}
			return "Follow that through " + enRows(rows) + ", and it cannot work."
		},

		Sums:    enSums(),
		Clashes: enClashes(),
	}
}

func enSums() Sums {
	return Sums{
		RowsHold: func(rows, counts []int) string {
			if len(rows) == 1 {
				return fmt.Sprintf("Row %d has %s.", rows[0], plural(counts[0], "right digit"))
			}
			text := fmt.Sprintf("Row %d has %s", rows[0], plural(counts[0], "right digit"))
			if len(rows) == 3 {
				text += fmt.Sprintf(", row %d has %d", rows[1], counts[1])
			}
			return text + fmt.Sprintf(", and row %d has %d.", rows[len(rows)-1], counts[len(rows)-1])
		},
		NoneSpare: func(length int, shared, others []int) string {
			text := "That"
			if len(others) > 0 {
				text = "With " + enAnd(others) + ", that"
			}
			if len(shared) > 0 {
				return fmt.Sprintf("%s is too many for a secret of %d, unless %s counted more than once and nothing else is in.", text, length, enAre(shared))
			}
			return fmt.Sprintf("%s makes all %d digits of the secret.", text, length)
		},
		AllNeeded: func(length int, shared []int) string {
			text := fmt.Sprintf("To reach %d, the secret needs every other digit that is left", length)
			if len(shared) > 0 {
				return text + ", and can’t afford to count " + list(shared, " or ") + " twice."
			}
			return text + "."
		},
		OneSpare: func(length int, shared, others []int) string {
			var allowing []string
			if len(shared) > 0 {
				allowing = append(allowing, enAnd(shared)+" counted only once")
			}
			if len(others) > 0 {
				allowing = append(allowing, enAnd(others)+" added")
			}
			text := "That"
			if len(allowing) > 0 {
				text = "With " + strings.Join(allowing, ", and ") + ", that"
			}
			return fmt.Sprintf("%s leaves just one of the secret’s %d digits to find.", text, length)
		},
		MoreCount:   enMore("Row %d has %s instead of row %d’s %s, and gets %s.", "right digit"),
		MoreStrikes: enMore("Row %d puts %s where row %d has %s, and gets %s.", "strike"),
	}
}

func enClashes() Clashes {
	tooMany := func(thing string) func(row, n int) string {
		return func(row, n int) string {
			if n == 0 {
				return fmt.Sprintf("But row %d has no %ss.", row, thing)
			}
			return fmt.Sprintf("But row %d has room for only %s.", row, plural(n, thing))
		}
	}
	tooFew := func(thing string) func(row, n int) string {
		return func(row, n int) string {
			return fmt.Sprintf("But then row %d could not get its %s.", row, plural(n, thing))
		}
	}
	return Clashes{
		TooMany: tooMany("right digit"), TooFew: tooFew("right digit"),
		TooManyStrikes: tooMany("strike"), TooFewStrikes: tooFew("strike"),
		TooManyBalls: tooMany("ball"), TooFewBalls: tooFew("ball"),
		WrongLength: counted("But then the secret could not have exactly %d digits."),
		Homeless:    counted("But then %d is in, with no place left for it."),
		EmptyPlace:  func(place int) string { return "But then no digit is left to go " + enPlace(place) + "." },
		RowsClash:   paired("But then rows %d and %d could not both have their scores."),
	}
}

func enThatIs(n int) string {
	if n == 1 {
		return "that is"
	}
	return "those are"
}

func enUsedUp(thing string) func(row, n int, known []int) string {
	return func(row, n int, known []int) string {
		if n == 0 {
			return fmt.Sprintf("Row %d has no %ss.", row, thing)
		}
		return fmt.Sprintf("Row %d has just %s, and %s %s.", row, plural(n, thing), enThatIs(n), enAnd(known))
	}
}

func enNeeded(thing string) func(row, n int, known []int) string {
	return func(row, n int, known []int) string {
		if len(known) == 0 {
			return fmt.Sprintf("Row %d has %s, which takes every digit that could be one.", row, plural(n, thing))
		}
		pronoun := "they"
		if n == 1 {
			pronoun = "it"
		}
		return fmt.Sprintf("Row %d has %s, and %s can’t be %s.", row, plural(n, thing), pronoun, list(known, " or "))
	}
}

func enMore(differ, thing string) func(row, more, other int, only, otherOnly []int) string {
	return func(row, more, other int, only, otherOnly []int) string {
		change := "the same number of " + thing + "s"
		if more > 0 {
			change = plural(more, "more "+thing)
		}
		return fmt.Sprintf(differ, row, enAnd(only), other, enAnd(otherOnly), change)
	}
}
