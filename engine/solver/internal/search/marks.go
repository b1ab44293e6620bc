package search

// marks is a set of codes with constant-time look-up. It is empty between uses.
type marks []uint64

func newMarks(length int) marks { return make(marks, 1<<(4*length)/64) }

func (m marks) word(c code) *uint64 { return &m[int(c>>6)&(len(m)-1)] }
func (m marks) has(c code) bool     { return *m.word(c)>>(c&63)&1 != 0 }

func (m marks) mark(set []code) {
	for _, c := range set {
		*m.word(c) |= 1 << (c & 63)
	}
}

func (m marks) wipe(set []code) {
	for _, c := range set {
		*m.word(c) = 0
	}
}

// keeps reports whether a renaming maps the marked set onto itself.
func (m marks) keeps(set []code, r *renaming) bool {
	for _, c := range set {
		if !m.has(r.apply(c)) {
			return false
		}
	}
	return true
}

// same reports whether two sets hold the same codes, in any order.
func (m marks) same(a, b []code) bool {
	m.mark(a)
	defer m.wipe(a)
	for _, c := range b {
		if !m.has(c) {
			return false
		}
	}
	return len(a) == len(b)
}
