package geom

// extent is a Box, unrounded.
type extent struct{ lo, hi Vec }

func extentOf(a, b Vec) extent {
	if a.X > b.X {
		a.X, b.X = b.X, a.X
	}
	if a.Y > b.Y {
		a.Y, b.Y = b.Y, a.Y
	}
	return extent{a, b}
}

func (e extent) with(f extent) extent {
	return extent{Vec{min(e.lo.X, f.lo.X), min(e.lo.Y, f.lo.Y)}, Vec{max(e.hi.X, f.hi.X), max(e.hi.Y, f.hi.Y)}}
}

func (e extent) grown(by float64) extent { return extent{e.lo.Sub(Vec{by, by}), e.hi.Add(Vec{by, by})} }

func (e extent) meets(f extent) bool {
	return e.lo.X <= f.hi.X && f.lo.X <= e.hi.X && e.lo.Y <= f.hi.Y && f.lo.Y <= e.hi.Y
}

func (e extent) holds(v Vec) bool { return e.meets(extent{v, v}) }

func (e extent) clamp(v Vec) Vec { return Vec{clamp(v.X, e.lo.X, e.hi.X), clamp(v.Y, e.lo.Y, e.hi.Y)} }

func (e extent) corners() [4]Vec { return [4]Vec{e.lo, {e.hi.X, e.lo.Y}, e.hi, {e.lo.X, e.hi.Y}} }

// squaredDistance is the square of the distance from v to the nearest part of e.
func (e extent) squaredDistance(v Vec) float64 {
	d := v.Sub(e.clamp(v))
	return d.Dot(d)
}

func clamp(x, lo, hi float64) float64 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

func (e extent) sides() []curve {
	c := e.corners()
	return sides([]Vec{c[0], c[1], c[2], c[3], c[0]})
}
