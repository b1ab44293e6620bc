package deduce

import "numberbaseball/engine"

// row is a clue as two sums over the memo's cells.
type row struct {
	index          int
	digits, places cells
	count, strikes int
}

func newRow(index int, clue engine.Clue) row {
	r := row{index: index, count: clue.Score.Balls + clue.Score.Strikes, strikes: clue.Score.Strikes}
	for place := range clue.Guess.Len() {
		r.digits |= cell(anywhere, clue.Guess.Digit(place))
		r.places |= cell(place, clue.Guess.Digit(place))
	}
	return r
}

// cited lists the rows that an inference rests on.
type cited struct {
	indexes [3]uint16
	count   uint8
}

func (c cited) and(r row) cited {
	c.indexes[c.count] = uint16(r.index)
	c.count++
	return c
}

// inference is a step before it is spelt out. One that gives nothing is a contradiction.
type inference struct {
	technique   Technique
	rows        cited
	uses, gives memo
}

func (i inference) isContradiction() bool { return i.gives == memo{} }

// sum is an equation that counts true cells: plus + twice − minus = total.
type sum struct {
	plus, twice, minus cells
	total              int
}

// grasp is how much a reader is asked to take in at once.
type grasp uint8

const (
	graded   grasp = iota
	anySum         // but no comparison with a row that can be read alone
	plainSum       // nor three rows that repeat many digits, nor strikes compared in many places
	oneRow
)

const plainRepeats, plainPlaces = 1, 1

// scan finds every inference that a memo allows.
type scan struct {
	memo
	length int
	grasp  grasp
	found  []inference
}

func (s *scan) start(m memo) {
	s.memo = m
	s.found = s.found[:0]
}

func (s *scan) add(technique Technique, rows cited, uses, gives memo) {
	s.found = append(s.found, inference{technique, rows, uses, gives})
}

// balance settles a sum's open cells when its total is the least, or the most,
// that they allow. Most techniques differ only in the sum that they balance.
func (s *scan) balance(u sum, rows cited, atLeast, atMost Technique) {
	least := (u.plus & s.yes).count() + (u.twice & s.yes).count() - (u.minus &^ s.no).count()
	most := (u.plus &^ s.no).count() + (u.twice &^ s.no).count() - (u.minus & s.yes).count()
	raising := memo{u.plus & s.yes, u.minus & s.no}
	lowering := memo{u.minus & s.yes, u.plus & s.no}
	highest := memo{u.plus, u.minus}.within(^s.marked())
	switch {
	case u.total < least:
		s.add(atLeast, rows, raising, memo{})
	case u.total > most:
		s.add(atMost, rows, lowering, memo{})
	case least == most:
	case u.total == least:
		s.add(atLeast, rows, raising, highest.opposite())
	case u.total == most:
		s.add(atMost, rows, lowering, highest)
	}
}

// tierOne reads each row alone, and then the memo.
func (s *scan) tierOne(rows []row) {
	for _, r := range rows {
		one := cited{}.and(r)
		usedUp := CountUsedUp
		if r.count == 0 {
			usedUp = OutRow
		}
		s.balance(sum{plus: r.digits, total: r.count}, one, usedUp, CountNeeded)
		s.balance(sum{plus: r.places, total: r.strikes}, one, StrikesUsedUp, StrikesNeeded)
		if r.strikes > 0 { // otherwise its balls are its count
			s.balls(r)
		}
	}
	s.balance(sum{plus: digitCells, total: s.length}, cited{}, AllFound, AllFound)
	for place := range s.length {
		if ofPlace(place)&s.yes == 0 {
			s.balance(sum{plus: ofPlace(place), total: 1}, cited{}, OnlyDigit, OnlyDigit)
		}
	}
	for digit := range 10 {
		s.places(digit)
	}
}

// places looks at where a digit can still go.
func (s *scan) places(digit int) {
	self := cell(anywhere, digit)
	left := ofDigit(digit) &^ s.no
	uses := s.within(self | ofDigit(digit))
	switch {
	case s.no&self != 0 || s.yes&left != 0:
	case s.yes&self != 0 && left.count() <= 1:
		s.add(OnlyPlace, cited{}, uses, memo{yes: left})
	case left == 0:
		s.add(NoPlace, cited{}, uses, memo{no: self})
	}
}

// balls is not a sum of cells: a ball is a digit that is in, and not where it stands.
func (s *scan) balls(r row) {
	var areBalls, areNot, asBalls, asOthers memo
	for index := range r.places.indexes() {
		here := cells(1) << index
		self := cell(anywhere, index%10)
		switch {
		case s.no&self != 0:
			areNot.no |= self
		case s.yes&here != 0:
			areNot.yes |= here
		case s.yes&self != 0 && s.no&here != 0:
			areBalls = areBalls.with(memo{self, here})
		default:
			asBalls = asBalls.with(memo{self, here})
			if s.yes&self != 0 {
				asOthers.yes |= here
			} else if s.no&here != 0 {
				asOthers.no |= self
			}
		}
	}
	one := cited{}.and(r)
	balls := r.count - r.strikes
	least := areBalls.yes.count()
	most := least + asBalls.yes.count()
	switch {
	case balls < least:
		s.add(BallsUsedUp, one, areBalls, memo{})
	case balls > most:
		s.add(BallsNeeded, one, areNot, memo{})
	case balls == least && asOthers.marked() != 0:
		s.add(BallsUsedUp, one, areBalls.with(s.within(asBalls.marked())), asOthers)
	case balls == least:
		// Anywhere but where it stands, each open digit would be one ball too many.
		for index := range asBalls.no.indexes() {
			if elsewhere := ofDigit(index%10) &^ (1 << index) &^ s.no; elsewhere != 0 {
				s.add(BallsUsedUp, one, areBalls, memo{no: elsewhere})
			}
		}
	case balls == most:
		s.add(BallsNeeded, one, areNot, asBalls.within(^s.marked()))
	}
}

// tierTwo sets rows against each other, and against the length.
func (s *scan) tierTwo(rows []row) {
	digitsOpen := digitCells&^s.marked() != 0
	if digitsOpen {
		s.eachLeftover(rows, func(u sum, rows cited) {
			if s.grasp < plainSum || rows.count < 3 || (u.plus&^s.no).count()+(u.twice&^s.no).count() <= plainRepeats {
				s.balance(u, rows, Leftovers, Leftovers)
			}
		})
	}
	for i, a := range rows {
		for _, b := range rows[i+1:] {
			both := cited{}.and(a).and(b)
			if digitsOpen && a.digits&b.digits != 0 && s.needsAnother(a.digits, a.count) && s.needsAnother(b.digits, b.count) {
				s.balance(difference(a.digits, b.digits, a.count-b.count), both, CompareCounts, CompareCounts)
			}
			near := s.grasp < plainSum || (a.places&^b.places).count() <= plainPlaces
			if a.places&b.places != 0 && near && s.needsAnother(a.places, a.strikes) && s.needsAnother(b.places, b.strikes) {
				s.balance(difference(a.places, b.places, a.strikes-b.strikes), both, CompareStrikes, CompareStrikes)
			}
		}
	}
}

// needsAnother reports whether a row's sum settles nothing by itself. Grading does not ask.
func (s *scan) needsAnother(among cells, total int) bool {
	return s.grasp == graded || (among&s.yes).count() < total && total < (among&^s.no).count()
}

func difference(a, b cells, total int) sum { return sum{plus: a &^ b, minus: b &^ a, total: total} }

// eachLeftover takes the length from the counts of every one, two and three
// rows. What remains is the digits counted again, less those that none of them holds.
func (s *scan) eachLeftover(rows []row, visit func(sum, cited)) {
	for i, a := range rows {
		one := sum{minus: digitCells &^ a.digits, total: a.count - s.length}
		visit(one, cited{}.and(a))
		for j := i + 1; j < len(rows); j++ {
			two := one.and(rows[j])
			pair := cited{}.and(a).and(rows[j])
			visit(two, pair)
			for _, c := range rows[j+1:] {
				visit(two.and(c), pair.and(c))
			}
		}
	}
}

// and adds a row's count to a sum of leftovers.
func (u sum) and(r row) sum {
	return sum{
		plus:  u.plus | r.digits&^u.minus,
		twice: u.twice | u.plus&r.digits,
		minus: u.minus &^ r.digits,
		total: u.total + r.count,
	}
}
