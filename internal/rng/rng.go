// Package rng gives named streams of random numbers that never change.
//
// A printed seed must rebuild the same kit with any later kitgen, so nothing here
// leans on math/rand, whose methods may change. Each use of chance takes a stream
// of its own name, so that adding one use does not disturb the others.
//
// The generator is xoshiro256** 1.0 (Blackman and Vigna). Its state is the SHA-256
// of the seed, as eight big-endian bytes, followed by the name.
package rng

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
)

// Stream is one sequence of random numbers. It is not safe for concurrent use.
type Stream struct {
	state [4]uint64
}

// New returns the stream that a seed and a name stand for.
func New(seed int64, name string) *Stream {
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(nil, uint64(seed)), name...))
	var s Stream
	for i := range s.state {
		s.state[i] = binary.BigEndian.Uint64(sum[8*i:])
	}
	return &s
}

// next returns the next 64 random bits.
func (s *Stream) next() uint64 {
	w := &s.state
	result := bits.RotateLeft64(w[1]*5, 7) * 9
	shifted := w[1] << 17
	w[2] ^= w[0]
	w[3] ^= w[1]
	w[1] ^= w[2]
	w[0] ^= w[3]
	w[2] ^= shifted
	w[3] = bits.RotateLeft64(w[3], 45)
	return result
}

// IntN returns a number from 0 to n-1, each as likely as any other. It panics if n is not positive.
func (s *Stream) IntN(n int) int {
	if n <= 0 {
		panic("rng: IntN needs a positive bound")
	}
	bound := uint64(n)
	// The lowest 2^64 mod n draws would favour small results, so they are drawn again.
	uneven := -bound % bound
	for {
		if draw := s.next(); draw >= uneven {
			return int(draw % bound)
		}
	}
}

// Float64 returns a multiple of 2^-53 that is at least 0 and less than 1.
func (s *Stream) Float64() float64 {
	// The conversion keeps a caller's addition from being fused with this division.
	return float64(float64(s.next()>>11) / (1 << 53))
}

// Shuffle puts n things in a random order by calling swap, from the last place down.
func (s *Stream) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, s.IntN(i+1))
	}
}
