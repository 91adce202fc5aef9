package rng

import (
	"slices"
	"testing"
)

func draws[T any](n int, draw func() T) []T {
	got := make([]T, n)
	for i := range got {
		got[i] = draw()
	}
	return got
}

func pin[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// These numbers must never change: printed seeds depend on them.
func TestFirstDrawsArePinned(t *testing.T) {
	pin(t, "omens", draws(3, New(1, "omens").next), 8734341166129883245, 13549890871882605105, 6210739700608367341)
	pin(t, "another name", draws(2, New(1, "loot").next), 15668015306869829440, 11864704768020506164)
	pin(t, "another seed", draws(2, New(-7, "omens").next), 2892633051222713058, 5263107066151698715)
	pin(t, "Float64", draws(2, New(1, "omens").Float64), 0.4734895833773797, 0.7345410560118313)
	s := New(1, "omens")
	pin(t, "IntN", draws(12, func() int { return s.IntN(6) }), 1, 3, 1, 2, 2, 2, 2, 0, 1, 5, 2, 2)
	deck := []int{0, 1, 2, 3, 4, 5, 6, 7}
	New(1, "deal").Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	pin(t, "Shuffle", deck, 3, 1, 4, 2, 6, 0, 5, 7)
}

func TestGeneratorIsXoshiro256StarStar(t *testing.T) {
	s := Stream{state: [4]uint64{1, 2, 3, 4}}
	pin(t, "draws", draws(4, s.next), 11520, 0, 1509978240, 1215971899390074240)
}

// With this bound a plain remainder would fall in the lowest two thirds three times in four.
func TestIntNIsUnbiased(t *testing.T) {
	s, low := New(1, "bias"), 0
	for range 30000 {
		if s.IntN(3<<61) < 2<<61 {
			low++
		}
	}
	if low < 19700 || low > 20300 {
		t.Errorf("%d of 30000 draws were low, want about 20000", low)
	}
}
