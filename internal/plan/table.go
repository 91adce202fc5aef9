package plan

import (
	"math/big"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/dice"
	"kitgen/internal/ground"
	"kitgen/internal/scenario"
)

// Die is a custom die.
type Die struct {
	*Thing
	Die *dice.Die
}

// TableKind is how a table's row is chosen.
type TableKind int

// The kinds of table.
const (
	Rolled   TableKind = iota // one roll picks one row
	RollEach                  // every row has a roll of its own
	Lookup                    // a score picks one row
)

// Table is a dice table with its odds.
type Table struct {
	*Thing
	TableKind TableKind
	Roll      *dice.Expr     // nil for a lookup
	Score     string         // what a lookup looks up, as printed
	Range     scenario.Range // a lookup's scores
	Rows      []*Row
	Also      []*Also
	Modifiers []Modifier
	Clamp     *Clamp // nil if totals are not clamped
	Phase     *Thing // nil if it has none
	Endless   bool   // no chain of rows from it ever stops

	// ByTurn is the runs of turns with the same odds. It is empty where the odds never change.
	ByTurn []TurnRun
	// Assumes is the variables, other than the turn, at the lowest values that the chances are for.
	Assumes []Setting

	// Reach is every total that can come up, in order, and RollSpan the line that makes them.
	Reach    []Total
	RollSpan diag.Span

	rollText decode.Text
	totals   map[dice.Value]int // their places in Reach
}

// Row is one result of a table.
type Row struct {
	Key       decode.Text    // as typed; in a plain list, the outcomes that it was given
	Outcomes  *dice.Outcomes // nil for Otherwise and Always
	Values    []dice.Value   // those of its outcomes that can come up, in order
	Otherwise bool
	Always    bool
	Text      *Text
	Then      *Table
	ThenSpan  diag.Span
	At        *ground.Spot
	Direction string     // a compass point such as "north-east", or "forward", "back", "left" or "right"
	Chance    *big.Rat   // with no modifier and each variable at its lowest; nil in a lookup
	ByTurn    []*big.Rat // one for each of the table's runs of turns
}

// Also is another reading of a table's throw.
type Also struct {
	Shown     string
	Text      *Text
	Chance    *big.Rat
	Span      diag.Span
	Reachable bool
	reading   *dice.Reading
}

// Modifier is a reason to add to a roll.
type Modifier struct {
	Reason string
	Number int
}

// Clamp is the ends that totals beyond them count as. An open-ended row leaves its end without one.
type Clamp struct {
	Low, High       int
	HasLow, HasHigh bool
}

// TurnRun is the turns From to To. Onward means that it lasts to the end of the game.
type TurnRun struct {
	From, To int
	Onward   bool
}

// Setting is one value of a variable.
type Setting struct {
	Name  string
	Value int
}

// Total is something that a table's roll can give, with the simplest way that it does.
type Total struct {
	Value     dice.Value
	Settings  []Setting  // those that differ from the lowest
	Modifiers []Modifier // those that must apply
	Rows      []*Row     // all that claim it: one, in a sound table

	weight, of *big.Int
}

// Ending is when the game is over.
type Ending struct {
	Text     *Text
	When     []*Text
	LastTurn int        // zero if there is none
	Roll     *dice.Expr // nil if there is none
	Needs    []Need
	Chances  []LastTurn // the turns that can be the last
	Beyond   *big.Rat   // the chance that the roll leaves the game going after those; nil if none
}

// Need is the outcomes of the ending roll that stop the game in some turns.
type Need struct {
	Turns       scenario.Range
	Outcomes    dice.Outcomes
	Span        diag.Span
	Unreachable bool
}

// LastTurn is the chance that the game ends with a turn.
type LastTurn struct {
	Turn   int
	Chance *big.Rat
}

// PrerollKind is what a pre-rolled sheet holds.
type PrerollKind int

// The kinds of pre-roll.
const (
	RollList PrerollKind = iota // Rolls, on a Table or bare
	RollGrid                    // Grid, by turn and column
	Layouts                     // Layouts
	Deal                        // Hands
)

// Preroll is a sheet made from the seed.
type Preroll struct {
	*Thing
	PrerollKind PrerollKind
	Table       *Table     // nil for bare rolls
	Roll        *dice.Expr // the table's, or its own
	Rolls       []*Result
	Columns     []string // of a grid; one empty name where `for` was not given
	Grid        []GridRow
	Until       *dice.Outcomes // those that stop a column; nil if none do
	Layouts     *ground.Layouts
	Deck        *Deck
	Hands       []Hand
	Each        int       // cards to a hand
	DealSpan    diag.Span // where the hands are named
}

// GridRow is one turn of a grid. A column that has stopped has a nil result.
type GridRow struct {
	Turn    int
	Results []*Result
}

// Result is one use of a table, or one bare roll. Chained tables follow in Steps, in the order rolled.
type Result struct{ Steps []Step }

// Step is one throw. A roll-each table has one for every row, or none for a row that always applies.
type Step struct {
	Table   *Table // nil for a bare roll
	Throw   dice.Throw
	Rolled  bool // false for a row that always applies
	Row     *Row // nil for a bare roll, or where a roll-each row was missed
	Also    []*Also
	Chained bool // an earlier step's row led here
}

// Hand is the cards dealt to one place or player.
type Hand struct {
	To    string
	Cards []*Card
}
