package png

import (
	"math"

	"kitgen/internal/export"
	"kitgen/layout"
)

// tolerance is how far, in pixels, straight pieces may stray from the curve that they stand for.
const tolerance = 0.04

// polygon is closed, and has at least three corners.
type polygon []layout.Point

// polyline is one part of a path, in straight pieces. No point repeats the one before it.
type polyline struct {
	points []layout.Point
	closed bool
}

func (l *polyline) add(p layout.Point) {
	if len(l.points) == 0 || l.points[len(l.points)-1] != p {
		l.points = append(l.points, p)
	}
}

// outline is the inside of a path, in pixels.
func outline(path layout.Path, m layout.Matrix) []polygon {
	var shape []polygon
	for _, line := range flatten(path, tolerance/export.Stretch(m)) {
		if len(line.points) > 2 {
			shape = append(shape, line.points)
		}
	}
	return transform(shape, m)
}

func transform(shape []polygon, m layout.Matrix) []polygon {
	for _, poly := range shape {
		for i, p := range poly {
			poly[i] = m.Apply(p)
		}
	}
	return shape
}

func flatten(path layout.Path, stray float64) []polyline {
	var lines []polyline
	var start layout.Point
	drawing := false
	for _, s := range path {
		if s.Op == layout.MoveTo {
			start, drawing = s.To, false
			continue
		}
		if !drawing {
			lines, drawing = append(lines, polyline{points: append(make([]layout.Point, 0, 16), start)}), true
		}
		line := &lines[len(lines)-1]
		switch s.Op {
		case layout.LineTo:
			line.add(s.To)
		case layout.CurveTo:
			line.addCurve(s, stray)
		case layout.Close:
			line.add(start)
			line.closed, drawing = true, false
		}
	}
	return lines
}

// addCurve takes the number of pieces from Wang's formula.
func (l *polyline) addCurve(s layout.Segment, stray float64) {
	const mostPieces = 2000
	from := l.points[len(l.points)-1]
	bend := max(distance(s.C1, between(from, s.C2, 0.5)), distance(s.C2, between(s.C1, s.To, 0.5)))
	pieces := min(math.Ceil(math.Sqrt(1.5*bend/stray)), mostPieces)
	for i := 1.0; i < pieces; i++ {
		t := i / pieces
		a, b, c := between(from, s.C1, t), between(s.C1, s.C2, t), between(s.C2, s.To, t)
		l.add(between(between(a, b, t), between(b, c, t), t))
	}
	l.add(s.To)
}

// The conversions here stop the fused arithmetic by which some processors would round differently.

func between(a, b layout.Point, share float64) layout.Point {
	return step(a, layout.Point{X: b.X - a.X, Y: b.Y - a.Y}, share)
}

func step(from, direction layout.Point, times float64) layout.Point {
	return layout.Point{X: from.X + float64(direction.X*times), Y: from.Y + float64(direction.Y*times)}
}

func dot(a, b layout.Point) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func distance(a, b layout.Point) float64 {
	d := step(b, a, -1)
	return math.Sqrt(dot(d, d))
}
