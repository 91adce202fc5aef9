package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kitgen/internal/diag"
	"kitgen/internal/kit"
	"kitgen/internal/rng"
)

// randomTable is a sound table, with its totals worked out here and not by package dice.
type randomTable struct {
	roll, modifiers string
	totals          []int
	rows            [][2]int
}

func newRandomTable(stream *rng.Stream) randomTable {
	count, sides, plus := 1+stream.IntN(3), []int{6, 8, 10, 20}[stream.IntN(4)], stream.IntN(7)-3
	table := randomTable{roll: fmt.Sprintf("%dD%d %+d", count, sides, plus)}
	low, high := count+plus, count*sides+plus
	keep := func(int) bool { return true }
	switch stream.IntN(5) {
	case 0:
		table.roll, low, high = "D66", 11, 66
		keep = func(n int) bool { return n%10 >= 1 && n%10 <= 6 }
	case 1:
		table.roll, high = table.roll+" + turn - 1", high+3
	case 2:
		table.modifiers, low, high = "{Cover: -2, Aimed: +1, Large: +1}", low-2, high+2
	case 3:
		table.roll, low, high = fmt.Sprintf("D%d x 10", sides), 10, 10*sides
		keep = func(n int) bool { return n%10 == 0 }
	}
	for n := low; n <= high; n++ {
		if keep(n) {
			table.totals = append(table.totals, n)
		}
	}
	for rest := table.totals; len(rest) > 0; {
		run := min(len(rest), 1+stream.IntN(len(table.totals)/3))
		table.rows, rest = append(table.rows, [2]int{rest[0], rest[run-1]}), rest[run:]
	}
	return table
}

const rollLine, firstRowLine = 5, 8

func (r randomTable) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "title: T\nends: {last-turn: 4}\ntables:\n  t:\n    roll: %s\n    modifiers: %s\n    results:\n", r.roll, r.modifiers)
	for _, row := range r.rows {
		fmt.Fprintf(&text, "      %d to %d: Something.\n", row[0], row[1])
	}
	return text.String()
}

// broken gives the table with one slip, and the one finding that the slip deserves.
func (r randomTable) broken(stream *rng.Stream) (randomTable, diag.Rule, int) {
	r.rows = slices.Clone(r.rows)
	last, highest := len(r.rows)-1, r.totals[len(r.totals)-1]
	switch i := 1 + stream.IntN(last); stream.IntN(4) {
	case 0:
		r.rows = slices.Delete(r.rows, i, i+1)
		return r, diag.TableGap, rollLine
	case 1:
		r.rows[i][0] = r.rows[i-1][1]
		return r, diag.TableOverlap, firstRowLine + i
	case 2:
		r.rows = append(r.rows, [2]int{highest + 1, highest + 2})
		return r, diag.TableUnreachable, firstRowLine + last + 1
	}
	r.rows[last][1]++
	return r, diag.TableSpill, firstRowLine + last
}

func findingsOf(t *testing.T, scenario fmt.Stringer) diag.List {
	result, err := kit.Inspect(kit.Source{FS: fstest.MapFS{"s.yaml": {Data: []byte(scenario.String())}}, Path: "s.yaml"}, kit.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result.Findings
}

func TestOneSlipInASoundTableGivesExactlyItsFinding(t *testing.T) {
	stream := rng.New(1, "tables")
	for range 400 {
		sound := newRandomTable(stream)
		if findings := findingsOf(t, sound); len(findings) > 0 {
			t.Fatalf("false alarm %v in\n%s", findings, sound)
		}
		slipped, rule, line := sound.broken(stream)
		if findings := findingsOf(t, slipped); len(findings) != 1 || findings[0].Rule != rule || findings[0].Line != line {
			t.Fatalf("got %v, want %s on line %d of\n%s", findings, rule, line, slipped)
		}
	}
}
