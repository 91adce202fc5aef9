package plan

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/dice"
	"kitgen/internal/geom"
	"kitgen/internal/spell"
)

// scope gives the names in an expression their meanings, and notes which things were used.
type scope struct {
	b      *builder
	inHand *Force // under a requirement's `each`
	used   []*Thing
}

func (b *builder) newScope(inHand *Force) *scope { return &scope{b: b, inHand: inHand} }

func isReported(problem *diag.Problem) bool { return problem == dice.Reported }

func (s *scope) parse(expression string) (*dice.Expr, *diag.Problem) {
	return dice.Parse(expression, s.callbacks())
}

func (s *scope) callbacks() dice.Scope {
	return dice.Scope{Die: s.die, Name: s.name, Units: s.b.Units, Count: s.count, Sum: s.sum, Candidates: s.b.candidates}
}

// expression parses one of a thing's scalars. The thing is as secret as anything that it uses.
func (b *builder) expression(text decode.Text, thing *Thing) *dice.Expr {
	scope := b.newScope(nil)
	expr, problem := scope.parse(text.Value)
	if problem != nil {
		b.problem(text, thing, problem)
		return nil
	}
	for _, used := range scope.used {
		thing.inherit(used)
		b.namings = append(b.namings, naming{thing, used})
	}
	return expr
}

func (s *scope) use(thing *Thing) {
	if !slices.Contains(s.used, thing) {
		s.used = append(s.used, thing)
	}
}

// byKey finds a thing by its key alone: in an expression a printed name or a kind would be a guess.
func (s *scope) byKey(name string, kind Kind) *Thing {
	for _, thing := range s.b.names.tiers[0][spell.Fold(name)] {
		if thing.Kind == kind {
			s.use(thing)
			return thing
		}
	}
	return nil
}

func (s *scope) die(name string) (*dice.Die, bool) {
	thing := s.byKey(name, KindDie)
	if thing == nil {
		return nil, false
	}
	return s.b.dice[thing].Die, true
}

func (s *scope) name(name string) (dice.Meaning, bool) {
	folded := spell.Fold(name)
	if thing := s.byKey(name, KindValue); thing != nil {
		value := s.b.values[thing]
		if _, isVariable := value.Variable(); thing.Broken {
			return dice.Meaning{Broken: true}, true
		} else if isVariable {
			return dice.Meaning{Variable: folded}, true
		}
		return s.b.meaning(value.Value.Value), true
	}
	if folded == TurnVariable && s.b.lastTurnUnknown() || folded == PlayersVariable && s.b.playersUnknown {
		return dice.Meaning{Broken: true}, true
	}
	return dice.Meaning{Variable: folded}, folded == TurnVariable || folded == PlayersVariable
}

// meaning reads a value or a stat as a number, a length or, failing those, a word.
func (b *builder) meaning(typed string) dice.Meaning {
	if number, ok := parseNumber(typed); ok {
		return dice.Meaning{Number: number}
	}
	quantity, problem := b.Units.Read(typed)
	if problem != nil {
		return dice.Meaning{Word: typed}
	}
	number, _ := new(big.Rat).SetString(strconv.FormatFloat(quantity.Number, 'f', -1, 64))
	if quantity.Ruler != "" {
		number, quantity.Unit = big.NewRat(int64(b.Units.Length(quantity)), int64(b.Units.Unit())), b.Units.Unit()
	}
	units := map[geom.Length]string{geom.Inch: `"`, geom.Foot: "ft", geom.MM: "mm", geom.CM: "cm", 100 * geom.CM: "m"}
	return dice.Meaning{Number: number, Unit: units[quantity.Unit]}
}

// parseNumber reads a signed decimal, and none of the other forms that big.Rat would take.
func parseNumber(typed string) (*big.Rat, bool) {
	const mostDigits = 18
	typed = strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(typed))
	if len(typed) > mostDigits || strings.Trim(strings.TrimLeft(typed, "+-"), "0123456789.") != "" {
		return nil, false
	}
	return new(big.Rat).SetString(typed)
}

var (
	countable     = []Kind{KindMarkers, KindTerrain, KindProfile}
	alsoCountable = []Kind{KindForce, KindDeck, KindArea, KindZone, KindSection}
)

func (s *scope) count(name string) (int, *diag.Problem) {
	tagged := s.b.tagged(strings.TrimSuffix(spell.Fold(name), " tag"))
	things := s.b.names.matches(name, countable...)
	if len(tagged) > 0 && len(things) > 0 {
		return 0, &diag.Problem{Rule: diag.UnknownName, Message: fmt.Sprintf("`%s` could mean 2 things", name),
			Hint: fmt.Sprintf("Write `%s tag` or `%[1]s %s`.", name, things[0].Kind)}
	}
	if len(tagged) > 0 {
		return s.countForces(func(force *Force) int { return ones(slices.Contains(tagged, force)) })
	}
	kinds := countable
	if len(things) == 0 && len(s.b.names.matches(name, alsoCountable...)) > 0 {
		kinds = alsoCountable
	}
	thing, problem := s.b.resolve(name, "marker group, terrain, tag or profile", kinds...)
	if problem != nil {
		if guess, ok := spell.Closest(name, s.b.tags()); ok {
			problem.Hint = fmt.Sprintf("Did you mean `%s`?", guess)
		}
		return 0, problem
	}
	return s.countThing(thing)
}

func (s *scope) countThing(thing *Thing) (int, *diag.Problem) {
	s.use(thing)
	switch {
	case thing.Broken:
		return 0, dice.Reported
	case thing.Kind == KindProfile:
		return s.countForces(func(force *Force) int { return force.count(thing) })
	case thing.Kind == KindForce:
		return s.countForces(func(force *Force) int { return ones(force.Thing == thing) * force.count(nil) })
	case thing.Kind == KindDeck && s.b.decks[thing] != nil:
		for _, card := range s.b.decks[thing].Cards {
			s.use(card.Thing)
		}
		return s.b.decks[thing].Size(), nil
	case thing.Kind == KindDeck:
		return 0, &diag.Problem{Rule: diag.BadValue, Message: "a deck cannot be counted in `place`", Hint: "Use a number, or one of the `values`."}
	}
	thing.Audience = thing.Audience.And(s.b.Ground.Audience(thing.source))
	if n, ok := s.b.Ground.Count(thing.source); ok {
		return n, nil
	}
	if s.b.findings.HasErrors() || !isSound(s.b.Ground) {
		return 0, dice.Reported
	}
	return 0, &diag.Problem{Rule: diag.BadValue, Message: fmt.Sprintf("`%s` has nothing to count here", thing.Key.Value),
		Hint: "`count` takes a marker group, terrain, a split area, a tag or a profile. In `place`, it must be written earlier."}
}

func ones(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// countForces adds up something over every copy of every force, or over the one in hand.
func (s *scope) countForces(in func(*Force) int) (int, *diag.Problem) {
	if s.inHand != nil {
		return in(s.inHand), nil
	}
	total := 0
	for _, force := range s.b.Forces {
		if force.Broken {
			return 0, dice.Reported
		}
		if n := in(force); n > 0 {
			s.use(force.Thing)
			total += n * s.b.Ground.Copies(force.Source)
		}
	}
	return total, nil
}

// sum gives the models of one force, or of all the forces of a tag, a side or the scenario.
func (s *scope) sum(name string) ([]dice.Models, *diag.Problem) {
	forces, single := s.b.Forces, false
	if name == "" && s.inHand != nil {
		forces, single = []*Force{s.inHand}, true
	} else if tagged := s.b.tagged(name); len(tagged) > 0 && len(s.b.names.matches(name, KindForce)) == 0 {
		forces = tagged
	} else if name != "" {
		kind := KindForce
		if len(s.b.names.matches(name, KindForce)) == 0 && len(s.b.names.matches(name, KindSide)) > 0 {
			kind = KindSide
		}
		thing, problem := s.b.resolve(name, "force", kind)
		if problem != nil {
			return nil, problem
		}
		forces = slices.DeleteFunc(slices.Clone(forces), func(f *Force) bool { return f.Thing != thing && (f.Side == nil || f.Side.Thing != thing) })
		single = kind == KindForce
	}
	var all []dice.Models
	for _, force := range forces {
		if force.Broken {
			return nil, dice.Reported
		}
		s.use(force.Thing)
		copies := 1
		if !single {
			copies = s.b.Ground.Copies(force.Source)
		}
		for _, models := range force.Models {
			all = append(all, s.b.profiles[models.Profile.Thing].models(models.Count*copies))
		}
	}
	return all, nil
}
