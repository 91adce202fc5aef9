package check

import (
	"fmt"
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/ground"
	"kitgen/internal/spell"
)

var _ = register(&Rule{
	Name:    diag.CutOff,
	Summary: "Impassable terrain parts a side from a marker or from its enemy, or nobody can enter one of several maps.",
	Doc: "A side sets out from its zones and forces, and may use any passage that is open to it. Terrain with the trait `impassable` blocks it, " +
		"unless that terrain has `turns`; terrain with the trait `crossing` opens what lies under it.",
	Run: func(pass *Pass) {
		for _, barrier := range pass.Plan.Ground.Barriers() {
			reportBarrier(pass, barrier)
		}
		for _, m := range pass.Plan.Ground.Unentered() {
			pass.Report(m.Key.Span, "%s: nobody can enter this map", m.Key.Value).
				Hintf("Give it a zone, or add one of the `passages` that leads to it from a map where someone starts. Check any `side` and `one-way` on those that it has.")
		}
	},
})

func reportBarrier(pass *Pass, barrier ground.Barrier) {
	const mostNamed = 3
	m, first := barrier.Map, barrier.Terrain[0]
	what := "this impassable terrain"
	if others := barrier.Terrain[1:]; len(others) > 0 {
		var names []string
		for _, t := range others[:min(len(others), mostNamed)] {
			names = append(names, "`"+t.Key.Value+"`")
		}
		if len(others) > mostNamed {
			names = append(names, "more")
		}
		what += ", with " + spell.And(names) + ","
	}
	who := "those who deploy"
	if barrier.Sides[0] != ground.NoSide {
		who = pass.sideNames(barrier.Sides...)
	}
	var goal string
	switch {
	case barrier.Member != nil:
		goal = fmt.Sprintf("%s, at %s", barrier.Member.Name, m.TypedPosition(barrier.Member.Position))
	case barrier.Markers != nil:
		goal = fmt.Sprintf("everywhere that `%s` can be put", barrier.Markers.Key.Value)
	default:
		goal = pass.sideNames(barrier.Enemy)
	}
	finding := pass.Report(first.Key.Span, "%s: %s parts %s from %s", first.Key.Value, what, who, goal).
		Hintf("Leave a gap, or lay a bridge or a ford with `traits: [crossing]` right across it. If that is as you meant, add `allow: cut-off`.")
	if i := slices.IndexFunc(m.Terrain, func(t *ground.Terrain) bool { return !t.Crossing && (t.Kind == "bridge" || t.Kind == "ford") }); i >= 0 {
		finding.Hintf("`%s` opens the way only if it has `traits: [crossing]`.", m.Terrain[i].Key.Value)
	}
	finding.Other = barrier.Goal.Key.Span
}
