package compose

import (
	"kitgen/internal/diag"
	"kitgen/internal/plan"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// Kit sets one edition of a plan. The theme already has the scenario's words.
func Kit(p *plan.Plan, t *theme.Theme, o Options) (*layout.Document, diag.List) {
	c := newComposer(p, t, o)
	document := describe(p.Heading)
	document.Keywords = joined(", ", p.Game.Plain(), p.Variant, c.edition())
	bodies := c.paginate(c.kept())
	for i, body := range bodies {
		number := c.words.Say("page-number", "page", i+1, "pages", len(bodies))
		document.Pages = append(document.Pages, layout.Page{Frame: c.page.framed(body, t, c.footer(), number)})
	}
	return document, c.findings
}

// describe starts a document with what a scenario or a pack says of itself.
func describe(h plan.Heading) *layout.Document {
	return &layout.Document{Title: h.Title, Subject: h.Subtitle.Plain(), Author: h.By.Plain(), Creator: "kitgen", Language: h.Language}
}
