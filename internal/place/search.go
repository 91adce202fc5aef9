package place

import (
	"cmp"
	"math"
	"slices"

	"kitgen/internal/geom"
)

func (t *table) draw(run []marker, i int, g grain, e *effort) outcome {
	if t.drawFrom(t.area(run[i]).stock(g), run, i, e) {
		return found
	}
	a := t.area(run[i])
	if g >= anywhere && t.drawFrom(a.rim(), run, i, e) { // the last gaps are mostly there
		return found
	}
	if g < exact || cutCost(a.Region, i) > e.left {
		return unsure
	}
	free := t.free(run, i, false, e)
	if free.Empty() {
		return none
	}
	if t.kinds[run[i].group].Solid {
		free = t.free(run, i, true, e)
	}
	spots := rimOf(free, 16)
	e.Shuffle(len(spots), func(a, b int) { spots[a], spots[b] = spots[b], spots[a] })
	return t.settleOn(spots, run, i, e)
}

// drawFrom puts member i on a random one of the spots, which are in its area, if any is legal.
func (t *table) drawFrom(spots []geom.Point, run []marker, i int, e *effort) bool {
	const darts = 64
	if len(spots) == 0 {
		return false
	}
	for range darts {
		if run[i].at = spots[e.IntN(len(spots))]; t.blocker(run, i, e) == i && t.linked(run, i, e) {
			return true
		}
	}
	var chosen geom.Point
	legal, blocked, near := 0, geom.Vec{}, 0.0 // spots come in runs that one member blocks
	for _, p := range spots {
		if step := p.Vec().Sub(blocked); step.Dot(step) < near*near {
			continue
		}
		run[i].at = p
		if j := t.blocker(run, i, e); j < i {
			f := &t.kinds[run[i].group].apart[run[j].group][0]
			blocked, near = run[j].at.Vec(), max(0, f.nearest()-f.slack)
		} else if t.linked(run, i, e) {
			if legal++; e.IntN(legal) == 0 {
				chosen = p
			}
		}
	}
	e.spend(len(spots) / 2)
	run[i].at = chosen
	return legal > 0
}

// settleOn puts member i on or right beside the first of the spots that it can.
func (t *table) settleOn(spots []geom.Vec, run []marker, i int, e *effort) outcome {
	for _, v := range spots {
		if _, ok := settle(v, func(p geom.Point) bool { run[i].at = p; return t.legal(run, i, e) }); ok {
			return found
		}
	}
	return unsure
}

// search tries the cheap ways first. Darts suit a roomy area; lattices and
// corners find the exactly tight layouts; pushing finds nearly all the rest.
func (t *table) search(run []marker, e *effort) outcome {
	darts := anywhere
	if slices.ContainsFunc(run, func(m marker) bool { return len(t.kinds[m.group].links) > 0 }) {
		darts = exact // a link may leave only thin ground
	}
	for round := 0; !e.spent(); round++ {
		if e.spend(100*len(run) + 1); round > 0 {
			redeal(run, e)
		}
		if _, o := throw(t, run, darts, e.share(e.left/8+1)); o == found {
			return found
		}
		if round < 2 && t.onLattices(run, e.share(e.left/8)) {
			return found
		}
		if s := newSwarm(t, run, e.share(e.left/2+1)); s != nil && s.pack(round) {
			return found
		}
		if round < 8 && t.intoCorners(run, round, e.share(e.left/8)) {
			return found
		}
	}
	return unsure
}

// intoCorners puts each member as far as it will go in one direction.
func (t *table) intoCorners(run []marker, round int, e *effort) bool {
	down := geom.Vec{X: 1, Y: 1e-4}
	for range round {
		down = down.Left()
	}
	for i, m := range run {
		if !m.loose {
			continue
		}
		if round >= 4 && (i == 0 || run[i-1].group != m.group) {
			down = geom.Vec{X: e.spread(), Y: e.spread()}
		}
		if cutCost(t.area(m).Region, i)*(len(run)-i)/2 > e.left {
			return false
		}
		spots := rimOf(t.free(run, i, true, e), 16)
		slices.SortStableFunc(spots, func(v, w geom.Vec) int { return cmp.Compare(v.Dot(down), w.Dot(down)) })
		if t.settleOn(spots, run, i, e) != found {
			return false
		}
	}
	return allLegal(t, run, e)
}

// lattice is rows of points from the south-west corner of a box, perhaps with every other row shifted by half.
type lattice struct {
	along, across geom.Length
	shifted       bool
	upright       bool // the rows run north
}

// size is the length of a row in the box, and the breadth that rows fill.
func (l lattice) size(b geom.Box) (length, breadth geom.Length) {
	if l.upright {
		return b.Depth(), b.Width()
	}
	return b.Width(), b.Depth()
}

func (l lattice) count(b geom.Box) int {
	length, breadth := l.size(b)
	rows, even := breadth/l.across+1, length/l.along+1
	odd := even
	if l.shifted {
		odd = (length + l.along/2) / l.along
	}
	return int((rows+1)/2*even + rows/2*odd)
}

func (l lattice) points(b geom.Box) (points []geom.Point) {
	length, breadth := l.size(b)
	for row := geom.Length(0); row*l.across <= breadth; row++ {
		x := geom.Length(0)
		if l.shifted {
			x = row % 2 * l.along / 2
		}
		for ; x <= length; x += l.along {
			p := geom.Point{X: x, Y: row * l.across}
			if l.upright {
				p.X, p.Y = p.Y, p.X
			}
			points = append(points, geom.Point{X: b.Min.X + p.X, Y: b.Min.Y + p.Y})
		}
	}
	return points
}

// lattices is the square lattice that keeps to a fence, then the fullest few of those whose shifted rows just fill the box.
func lattices(f *fence, b geom.Box) []lattice {
	pitch := f.pitch().Point()
	if f.open {
		pitch = geom.Point{X: pitch.X + 1, Y: pitch.Y + 1}
	}
	square := lattice{along: max(pitch.X, 1), across: max(pitch.Y, 1)}
	if square.count(b) > 8*stockSize {
		return nil
	}
	var shifted []lattice
	d := square.along
	for _, upright := range []bool{false, true} {
		_, breadth := lattice{upright: upright}.size(b)
		for gaps := breadth/d + 1; f.half == (geom.Vec{}) && 2*(breadth/gaps) >= d; gaps++ {
			across := breadth / gaps
			along := 2 * geom.Length(math.Ceil(math.Sqrt(float64(d*d-across*across))))
			shifted = append(shifted, lattice{max(along, d+d%2), across, true, upright})
		}
	}
	slices.SortStableFunc(shifted, func(l, m lattice) int { return m.count(b) - l.count(b) })
	return append([]lattice{square}, shifted[:min(len(shifted), 4)]...)
}

// onLattices tries the last group on lattices over each side's area, and over all of them together.
func (t *table) onLattices(run []marker, e *effort) bool {
	if len(run) == 0 {
		return false
	}
	start := startOf(run, len(run)-1)
	k := t.kinds[run[start].group]
	f := k.widest(run[start].group)
	if _, o := throw(t, run[:start], anywhere, e); o != found || f == nil || !run[start].loose {
		return false
	}
	var corners []geom.Point
	for _, a := range k.areas {
		corners = append(corners, a.Bounds().Corners()...)
	}
	all := geom.BoxAround(corners...)
	for _, box := range []geom.Box{all, inset(all, 1)} { // the boundary itself may not be allowed
		for _, l := range lattices(f, box) {
			if points := l.points(box); len(points) >= len(run)-start && t.fillFrom(points, run, start, e) {
				return true
			}
		}
	}
	return false
}

func inset(b geom.Box, by geom.Length) geom.Box {
	x, y := min(by, b.Width()/2), min(by, b.Depth()/2)
	return geom.Box{Min: geom.Point{X: b.Min.X + x, Y: b.Min.Y + y}, Max: geom.Point{X: b.Max.X - x, Y: b.Max.Y - y}}
}

// fillFrom draws the members from start onwards from the points.
func (t *table) fillFrom(points []geom.Point, run []marker, start int, e *effort) bool {
	bySide := make([][]geom.Point, run[start].sides)
	for i := start; i < len(run); i++ {
		if side := run[i].side; bySide[side] == nil && !e.spent() {
			bySide[side] = slices.DeleteFunc(slices.Clone(points), func(p geom.Point) bool { return !t.area(run[i]).contains(p, e) })
		}
		if !t.drawFrom(bySide[run[i].side], run, i, e) {
			return false
		}
	}
	return true
}
