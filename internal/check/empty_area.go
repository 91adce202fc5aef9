package check

import (
	"kitgen/internal/diag"
	"kitgen/internal/ground"
	"kitgen/internal/spell"
)

var _ = register(&Rule{
	Name:    diag.EmptyArea,
	Summary: "An area has no point in it.",
	Doc: "Every phrase of an area must hold at once. To have the ground of one phrase and of another as well, list them under `either`. " +
		"A line or a single point is not empty.",
	Run: func(pass *Pass) {
		for _, fault := range pass.Plan.Ground.Faults.Empty {
			finding := pass.Report(fault.At, "%s: it has no ground, since %s", fault.Thing, pass.whyEmpty(fault, "of its shape"))
			if finding.Hintf("Check the distance against the size of the table."); len(fault.Phrases) > 1 {
				finding.Hintf("All of its phrases must hold at once. Loosen one or, to have the ground of each, list them under `either`.")
			} else if fault.Shaped {
				finding.Hintf("`where` narrows a shape, and adds nothing to it. Move the shape, or change the phrase.")
			}
		}
	},
})

// whyEmpty words the phrases that leave no ground. Shape says what else narrows it, if that matters.
func (p *Pass) whyEmpty(fault ground.EmptyArea, shape string) string {
	var phrases []string
	for _, phrase := range fault.Phrases {
		phrases = append(phrases, "`"+phrase.Value+"`")
	}
	if !fault.Shaped {
		shape = "on the table"
	}
	why := "no point " + shape + " is "
	if len(phrases) == 2 {
		why += "both "
	}
	if why += spell.And(phrases); len(phrases) == 0 {
		why = "there is no point " + shape
	}
	if fault.Side != ground.NoSide {
		why += " for " + p.sideNames(fault.Side)
	}
	return why
}

// sideNames words some sides, by index.
func (p *Pass) sideNames(sides ...int) string {
	var names []string
	for _, side := range sides {
		names = append(names, p.Plan.Sides[side].Key.Value)
	}
	return spell.And(names)
}
