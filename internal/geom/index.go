package geom

import (
	"cmp"
	"slices"
)

// index is a tree of boxes over curves, for finding those near a place.
type index struct {
	curves  []curve
	extents []extent // of each curve
	order   []int32  // curves, arranged so that each node's are together
	nodes   []indexNode
}

type indexNode struct {
	extent
	from, to int32 // its part of order
	second   int32 // its second child, or 0 in a leaf; the first follows it
}

const leafSize = 6

func newIndex(curves []curve) index {
	x := index{curves: curves, order: make([]int32, len(curves)), nodes: make([]indexNode, 0, len(curves))}
	x.extents = make([]extent, len(curves))
	for i, c := range curves {
		x.order[i], x.extents[i] = int32(i), c.extent()
	}
	if len(curves) > 0 {
		x.build(0, int32(len(curves)))
	}
	return x
}

func (x *index) build(from, to int32) {
	part := x.order[from:to]
	box := x.extents[part[0]]
	for _, i := range part[1:] {
		box = box.with(x.extents[i])
	}
	at := len(x.nodes)
	x.nodes = append(x.nodes, indexNode{extent: box, from: from, to: to})
	if len(part) <= leafSize {
		return
	}
	axis := Vec{1, 0}
	if size := box.hi.Sub(box.lo); size.Y > size.X {
		axis = Vec{0, 1}
	}
	key := func(i int32) float64 { return x.curves[i].a.Add(x.curves[i].b).Dot(axis) }
	slices.SortFunc(part, func(i, j int32) int {
		return cmp.Or(cmp.Compare(key(i), key(j)), cmp.Compare(i, j))
	})
	x.build(from, (from+to)/2)
	x.nodes[at].second = int32(len(x.nodes))
	x.build((from+to)/2, to)
}

// find offers the curves whose boxes meet e, until one is accepted.
func (x *index) find(e extent, accept func(i int) bool) bool {
	return len(x.nodes) > 0 && x.findUnder(0, e, accept)
}

func (x *index) findUnder(at int32, e extent, accept func(int) bool) bool {
	n := &x.nodes[at]
	if !n.meets(e) {
		return false
	}
	if n.second != 0 {
		return x.findUnder(at+1, e, accept) || x.findUnder(n.second, e, accept)
	}
	for _, i := range x.order[n.from:n.to] {
		if x.extents[i].meets(e) && accept(int(i)) {
			return true
		}
	}
	return false
}

// search is the state of a hunt for the point nearest to v.
type search struct {
	v, best  Vec
	distance float64
	enough   float64
}

// nearest finds the nearest point to v within limit, or else gives v and limit.
// It settles for any point that is nearer than enough.
func (x *index) nearest(v Vec, enough, limit float64) (Vec, float64) {
	s := search{v: v, best: v, distance: limit, enough: enough}
	if len(x.nodes) > 0 {
		x.nearestUnder(0, &s)
	}
	return s.best, s.distance
}

func (x *index) nearestUnder(at int32, s *search) {
	n := &x.nodes[at]
	if n.second == 0 {
		for _, i := range x.order[n.from:n.to] {
			if x.extents[i].squaredDistance(s.v) >= s.distance*s.distance {
				continue
			}
			p := x.curves[i].nearest(s.v)
			if d := p.Distance(s.v); d < s.distance {
				s.best, s.distance = p, d
			}
		}
		return
	}
	near, far := at+1, n.second
	toNear, toFar := x.nodes[near].squaredDistance(s.v), x.nodes[far].squaredDistance(s.v)
	if toFar < toNear {
		near, far, toNear, toFar = far, near, toFar, toNear
	}
	if toNear < s.distance*s.distance {
		x.nearestUnder(near, s)
	}
	if s.distance >= s.enough && toFar < s.distance*s.distance {
		x.nearestUnder(far, s)
	}
}

// within reports whether some curve comes as near to v as reach.
func (x *index) within(v Vec, reach float64) bool {
	_, d := x.nearest(v, reach, reach+1)
	return d <= reach
}
