package place

import (
	"math"
	"slices"

	"kitgen/internal/geom"
)

// mayJam compares the ground that all members but the last can deny with the ground that there is.
func (t *table) mayJam(run []marker) bool {
	k := t.kinds[run[len(run)-1].group]
	return len(k.links) > 0 || slices.ContainsFunc(k.areas, func(a *area) bool { return t.mayCover(run, a) })
}

// mayCover is false if the members before the last surely cannot cover an area.
func (t *table) mayCover(run []marker, a *area) bool {
	k := t.kinds[run[len(run)-1].group]
	denied := 0.0
	for _, m := range run[:len(run)-1] {
		for _, f := range k.apart[m.group] {
			if !f.bodies {
				denied += float64(4*f.half.X*f.half.Y) + float64(f.radius*(float64(4*(f.half.X+f.half.Y))+float64(math.Pi*f.radius)))
			}
		}
	}
	return denied >= a.Area() && (denied > 0 || a.Empty())
}

// shortJam tries to cover the area with fewer and fewer members.
func (t *table) shortJam(run []marker, jammed bool, e *effort) (shortest []marker) {
	start := startOf(run, len(run)-1)
	placed := len(run) - 1 - start
	if !jammed {
		placed++
	}
	for fewer := 1; placed > 0 && !e.spent(); {
		jam := t.jamAfter(run[:start+max(placed-fewer, 0)+1], e)
		switch {
		case jam != nil:
			shortest, placed = jam, len(jam)-1-start
			fewer = max(1, placed/8)
		case fewer > 1:
			fewer /= 2
		default:
			placed = 0
		}
	}
	if shortest == nil && jammed {
		shortest = run
	}
	return t.rounded(shortest, e)
}

// jamAfter seeks places for all but the last of the members that leave the last none.
func (t *table) jamAfter(members []marker, e *effort) []marker {
	const attempts = 6
	run, last := slices.Clone(members), len(members)-1
	for attempt := 0; attempt < attempts && !e.spent(); attempt++ {
		deal(run, startOf(run, last), attempt)
		if !t.mayCover(run, t.area(run[last])) {
			continue
		}
		if s := newSwarm(t, run[:last], e); s != nil && newCover(s, run).seek() {
			return run
		}
	}
	return nil
}

// rounded is the jam on whole or half units if it is still one there.
func (t *table) rounded(jam []marker, e *effort) []marker {
	last := len(jam) - 1
	for _, step := range []geom.Length{t.Unit, t.Unit / 2, t.Unit / 4} {
		if run := slices.Clone(jam); last > 0 && t.snapAll(run[:last], step, e) && t.free(run, last, false, e).Empty() {
			return run
		}
	}
	return jam
}

// cover steers a swarm so that its fences take in every spot of the next member's area.
type cover struct {
	*swarm
	whole   []marker // the swarm's run and the next member
	fences  []*fence // around each of the swarm; nil if it denies nothing
	samples []geom.Vec
	pulls   []geom.Vec
	weights []float64
	gap     geom.Vec // the sample that is farthest from being covered
}

func newCover(s *swarm, whole []marker) *cover {
	n, next := len(s.run), whole[len(s.run)]
	c := &cover{swarm: s, whole: whole, fences: make([]*fence, n), pulls: make([]geom.Vec, n), weights: make([]float64, n)}
	for i, m := range s.run {
		for _, f := range s.kinds[next.group].apart[m.group] {
			if !f.bodies && (c.fences[i] == nil || f.nearest() > c.fences[i].nearest()) {
				c.fences[i] = &f
			}
		}
	}
	a := s.area(next)
	c.samples = rimOf(a.Region, 24+6*n)
	inner := a.stock(anywhere)
	for _, p := range inner[:min(len(inner), 8+10*n)] {
		c.samples = append(c.samples, p.Vec())
	}
	s.e.spend(len(c.samples) * lookCost(a.Region))
	return c
}

// seek moves the swarm until the samples are covered, and then asks the exact
// geometry. Any gap that this shows becomes samples in its turn.
func (c *cover) seek() bool {
	for i := range c.run {
		c.rehouse(i, i, 6)
	}
	const patience = 10
	best, shakes := math.Inf(1), 2
	c.spare = 0.01
	for stalled := 0; !c.e.spent(); stalled++ {
		uncovered := c.attract()
		c.sweep()
		strain, _ := c.sweep()
		if uncovered == 0 && strain < 1 && c.land() {
			free := c.free(c.whole, len(c.run), false, c.e)
			if free.Empty() {
				return true
			}
			c.samples = append(c.samples, rimOf(free, 4)...)
			best = math.Inf(1)
		} else if total := uncovered + strain; total < 0.95*best {
			best, stalled = total, 0
		}
		if stalled > patience {
			if shakes--; shakes < 0 || len(c.run) == 0 {
				break
			}
			c.at[c.idlest()], best, stalled = c.gap, math.Inf(1), 0
		}
	}
	return false
}

// attract lets each sample that is not well covered pull at the nearest member. It gives the sum of what is lacking.
func (c *cover) attract() (lacking float64) {
	clear(c.pulls)
	clear(c.weights)
	widest := math.Inf(-1)
	for _, v := range c.samples {
		nearest, beyond := c.nearestTo(v)
		if nearest < 0 {
			continue
		}
		f := c.fences[nearest]
		if lacking += max(0, beyond+1); beyond > widest {
			c.gap, widest = v, beyond
		}
		if short := beyond + float64(f.nearest()*0.03); short > 0 {
			c.pulls[nearest] = c.pulls[nearest].Add(f.outwards(v.Sub(c.at[nearest])).Scale(short * short))
			c.weights[nearest] += short
		}
	}
	for i, weight := range c.weights {
		if weight > 0 {
			c.at[i] = c.at[i].Add(c.pulls[i].Scale(1.2 / weight))
		}
	}
	c.e.spend(len(c.samples) * (len(c.run) + 4))
	return lacking
}

func (c *cover) nearestTo(v geom.Vec) (nearest int, least float64) {
	nearest, least = -1, math.Inf(1)
	for i, f := range c.fences {
		if f == nil {
			continue
		}
		if step := v.Sub(c.at[i]); math.Abs(step.X)-f.half.X-f.radius < least {
			if beyond := f.beyond(step); beyond < least {
				nearest, least = i, beyond
			}
		}
	}
	return nearest, least
}

// idlest is a member that has little left to cover.
func (c *cover) idlest() int {
	idlest := c.e.IntN(len(c.run))
	for i, weight := range c.weights {
		if c.fences[i] != nil && weight < c.weights[idlest] {
			idlest = i
		}
	}
	return idlest
}
