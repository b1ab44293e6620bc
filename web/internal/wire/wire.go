// Package wire reads and writes the fields of cookies and stored rooms:
// a number is a varint, and a run of bytes follows its length.
package wire

import (
	"encoding/binary"
	"math"
)

// AppendNumbers appends numbers that are not negative.
func AppendNumbers[N ~int | ~int64 | ~uint64](data []byte, numbers ...N) []byte {
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return data
}

// AppendBytes appends a run of bytes.
func AppendBytes[T ~string | ~[]byte](data []byte, run T) []byte {
	return append(AppendNumbers(data, len(run)), run...)
}

// Pack makes one number of yes-or-no fields, the first in the lowest bit.
func Pack(bits ...bool) int {
	packed := 0
	for i, bit := range bits {
		if bit {
			packed |= 1 << i
		}
	}
	return packed
}

// Reader gives zeros after a fault, so that one look at Damaged, at the end, is enough.
type Reader struct {
	data    []byte
	damaged bool
}

// NewReader reads data that must start with this version.
func NewReader(data []byte, version int) *Reader {
	r := &Reader{data: data}
	r.Check(r.Int() == version)
	return r
}

// Check makes it a fault if something that was read is not sound.
func (r *Reader) Check(sound bool) { r.damaged = r.damaged || !sound }

// Damaged reports whether there has been a fault.
func (r *Reader) Damaged() bool { return r.damaged }

// More reports whether there is anything left to read.
func (r *Reader) More() bool { return !r.damaged && len(r.data) > 0 }

// UpTo reads a number that can be no greater than most.
func (r *Reader) UpTo(most uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	if r.Check(size > 0 && n <= most); r.damaged {
		return 0
	}
	r.data = r.data[size:]
	return n
}

// Int reads a count.
func (r *Reader) Int() int { return int(r.UpTo(math.MaxInt32)) }

// Unpack reads what [Pack] made of as many fields.
func (r *Reader) Unpack(bits ...*bool) {
	packed := r.UpTo(1<<len(bits) - 1)
	for i, bit := range bits {
		*bit = packed&(1<<i) != 0
	}
}

// Take reads a fixed number of bytes.
func (r *Reader) Take(size int) []byte {
	if r.Check(size <= len(r.data)); r.damaged {
		return nil
	}
	taken := r.data[:size]
	r.data = r.data[size:]
	return taken
}

// Bytes reads what [AppendBytes] wrote.
func (r *Reader) Bytes() []byte { return r.Take(r.Int()) }
