package place

import (
	"slices"

	"kitgen/internal/geom"
)

func twiceArea(ring []geom.Point) (sum float64) {
	origin := ring[0].Vec()
	for i := 2; i < len(ring); i++ {
		sum += ring[i-1].Vec().Sub(origin).Cross(ring[i].Vec().Sub(origin))
	}
	return sum
}

func diameter(hull []geom.Point) (longest float64) {
	if len(hull) > 512 { // too many pairs; the box's diagonal is no shorter
		b := geom.BoxAround(hull...)
		return b.Min.Vec().Distance(b.Max.Vec())
	}
	for i, p := range hull {
		for _, q := range hull[:i] {
			longest = max(longest, p.Vec().Distance(q.Vec()))
		}
	}
	return longest
}

// convexHull runs anticlockwise around the points, of which there is at least one.
func convexHull(points []geom.Point) []geom.Point {
	points = slices.Compact(westToEast(slices.Clone(points)))
	if len(points) < 3 {
		return points
	}
	var hull []geom.Point
	for range 2 {
		base := len(hull)
		for _, p := range points {
			for n := len(hull); n >= base+2 && twiceArea([]geom.Point{hull[n-2], hull[n-1], p}) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(points)
	}
	return hull
}

func lengthOf(path []geom.Point) (length float64) {
	for i := 1; i < len(path); i++ {
		length += path[i].Vec().Distance(path[i-1].Vec())
	}
	return length
}
