package compose

import (
	"kitgen/internal/diag"
	"kitgen/internal/ground"
	"kitgen/internal/plan"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// MapSheet says which maps to draw alone, and how.
type MapSheet struct {
	Maps     []*ground.Map
	TrueSize bool
	Picture  bool // one page as large as the map; with TrueSize, the bare table
	Jams     bool
}

// Map sets maps without the rest of their kit.
func Map(p *plan.Plan, t *theme.Theme, o Options, sheet MapSheet) (*layout.Document, diag.List) {
	c := newComposer(p, t, o)
	c.maps.ShowJams = sheet.Jams
	document := describe(p.Heading)
	for _, m := range sheet.Maps {
		document.Pages = append(document.Pages, layout.Page{Frame: c.maps.Alone(m)})
	}
	return document, c.findings
}
