package room

import "slices"

// maxRemembered bounds each list of those who have gone, and so the stored form. The earliest is forgotten first.
const maxRemembered = 100

// Rooms share their lists, so these functions return copies.

func appendRemembered[T any](list []T, item T) []T {
	latest := list[max(0, len(list)+1-maxRemembered):]
	return append(slices.Clone(latest), item)
}

// take returns the item at an index and the list without it, or a zero item for the index -1.
func take[T any](list []T, i int) (item T, rest []T) {
	if i < 0 {
		return item, list
	}
	return list[i], slices.Delete(slices.Clone(list), i, i+1)
}

func without(players []PlayerID, unwanted ...PlayerID) []PlayerID {
	return slices.DeleteFunc(slices.Clone(players), func(p PlayerID) bool { return slices.Contains(unwanted, p) })
}
