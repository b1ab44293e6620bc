package session

import "encoding/binary"

// version starts every sealed cookie.
const version = 1

// fields reads a cookie's payload. After a fault it gives zeros, so a caller checks once, at the end.
type fields struct {
	data    []byte
	damaged bool
}

func newFields(data []byte) *fields {
	f := &fields{data: data}
	f.check(f.number() == version)
	return f
}

func (f *fields) check(sound bool) { f.damaged = f.damaged || !sound }

func (f *fields) more() bool { return !f.damaged && len(f.data) > 0 }

func (f *fields) number() uint64 {
	n, size := binary.Uvarint(f.data)
	if f.check(size > 0); f.damaged {
		return 0
	}
	f.data = f.data[size:]
	return n
}

// upTo reads a number that can be no greater than most.
func (f *fields) upTo(most int) int {
	n := f.number()
	if f.check(n <= uint64(most)); f.damaged {
		return 0
	}
	return int(n)
}

func (f *fields) flags() flags { return flags(f.upTo(0x7f)) }

func (f *fields) bytes() []byte {
	size := f.number()
	if f.check(size <= uint64(len(f.data))); f.damaged {
		return nil
	}
	data := f.data[:size]
	f.data = f.data[size:]
	return data
}

func appendNumbers(data []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, n)
	}
	return data
}

func appendBytes(data, field []byte) []byte {
	return append(appendNumbers(data, uint64(len(field))), field...)
}

// flags are yes-or-no fields, the first in the lowest bit.
type flags uint64

func pack(bits ...bool) uint64 {
	var packed uint64
	for i, bit := range bits {
		if bit {
			packed |= 1 << i
		}
	}
	return packed
}

func (f flags) unpack(bits ...*bool) {
	for i, bit := range bits {
		*bit = f&(1<<i) != 0
	}
}
