package search

// symmetry holds renamings that map a set onto itself. Guesses that they map to
// each other have the same total, so one of them is enough.
type symmetry struct {
	class  [16]digitSet // for each digit, itself and its twins: the digits that it can swap with
	paired digitSet     // the digits that have a lower twin
	turns  []renaming   // those that move places
}

// reset leaves no symmetry known.
func (s *symmetry) reset() {
	s.paired = 0
	s.turns = s.turns[:0]
	for d := range digits {
		s.class[d] = 1 << d
	}
}

func (s *symmetry) find(w *worker, set []code, p *profile) {
	s.reset()
	w.marks.mark(set)
	defer w.marks.wipe(set)
	var columns [digits]uint32
	for d := w.firstDigit; d < digits; d++ {
		columns[d] = p.column(w.orders[0], d)
		for lower := d - 1; lower >= w.firstDigit; lower-- {
			if columns[lower] != columns[d] {
				continue
			}
			swap := unchanged()
			swap.digit[d], swap.digit[lower] = uint8(lower), uint8(d)
			if w.marks.keeps(set, &swap) {
				class := s.class[lower] | 1<<d
				for rest := class; rest != 0; rest &= rest - 1 {
					s.class[lowest(rest)] = class
				}
				s.paired |= 1 << d
				break
			}
		}
	}
	for _, from := range w.orders[1:] {
		if turn, ok := p.match(w.freedom, from, &columns); ok && w.marks.keeps(set, &turn) {
			s.turns = append(s.turns, turn)
		}
	}
}

// match looks for a renaming of the digits that leaves the profile unchanged when the places are reordered.
func (p *profile) match(f freedom, from order, columns *[digits]uint32) (renaming, bool) {
	for place, old := range from {
		if p.place[place] != p.place[old] || (place < f.firstPlace && place != int(old)) {
			return renaming{}, false
		}
	}
	r := unchanged()
	r.from = from
	var taken digitSet
	for d := f.firstDigit; d < digits; d++ {
		name := f.firstDigit
		column := p.column(from, d)
		for name < digits && (columns[name] != column || taken>>name&1 != 0) {
			name++
		}
		if name == digits {
			return renaming{}, false
		}
		r.digit[d] = uint8(name)
		taken |= 1 << name
	}
	return r, true
}

// skipsFamily reports whether a family holds a digit without its lower twins.
func (s *symmetry) skipsFamily(set digitSet) bool {
	for rest := set & s.paired; rest != 0; rest &= rest - 1 {
		if d := lowest(rest); s.class[d]&(1<<d-1)&^set != 0 {
			return true
		}
	}
	return false
}

// lowerTwins gives twins their lowest names, in order of appearance.
func (s *symmetry) lowerTwins(g code) code {
	var used digitSet
	for place := 0; place < places && g.digit(place) != noDigit; place++ {
		d := lowest(s.class[g.digit(place)] &^ used)
		g = g.with(place, d)
		used |= 1 << d
	}
	return g
}

// earlier returns an equal guess that is a lower number, or g when it sees none.
// The lowest of equal guesses therefore always stands for itself.
func (s *symmetry) earlier(g code) code {
	if s.paired != 0 {
		if lowered := s.lowerTwins(g); lowered != g {
			return lowered
		}
	}
	for i := range s.turns {
		if turned := s.lowerTwins(s.turns[i].apply(g)); turned.reversed() < g.reversed() {
			return turned
		}
	}
	return g
}
