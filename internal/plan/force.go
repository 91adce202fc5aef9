package plan

import (
	"math/big"

	"kitgen/internal/scenario"
)

// Profile is a stat line.
type Profile struct {
	*Thing
	Points *big.Rat // nil if it has none
	Stats  []Stat
	Base   string // as printed
}

// Stat is one figure of a stat line, as printed.
type Stat struct{ Name, Value string }

// Force is a group of models. The ground has its places on the map.
type Force struct {
	*Thing
	Source *scenario.Force
	Side   *Side // nil if it has none
	Tags   []string
	Models []Models // of one copy
	Copies int
	Points *big.Rat // of one copy; nil if no model has any
	Icon   string
}

// Models is so many of one profile.
type Models struct {
	Profile *Profile
	Count   int
}
