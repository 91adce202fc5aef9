package place

import "kitgen/internal/rng"

// A step is about the work of measuring between two markers: some 5 ns.
const (
	scenarioSteps = 400_000_000
	searchSteps   = 45_000_000 // the most that one search takes
	layoutSteps   = 60_000_000 // for one call that lays groups out
)

// Budget is the search steps left to one scenario. It is not for use by two goroutines.
// Laying out does not draw on it, so what is left never depends on the seed.
type Budget struct{ left int }

// NewBudget is a scenario's whole allowance.
func NewBudget() *Budget { return &Budget{scenarioSteps} }

// effort is a search's source of chance and its allowance of steps.
type effort struct {
	*rng.Stream
	left   int
	parent *effort
}

// share is an allowance of at most so many of e's steps.
func (e *effort) share(steps int) *effort { return &effort{e.Stream, min(steps, e.left), e} }

func (e *effort) spend(steps int) {
	for ; e != nil; e = e.parent {
		e.left -= steps
	}
}

func (e *effort) spent() bool { return e.left <= 0 }

// spread is a random number between -1 and 1.
func (e *effort) spread() float64 { return float64(2*e.Float64()) - 1 }

// allowance is the steps that a search for so many members is worth.
func allowance(members int) int { return min(searchSteps, 1_000_000+40_000*members*members) }
