package ground

import (
	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/rng"
	"kitgen/internal/scenario"
)

type resolver struct{}

// ReadUnits reads a scenario's measure and rulers.
func ReadUnits(s *scenario.Scenario, findings *diag.List) geom.Units {
	return geom.Units{Metric: s.Measure.Metric}
}

// Resolve works out every map and passage.
func Resolve(in Input) *Ground { return &Ground{Units: in.Units} }

// Map finds the resolved map that a Spot or Layouts names. It is nil if this reader may not see it.
func (g *Ground) Map(named *scenario.Named) *Map { return nil }

// Count is a group's members at most, a terrain's pieces or hexes, or a split area's parts.
func (g *Ground) Count(thing *scenario.Named) (n int, ok bool) { return }

// Copies is how many times a force is fielded: 1 without `at`.
func (g *Ground) Copies(force *scenario.Force) int { return 1 }

// Audience is a thing's own, narrowed by all that it is computed from.
func (g *Ground) Audience(thing *scenario.Named) scenario.Audience { return thing.Audience }

// Parts gives the names of a split area's parts. It reports nothing.
func (g *Ground) Parts(name decode.Text) (labels []string, of *scenario.Named, ok bool) { return }

// Locate finds the place that a table's row names.
func (g *Ground) Locate(at decode.Text, thing string) (*Spot, bool) { return nil, false }

// Layouts finds different legal layouts of some groups.
func (g *Ground) Layouts(groups []decode.Text, count int, stream *rng.Stream, thing string) (*Layouts, bool) {
	return nil, false
}

// For is a copy with no trace of what the reader may not see.
func (g *Ground) For(reader scenario.Reader) *Ground { return g }
