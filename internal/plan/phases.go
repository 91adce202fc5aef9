package plan

import (
	"slices"
	"strings"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
)

// slot is a phase with the one that it is placed by.
type slot struct {
	thing         *Thing
	after, before *Thing
	at            decode.Text
	followers     []*slot // those that say they come after this one, in the order written
	leaders       []*slot
}

func (s *slot) anchor() *Thing {
	if s.after != nil {
		return s.after
	}
	return s.before
}

// readPhases puts the phases in order: as written, but for those that say where they go.
func (b *builder) readPhases() {
	var slots []*slot
	byThing := map[*Thing]*slot{}
	for _, written := range b.scenario.Turn {
		s := &slot{thing: b.thing(written)}
		if written.Before.Given() {
			s.before, s.at = b.find(written.Before, part(written.Key.Value), KindPhase), written.Before
		}
		if written.After.Given() {
			s.after, s.at = b.find(written.After, part(written.Key.Value), KindPhase), written.After
		}
		slots, byThing[s.thing] = append(slots, s), s
	}
	for _, s := range slots {
		b.breakCircle(s, byThing)
	}
	for _, s := range slots {
		if anchor := byThing[s.anchor()]; s.after != nil {
			anchor.followers = append(anchor.followers, s)
		} else if s.before != nil {
			anchor.leaders = append(anchor.leaders, s)
		}
	}
	for _, s := range slots {
		if s.anchor() == nil {
			b.addPhases(s)
		}
	}
	position := func(t *Thing) int { return slices.IndexFunc(b.Phases, func(p *Phase) bool { return p.Thing == t }) }
	for _, s := range slots {
		if s.after != nil && s.before != nil && position(s.before) <= position(s.thing) {
			b.fail(part(s.thing.Key.Value), diag.BadValue, s.at.Span, "it cannot come both after `%s` and before `%s`", s.after.Key.Value, s.before.Key.Value).
				Hintf("Keep one of `after` and `before`.")
		}
	}
}

// breakCircle reports a phase that is placed by itself, and lets it stand where it was written.
func (b *builder) breakCircle(start *slot, byThing map[*Thing]*slot) {
	names := []string{start.thing.Key.Value}
	for s := start; s.anchor() != nil && len(names) <= len(byThing); {
		s = byThing[s.anchor()]
		if names = append(names, s.thing.Key.Value); s != start {
			continue
		}
		// "A before B" and "B after A" agree, so they are no circle.
		other := byThing[start.anchor()]
		if agree := len(names) == 3 && (start.after == nil) != (other.after == nil); !agree {
			b.fail(part(names[0]), diag.Circular, start.at.Span, "its place in the turn depends on itself: %s", strings.Join(names, ", then ")).
				Hintf("Remove `after` or `before` from one of them.")
		}
		start.after, start.before = nil, nil
		return
	}
}

func (b *builder) addPhases(s *slot) {
	for _, leader := range s.leaders {
		b.addPhases(leader)
	}
	b.Phases = append(b.Phases, &Phase{Thing: s.thing})
	for _, follower := range s.followers {
		b.addPhases(follower)
	}
}
