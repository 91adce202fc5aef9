package diag

import "slices"

// Rule is the name of a kind of finding. Scripts depend on these names.
type Rule string

// The errors.
const (
	Syntax              Rule = "syntax"
	UnknownKey          Rule = "unknown-key"
	DuplicateKey        Rule = "duplicate-key"
	MissingKey          Rule = "missing-key"
	BadValue            Rule = "bad-value"
	MissingFile         Rule = "missing-file"
	Limit               Rule = "limit"
	UnknownName         Rule = "unknown-name"
	Circular            Rule = "circular"
	TableGap            Rule = "table-gap"
	TableOverlap        Rule = "table-overlap"
	TableUnreachable    Rule = "table-unreachable"
	TableLoop           Rule = "table-loop"
	OffTable            Rule = "off-table"
	EmptyArea           Rule = "empty-area"
	MarkerMisplaced     Rule = "marker-misplaced"
	PlacementImpossible Rule = "placement-impossible"
	Asymmetry           Rule = "asymmetry"
	TurnOutOfRange      Rule = "turn-out-of-range"
	Requirement         Rule = "requirement"
	DeckShort           Rule = "deck-short"
	SecretLeak          Rule = "secret-leak"
	Overflow            Rule = "overflow"
)

// The warnings.
const (
	PlacementJam       Rule = "placement-jam"
	PlacementUndecided Rule = "placement-undecided"
	ZoneOverlap        Rule = "zone-overlap"
	CutOff             Rule = "cut-off"
	TableSpill         Rule = "table-spill"
	NoEnding           Rule = "no-ending"
	NoVictory          Rule = "no-victory"
	UnitMismatch       Rule = "unit-mismatch"
	RepeatedText       Rule = "repeated-text"
	CutText            Rule = "cut-text"
	MissingGlyph       Rule = "missing-glyph"
	LowResolution      Rule = "low-resolution"
)

// Errors lists the rules that stop a build, in the manual's order.
var Errors = []Rule{
	Syntax, UnknownKey, DuplicateKey, MissingKey, BadValue, MissingFile, Limit, UnknownName, Circular,
	TableGap, TableOverlap, TableUnreachable, TableLoop, OffTable, EmptyArea, MarkerMisplaced,
	PlacementImpossible, Asymmetry, TurnOutOfRange, Requirement, DeckShort, SecretLeak, Overflow,
}

// Warnings lists the rules that `allow` can keep quiet, in the manual's order.
var Warnings = []Rule{
	PlacementJam, PlacementUndecided, ZoneOverlap, CutOff, TableSpill, NoEnding, NoVictory,
	UnitMismatch, RepeatedText, CutText, MissingGlyph, LowResolution,
}

// IsWarning reports whether findings of this rule let a build go on.
func (r Rule) IsWarning() bool { return slices.Contains(Warnings, r) }

// Severity is "error" or "warning".
func (r Rule) Severity() string {
	if r.IsWarning() {
		return "warning"
	}
	return "error"
}
