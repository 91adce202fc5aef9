package kit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"kitgen/internal/plan"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
	"kitgen/layout"
)

// Edition is a kit as one reader may see it.
type Edition struct {
	Reader   string // empty for the players; otherwise "umpire" or a side's name
	Suffix   string // goes after the file's name, as in NAME.umpire.pdf
	Document *layout.Document
}

const umpire = "umpire"

// readerName is empty for the players.
func readerName(p *plan.Plan, reader scenario.Reader) string {
	if i := slices.IndexFunc(p.Sides, func(side *plan.Side) bool { return scenario.Reader(side.Index) == reader }); i >= 0 {
		return p.Sides[i].Key.Value
	}
	if reader == scenario.Umpire {
		return umpire
	}
	return ""
}

// editionFor gives the edition of the reader of that name, or the players' if they have none of their own.
func editionFor(p *plan.Plan, name string) *plan.Plan {
	for _, reader := range p.Readers() {
		if spell.Same(readerName(p, reader), name) {
			return p.For(reader)
		}
	}
	return p.For(scenario.Players)
}

// newEdition keeps only letters and digits of a side's name for its file, so that no name can lead out of the folder.
func newEdition(reader string, document *layout.Document) Edition {
	const longest = 40
	edition := Edition{Reader: reader, Document: document}
	if reader == "" {
		return edition
	}
	words := strings.FieldsFunc(reader, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	name := []rune(strings.Join(words, "-"))
	edition.Suffix = "." + string(name[:min(len(name), longest)])
	if len(name) == 0 || reader != umpire && strings.EqualFold(string(name), umpire) {
		edition.Suffix = ".side"
	}
	return edition
}

// distinguish numbers the editions of sides whose names come to the same file name.
func distinguish(editions []Edition) {
	for i := range editions {
		for slices.ContainsFunc(editions[:i], func(e Edition) bool { return strings.EqualFold(e.Suffix, editions[i].Suffix) }) {
			editions[i].Suffix += fmt.Sprintf("-%d", i)
		}
	}
}
