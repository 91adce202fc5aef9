package place

import (
	"math"
	"slices"

	"kitgen/internal/rng"
)

// Layouts gives n layouts in which the chosen groups lie differently, or fewer
// if no more were found. Groups that they measure from stay as in Results,
// unless chosen too. Any other group has only its fixed members. Each call has
// an allowance of its own, so no call changes what another gives.
func (s *Solution[P]) Layouts(groups []int, n int, stream *rng.Stream) []Layout[P] {
	const patience = 12 // layouts in a row that are nothing new, before asking for less
	e := &effort{Stream: stream, left: 3 * layoutSteps}
	each := e.left / (max(n, 1) + patience)
	chain := s.ancestors(groups...)
	var kept [][]member[P]
	var layouts []Layout[P]
	for misses := 0; len(kept) < n && misses < 4*patience && !e.spent(); misses++ {
		run := s.arrange(chain, groups, [...]finish{polished, polished, plain, rough}[misses/patience], e.share(each))
		if !slices.ContainsFunc(kept, func(old []member[P]) bool { return s.alike(old, run, misses < patience, e) }) {
			kept, layouts, misses = append(kept, run), append(layouts, s.runs(run)), -1
		}
	}
	return layouts
}

// alike reports whether two runs put their groups on much the same spots, in whatever order.
// If fussy, half of the members that can move must be well away from the old spots.
func (s *Solution[P]) alike(a, b []member[P], fussy bool, e *effort) bool {
	loose, moved := 0, 0
	for _, m := range a {
		if !m.loose {
			continue
		}
		room, near, _ := s.space.scale(m.group)
		if fussy {
			near = max(near, room/6)
		}
		loose++
		e.spend(len(b))
		if !slices.ContainsFunc(b, func(old member[P]) bool {
			d, _ := s.space.between(m, old)
			return old.group == m.group && d < near
		}) {
			moved++
		}
	}
	return moved == 0 || fussy && 2*moved < loose
}

// finish is how much is asked of a layout. The less, the more layouts there are.
type finish int

const (
	polished finish = iota
	plain           // on round numbers, but not spread out
	rough           // off round numbers too, where the area is thin
)

// arrange lays out some groups afresh. Only the loose ones move, and they stay as they were if nothing else is found.
func (s *Solution[P]) arrange(groups, loose []int, f finish, e *effort) []member[P] {
	all := pick(s.layout, groups, loose)
	families := s.families(groups)
	for i, family := range families {
		share, old := e.share(e.left/(len(families)-i)), pick(all, family, loose)
		if f == polished {
			all = merge(all, s.bestOfFew(old, s.bystanders(slices.Concat(families[:i]...), all), share))
		} else {
			all = merge(all, s.scatter(old, f, share))
		}
	}
	return all
}

// bestOfFew scatters and polishes a run, and tries again while some member is plainly badly placed.
func (s *Solution[P]) bestOfFew(old, others []member[P], e *effort) (best []member[P]) {
	const tries, tolerable = 3, 1.3
	least, stop := math.Inf(1), max(0, e.left-allowance(len(old))/8)
	for try := 0; try == 0 || try < tries && least > tolerable && e.left > stop; try++ {
		run, fault := s.scatter(old, polished, e), 0.0
		for start := range run {
			if run[start].loose && startOf(run, start) == start {
				fault += newCritic(s.space, run, start, others, e).polish()
			}
		}
		if try == 0 || fault < least {
			best, least = run, fault
		}
	}
	return best
}

// bystanders is every fixed member, and the placed members of some groups.
func (s *Solution[P]) bystanders(groups []int, run []member[P]) []member[P] {
	others := pick(run, groups, nil)
	for g, group := range s.groups {
		for _, p := range group.fixed {
			others = append(others, member[P]{at: p, group: g})
		}
	}
	return others
}

// scatter is a new legal run on round numbers or, failing that, the old one tidied.
func (s *Solution[P]) scatter(old []member[P], f finish, e *effort) []member[P] {
	run, darts := slices.Clone(old), e.share(e.left/4)
	grains := []grain{whole, whole, whole, whole, half, half, ruled}
	if f == rough {
		grains = []grain{ruled, ruled, half, anywhere}
	}
	for _, g := range grains {
		if _, o := throw(s.space, run, g, darts); o == found {
			return run
		}
	}
	if s.space.search(run, e.share(min(e.left/2, allowance(len(run))/8))) != found {
		run = old
	}
	s.space.tidy(run, e.share(min(e.left/2, allowance(len(run))/4)))
	return run
}

// critic improves one group of a legal run by moving a member at a time. It
// stops well short of the best arrangement, which would be a rigid grid.
type critic[P any] struct {
	space      space[P]
	run        []member[P]
	start, end int // the group's part of the run
	others     []member[P]
	room, size float64
	sites      []float64   // of each member of the group
	homes      [][]float64 // from each of them to each side
	pulls      []pull      // of the whole group on each side
	e          *effort
}

// pull sums up how near a side is to some markers: to all of them alike, and to the nearest most.
type pull struct{ all, nearest float64 }

func newCritic[P any](sp space[P], run []member[P], start int, others []member[P], e *effort) *critic[P] {
	c := &critic[P]{space: sp, run: run, start: start, end: start, others: others, e: e}
	g := run[start].group
	c.room, _, c.size = sp.scale(g)
	for ; c.end < len(run) && run[c.end].group == g; c.end++ {
		site, homes := sp.site(run[c.end], nil, e)
		c.sites, c.homes = append(c.sites, site), append(c.homes, homes)
	}
	c.pulls = make([]pull, len(c.homes[0]))
	for _, homes := range c.homes {
		c.count(homes, 1)
	}
	for _, m := range others {
		if m.group == g {
			_, homes := sp.site(m, nil, e)
			c.count(homes, 1)
		}
	}
	return c
}

// count adds a member's distances to the pulls, or with a sign of -1 takes them out.
func (c *critic[P]) count(homes []float64, sign float64) {
	for side, d := range homes {
		nearness := max(0, 1-d/c.size)
		c.pulls[side].all += float64(sign * d)
		c.pulls[side].nearest += float64(sign * nearness * nearness * nearness * nearness * c.size / 2)
	}
}

// unfairness is how much nearer the best-off side is than the worst.
func (c *critic[P]) unfairness() float64 {
	if len(c.pulls) == 0 {
		return 0
	}
	lo, hi := c.pulls[0], c.pulls[0]
	for _, p := range c.pulls[1:] {
		lo = pull{min(lo.all, p.all), min(lo.nearest, p.nearest)}
		hi = pull{max(hi.all, p.all), max(hi.nearest, p.nearest)}
	}
	return (hi.all - lo.all + hi.nearest - lo.nearest) / c.room
}

// crowding is how badly member i sits with all the rest.
func (c *critic[P]) crowding(i int) (cost float64) {
	add := func(other member[P]) {
		d, fault := c.space.between(c.run[i], other)
		room, weight := c.room, 4.0
		if other.group != c.run[i].group {
			room, weight = c.room/2, 2
		}
		short := max(0, 1-d/room)
		cost += fault + float64(weight*short*short)
	}
	for j, other := range c.run {
		if j != i {
			add(other)
		}
	}
	for _, other := range c.others {
		add(other)
	}
	c.e.spend(3 * (len(c.run) + len(c.others)))
	return cost
}

// polish spreads the group out first, and minds the sides more and more as it goes. It gives the faults that are left.
func (c *critic[P]) polish() (fault float64) {
	const rounds, leaping, grave = 28, 5, 10
	var spare []float64
	for round := 0; round < rounds && !c.e.spent(); round++ {
		progress := float64(round) / rounds
		for i := c.start; i < c.end; i++ {
			spare = c.tryMove(i, round < leaping, 4*progress*progress, spare[:0])
			for extra := 0; extra < 12 && c.sites[i-c.start] > grave; extra++ {
				spare = c.tryMove(i, extra%2 == 0, 0, spare[:0])
			}
		}
	}
	for i := c.start; i < c.end; i++ {
		fault = max(fault, c.sites[i-c.start], c.crowding(i)/4)
	}
	return fault + c.unfairness()
}

// tryMove moves member i if the spot suggested is legal and better. It takes and returns a spare buffer.
func (c *critic[P]) tryMove(i int, far bool, fairness float64, spare []float64) []float64 {
	const leaps = 4 // most far spots are taken, and are quick to rule out
	m, n := &c.run[i], i-c.start
	from := m.at
	for try := 0; ; try++ {
		if m.at = c.space.suggest(*m, far, c.e); c.space.mayMove(c.run, i, c.e) {
			break
		}
		if m.at = from; !far || try == leaps {
			return spare
		}
	}
	to, crowding := m.at, c.crowding(i)
	m.at = from
	gain := c.sites[n] + c.crowding(i) + float64(fairness*c.unfairness()) - crowding
	if gain <= 0 { // even a perfect site would not make up for it
		return spare
	}
	moved := *m
	moved.at = to
	site, homes := c.space.site(moved, spare, c.e)
	c.count(c.homes[n], -1)
	c.count(homes, 1)
	if gain-site-float64(fairness*c.unfairness()) > 0 {
		m.at, c.sites[n] = to, site
		c.homes[n], homes = homes, c.homes[n]
	} else {
		c.count(homes, -1)
		c.count(c.homes[n], 1)
	}
	return homes
}
