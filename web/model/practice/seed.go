package practice

import (
	"encoding/binary"
	"fmt"
	"io"
	"strconv"
)

// seeds is how many are drawn from: few enough digits to copy from paper.
const seeds = 1_000_000_000

// NewSeed draws the seed of a run, a worksheet, a drill or a puzzle for practice.
func NewSeed(random io.Reader) (uint32, error) {
	var data [4]byte
	if _, err := io.ReadFull(random, data[:]); err != nil {
		return 0, fmt.Errorf("draw a seed: %w", err)
	}
	return binary.BigEndian.Uint32(data[:]) % seeds, nil
}

// ParseSeed reads the seed in a link to a run or a drill, or returns [ErrBadLink].
func ParseSeed(text string) (uint32, error) {
	seed, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return 0, ErrBadLink
	}
	return uint32(seed), nil
}
