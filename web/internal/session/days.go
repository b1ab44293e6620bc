package session

import (
	"slices"

	"numberbaseball/web/model/wire"
)

const daysVersion = 1

// DayList is a cookie that lists dailies by number. It holds no game, so a GET may write it.
type DayList struct {
	cookie Cookie
	most   int
}

// BegunDays lists the latest dailies that were begun on their own day, for
// the pages that are not sent the daily's cookie. Only the last two can still count.
func BegunDays() DayList { return DayList{Cookie{"nb_begun", "/"}, 2} }

// RevealedDays lists the dailies whose secret the player read before finishing them.
func RevealedDays() DayList { return DayList{Cookie{"nb_revealed", "/daily"}, 100} }

// MarkedFeats lists the feats that have been marked. It has the same format, with their keys for numbers.
func MarkedFeats() DayList { return DayList{Cookie{"nb_marked", "/"}, 16} }

// Days returns a list, the latest added first. The format is the version and the numbers.
func (j Jar) Days(list DayList) []int {
	data, err := j.read(list.cookie)
	if err != nil {
		return nil
	}
	return decodeDays(data)
}

// AddDay puts dailies on a list, from which those added longest ago may drop.
func (j Jar) AddDay(list DayList, numbers ...int) error {
	days := j.Days(list)
	numbers = slices.DeleteFunc(slices.Clone(numbers), func(number int) bool { return slices.Contains(days, number) })
	if len(numbers) == 0 {
		return nil
	}
	days = append(numbers, days...)
	return j.write(list.cookie, wire.AppendNumbers([]byte{daysVersion}, days[:min(len(days), list.most)]...))
}

func decodeDays(data []byte) []int {
	var days []int
	f := wire.NewReader(data, daysVersion)
	for f.More() {
		days = append(days, f.Int())
	}
	if f.Damaged() {
		return nil
	}
	return days
}
