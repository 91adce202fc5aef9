package compose

import (
	"kitgen/internal/diag"
	"kitgen/internal/plan"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// Book is one edition of a pack.
type Book struct {
	Front    *plan.Pack
	Reader   string // empty for the players; otherwise "umpire" or a side's name
	Chapters []Chapter
}

// Chapter is one scenario of a pack.
type Chapter struct {
	Plan   *plan.Plan   // an edition
	Theme  *theme.Theme // the pack's, with the scenario's words
	Anchor string       // what the pack's own links to it lead to
}

// Pack sets one edition of a pack.
func Pack(book Book, t *theme.Theme, o Options) (*layout.Document, diag.List) {
	document := describe(book.Front.Heading)
	var findings diag.List
	for _, chapter := range book.Chapters {
		kit, found := Kit(chapter.Plan, chapter.Theme, o)
		document.Pages, findings = append(document.Pages, kit.Pages...), append(findings, found...)
	}
	return document, findings
}
