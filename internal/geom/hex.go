package geom

import (
	"slices"
	"strconv"
	"strings"
)

// HexAcross is how wide a hex is taken to be, from flat side to flat side, where it needs a place on the table.
const HexAcross = Inch

// Every centre and corner of a hex lies on a lattice of these steps.
const (
	halfAcross Length = HexAcross / 2
	halfSide   Length = 7332 // halfAcross over the root of 3
)

// Hex is one cell of a board, counted from 0 at the north-west.
type Hex struct{ Column, Row int }

// String is the hex's name, such as C4 or AB12.
func (h Hex) String() string { return ColumnName(h.Column) + strconv.Itoa(h.Row+1) }

// ColumnName is the letters of a column: A to Z, then AA, AB and so on.
func ColumnName(column int) string {
	name := ""
	for n := column + 1; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return name
}

// ParseHex reads a hex's name, in either case. It may lie off any board.
func ParseHex(name string) (Hex, bool) {
	const mostLetters, mostDigits = 3, 5
	name = strings.ToUpper(strings.TrimSpace(name))
	digits := strings.TrimLeftFunc(name, func(r rune) bool { return 'A' <= r && r <= 'Z' })
	letters := name[:len(name)-len(digits)]
	if letters == "" || len(letters) > mostLetters || digits == "" || len(digits) > mostDigits || strings.TrimFunc(digits, isDigit) != "" {
		return Hex{}, false
	}
	row, err := strconv.Atoi(digits)
	column := 0
	for _, letter := range letters {
		column = column*26 + int(letter-'A') + 1
	}
	return Hex{column - 1, row - 1}, err == nil
}

// Grid is a board of hexes. Rows 2, 4, ... are shifted half a hex east or, if it is Flat, columns B, D, ... south.
type Grid struct {
	Columns, Rows int
	Flat          bool // the hexes have a side at the top, not a corner
	ShortRows     bool // rows 2, 4, ... have one hex fewer; never with Flat
}

// RowLength is how many hexes a row has.
func (g Grid) RowLength(row int) int {
	if g.ShortRows && row%2 == 1 {
		return g.Columns - 1
	}
	return g.Columns
}

// Has reports whether the hex is on the board.
func (g Grid) Has(h Hex) bool {
	return h.Row >= 0 && h.Row < g.Rows && h.Column >= 0 && h.Column < g.RowLength(h.Row)
}

// Count is how many hexes the board has.
func (g Grid) Count() int {
	if g.ShortRows {
		return g.Columns*g.Rows - g.Rows/2
	}
	return g.Columns * g.Rows
}

// Index numbers the hexes in reading order. Short rows leave numbers unused; all are below Columns times Rows.
func (g Grid) Index(h Hex) int { return h.Row*g.Columns + h.Column }

// At is the hex with that Index.
func (g Grid) At(index int) Hex { return Hex{index % g.Columns, index / g.Columns} }

// Select lists the hexes that pass a test, in reading order.
func (g Grid) Select(keep func(Hex) bool) []Hex {
	var hexes []Hex
	for row := range g.Rows {
		for column := range g.RowLength(row) {
			if h := (Hex{column, row}); keep(h) {
				hexes = append(hexes, h)
			}
		}
	}
	return hexes
}

// Hexes lists the whole board in reading order.
func (g Grid) Hexes() []Hex { return g.Select(func(Hex) bool { return true }) }

// Block lists the board's hexes in the columns and rows from a to b.
func (g Grid) Block(a, b Hex) []Hex {
	var hexes []Hex
	for row := max(0, min(a.Row, b.Row)); row <= min(g.Rows-1, max(a.Row, b.Row)); row++ {
		for column := max(0, min(a.Column, b.Column)); column <= min(g.RowLength(row)-1, max(a.Column, b.Column)); column++ {
			hexes = append(hexes, Hex{column, row})
		}
	}
	return hexes
}

// Section lists the hexes that lie, even in part, between two cuts so many hex widths from the west.
func (g Grid) Section(from, to int) []Hex {
	return g.Select(func(h Hex) bool {
		west := 2 * h.Column
		if !g.Flat {
			west += h.Row & 1
		}
		return west < 2*to && west+2 > 2*from
	})
}

// doubled gives a hex's line (its row or, if Flat, its column) and its place along that line in half hexes.
func (g Grid) doubled(h Hex) (along, line int) {
	if g.Flat {
		return 2*h.Row + h.Column&1, h.Column
	}
	return 2*h.Column + h.Row&1, h.Row
}

func (g Grid) undoubled(along, line int) Hex {
	if g.Flat {
		return Hex{line, along >> 1}
	}
	return Hex{along >> 1, line}
}

// Steps is the distance between two hexes.
func (g Grid) Steps(a, b Hex) int {
	alongA, lineA := g.doubled(a)
	alongB, lineB := g.doubled(b)
	lines := max(lineA-lineB, lineB-lineA)
	return lines + max(0, max(alongA-alongB, alongB-alongA)-lines)/2
}

// Around gives the six hexes next to h, on the board or off it. Hex i lies beyond the side from corner i to the next.
func (g Grid) Around(h Hex) (around [6]Hex) {
	steps := [6][2]int{{2, 0}, {1, -1}, {-1, -1}, {-2, 0}, {-1, 1}, {1, 1}}
	if g.Flat {
		steps = [6][2]int{{-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}}
	}
	along, line := g.doubled(h)
	for i, step := range steps {
		around[i] = g.undoubled(along+step[0], line+step[1])
	}
	return around
}

// Neighbours lists the hexes of the board that are next to h.
func (g Grid) Neighbours(h Hex) []Hex {
	around := g.Around(h)
	return slices.DeleteFunc(around[:], func(n Hex) bool { return !g.Has(n) })
}

// StepsFrom gives each hex's distance to the nearest of some, by Index. It is -1 where there is none.
func (g Grid) StepsFrom(from []Hex) []int {
	steps := slices.Repeat([]int{-1}, g.Columns*g.Rows)
	var queue []Hex
	reach := func(h Hex, n int) {
		if g.Has(h) && steps[g.Index(h)] < 0 {
			steps[g.Index(h)], queue = n, append(queue, h)
		}
	}
	for _, h := range from {
		reach(h, 0)
	}
	for i := 0; i < len(queue); i++ {
		for _, next := range g.Around(queue[i]) {
			reach(next, steps[g.Index(queue[i])]+1)
		}
	}
	return steps
}
