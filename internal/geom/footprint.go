package geom

// Footprint is the ground that a piece covers: a rectangle square to the
// table, or if Round a circle whose diameter is Width. The zero value is a point.
type Footprint struct {
	Width, Depth Length
	Round        bool
}

// Parts gives the footprint as half a rectangle's width and depth, and a radius around that.
func (f Footprint) Parts() (half Vec, radius float64) {
	if f.Round {
		return Vec{}, float64(f.Width / 2)
	}
	return Point{f.Width / 2, f.Depth / 2}.Vec(), 0
}

// At is the ground covered when the footprint's middle is at p.
func (f Footprint) At(p Point) *Region { return Points(p).Grown(f) }

// Bounds is the box around the footprint when its middle is at p.
func (f Footprint) Bounds(p Point) Box {
	return Box{Point{p.X - f.Width/2, p.Y - f.Depth/2}, Point{p.X + f.Width/2, p.Y + f.Depth/2}}
}

// Inside is where the footprint's middle may be if all of it lies in the box.
func (f Footprint) Inside(b Box) *Region {
	half, radius := f.Parts()
	by := half.Add(Vec{radius, radius})
	inner := Box{b.Min.Vec().Add(by).Point(), b.Max.Vec().Sub(by).Point()}
	if inner.Width() < 0 || inner.Depth() < 0 {
		return Union()
	}
	return Rect(inner)
}

// Gap is the distance in micrometres from the rim of f at p to the rim of g at q, or 0 if they meet.
func (f Footprint) Gap(p Point, g Footprint, q Point) float64 {
	fh, fr := f.Parts()
	gh, gr := g.Parts()
	half, step := fh.Add(gh), p.Vec().Sub(q.Vec())
	return max(0, step.Distance(extent{half.Scale(-1), half}.clamp(step))-fr-gr)
}
