package spell

import (
	"fmt"
	"strings"
)

const (
	longestGuess = 64 // letters; nothing longer is a slip of the finger
	mostListed   = 12
)

// Closest finds the candidate that typed is most likely a slip for.
func Closest(typed string, candidates []string) (string, bool) {
	folded := Fold(typed)
	word := []rune(folded)
	if len(word) == 0 || len(word) > longestGuess {
		return "", false
	}
	best, bestCost := "", max(1, len(word)/3)+1
	for _, candidate := range candidates {
		other := []rune(Fold(candidate))
		if len(other)-len(word) >= bestCost || len(word)-len(other) >= bestCost {
			continue
		}
		if cost := edits(word, other); cost < bestCost && cost < max(len(word), len(other)) {
			best, bestCost = candidate, cost
		}
	}
	if best != "" || len(word) < 3 {
		return best, best != ""
	}
	for _, candidate := range candidates {
		if strings.Contains(" "+Fold(candidate), " "+folded) {
			return candidate, true
		}
	}
	return "", false
}

// Hint offers the closest candidate or, failing that, lists them. It is empty when there are none.
func Hint(typed string, candidates []string) string {
	if guess, ok := Closest(typed, candidates); ok {
		return fmt.Sprintf("Did you mean `%s`?", guess)
	}
	if len(candidates) == 0 {
		return ""
	}
	var quoted []string
	for _, candidate := range candidates[:min(len(candidates), mostListed)] {
		quoted = append(quoted, "`"+candidate+"`")
	}
	if more := len(candidates) - len(quoted); more > 0 {
		quoted = append(quoted, fmt.Sprintf("one of %d more", more))
	}
	return "Use " + Or(quoted) + "."
}

// edits counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func edits(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range old {
		old[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := old[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
		older, old, row = old, row, older
	}
	return old[len(b)]
}
