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

// Reader returns zeros once the data proves damaged, so check Damaged only at the end.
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

// Check marks the data as damaged unless valid is true.
func (r *Reader) Check(valid bool) { r.damaged = r.damaged || !valid }

// Damaged reports whether any read or Check has failed.
func (r *Reader) Damaged() bool { return r.damaged }

// More reports whether there is anything left to read.
func (r *Reader) More() bool { return !r.damaged && len(r.data) > 0 }

// UpTo reads a number that can be no greater than limit.
func (r *Reader) UpTo(limit uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	r.Check(size > 0 && n <= limit)
	if r.damaged {
		return 0
	}
	r.data = r.data[size:]
	return n
}

// Int reads a count.
func (r *Reader) Int() int { return int(r.UpTo(math.MaxInt32)) }

// Unpack reads the fields that [Pack] packed, in the same order.
func (r *Reader) Unpack(bits ...*bool) {
	packed := r.UpTo(1<<len(bits) - 1)
	for i, bit := range bits {
		*bit = packed&(1<<i) != 0
	}
}

// Take reads a fixed number of bytes.
func (r *Reader) Take(size int) []byte {
	r.Check(size <= len(r.data))
	if r.damaged {
		return nil
	}
	taken := r.data[:size]
	r.data = r.data[size:]
	return taken
}

// Bytes reads what [AppendBytes] wrote.
func (r *Reader) Bytes() []byte { return r.Take(r.Int()) }
