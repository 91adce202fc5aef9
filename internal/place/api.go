package place

import (
	"kitgen/internal/geom"
	"kitgen/internal/rng"
)

// Budget is the search steps left to one scenario. It is not for use by two goroutines.
type Budget struct{}

// NewBudget is a scenario's whole allowance.
func NewBudget() *Budget { return &Budget{} }

// Solution is the results for a map's groups, by index.
type Solution[P any] struct {
	Results []Result[P]
}

// Solve judges each group and lays them all out. Only the layout depends on the stream.
func (t Table) Solve(budget *Budget, stream *rng.Stream) *Solution[geom.Point] {
	return &Solution[geom.Point]{Results: make([]Result[geom.Point], len(t.Groups))}
}

// Layouts gives n layouts in which the chosen groups lie differently, or fewer
// if no more were found. Groups that they measure from stay as in Results, unless chosen too.
func (s *Solution[P]) Layouts(groups []int, n int, stream *rng.Stream) []Layout[P] { return nil }

// Board is the placement problem of a map of cells, which hold one member each.
type Board struct {
	Steps  func(a, b int) int // the distance between two cells
	Homes  [][]int            // each side's cells, for layouts that are even between them; may be empty
	Groups []BoardGroup
}

// BoardGroup is a Group on a Board.
type BoardGroup struct {
	Fixed    []int
	Count    int
	Areas    [][]int // the cells allowed: one list for all, or one for each side
	Rules    []BoardRule
	Optional bool
}

// BoardRule is a Rule on a Board.
type BoardRule struct {
	Groups   []int
	Also     []int // fixed cells that count as members
	Min, Max int   // steps, both allowed; Max is math.MaxInt where there is no upper limit
}

// Solve judges each group and lays them all out. Only the layout depends on the stream.
func (b Board) Solve(budget *Budget, stream *rng.Stream) *Solution[int] {
	return &Solution[int]{Results: make([]Result[int], len(b.Groups))}
}
