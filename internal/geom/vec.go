package geom

import "math"

// Vec is a position or a step in micrometres, unrounded.
//
// Its methods give the same bits on every machine: each product is converted
// before it is added, which stops the compiler fusing the two, and none calls
// on trigonometry.
type Vec struct{ X, Y float64 }

// Vec is the point as a vector.
func (p Point) Vec() Vec { return Vec{float64(p.X), float64(p.Y)} }

// Point is the nearest point.
func (v Vec) Point() Point { return Point{round(v.X), round(v.Y)} }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale is v times k.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Dot is the scalar product.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Len is the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Distance is how far w is from v.
func (v Vec) Distance(w Vec) float64 { return v.Sub(w).Len() }

// Left is v turned a quarter anticlockwise.
func (v Vec) Left() Vec { return Vec{-v.Y, v.X} }

// Towards is the point a fraction t of the way from v to w.
func (v Vec) Towards(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Unit is v at length 1, or due east if v has no length.
func (v Vec) Unit() Vec {
	l := v.Len()
	if l == 0 {
		return Vec{1, 0}
	}
	return Vec{v.X / l, v.Y / l}
}

// angle is the turn in radians from v to w, which is at most a right angle either way.
func angle(v, w Vec) float64 {
	v, w = v.Unit(), w.Unit()
	const halvings = 4
	for range halvings {
		w = v.Add(w).Unit()
	}
	t := v.Cross(w) / v.Dot(w)
	sum := 0.0
	for n := 13.0; n > 0; n -= 2 { // the series for the arctangent
		sum = 1/n - float64(t*t*sum)
	}
	return float64(t * sum * (1 << halvings))
}
