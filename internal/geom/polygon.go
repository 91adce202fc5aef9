package geom

// Polygon is the ground inside the corners, which may run either way round. See CrossingEdges.
func Polygon(corners ...Point) *Region {
	ring := ringThrough(corners)
	if len(ring) < 3 || ringArea(ring) == 0 {
		return Line(0, corners...)
	}
	if ringArea(ring) < 0 {
		ring = reversed(ring)
	}
	return drawn(&shape{rings: [][]curve{ring}})
}

func ringThrough(corners []Point) []curve {
	points := vecs(corners)
	return sides(append(points, points[:min(1, len(points))]...))
}

// CrossingEdges finds two edges of a polygon that cross, touch or overlap,
// other than at a corner that they share. Edge i runs from corner i to the next.
func CrossingEdges(corners []Point) (i, j int, found bool) {
	var numbers []int // of the edges that have a length
	for n, p := range corners {
		if p != corners[(n+1)%len(corners)] {
			numbers = append(numbers, n)
		}
	}
	ring := ringThrough(corners)
	x := newIndex(ring)
	for i, c := range ring {
		j := len(ring)
		x.find(c.extent(), func(k int) bool {
			if k > i && k < j && clash(c, ring[k], k == i+1 || k-i == len(ring)-1) {
				j = k
			}
			return false
		})
		if j < len(ring) {
			return numbers[i], numbers[j], true
		}
	}
	return 0, 0, false
}

// clash reports whether two sides, whose boxes meet, have more in common than
// they should. Products of whole coordinates on a table are exact.
func clash(c, d curve, neighbours bool) bool {
	u, w := c.b.Sub(c.a), d.b.Sub(d.a)
	if neighbours {
		return u.Cross(w) == 0 && u.Dot(w) < 0
	}
	return u.Cross(d.a.Sub(c.a))*u.Cross(d.b.Sub(c.a)) <= 0 && w.Cross(c.a.Sub(d.a))*w.Cross(c.b.Sub(d.a)) <= 0
}
