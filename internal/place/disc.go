package place

import (
	"math"

	"kitgen/internal/geom"
)

type disc struct {
	centre geom.Vec
	radius float64
}

// smallestDisc holds the points, which are in random order, and has those of rim on its boundary.
func smallestDisc(points, rim []geom.Vec) disc {
	d := discThrough(rim)
	for i := 0; i < len(points) && len(rim) < 3; i++ {
		if v := points[i]; v.Distance(d.centre) > d.radius+1 {
			d = smallestDisc(points[:i], append(rim, v))
		}
	}
	return d
}

func discThrough(rim []geom.Vec) disc {
	if len(rim) == 0 {
		return disc{radius: math.Inf(-1)}
	}
	centre := rim[0].Towards(rim[len(rim)-1], 0.5)
	if len(rim) == 3 {
		u, w := rim[1].Sub(rim[0]), rim[2].Sub(rim[0])
		if turn := u.Cross(w); turn != 0 {
			centre = rim[0].Add(w.Scale(u.Dot(u)).Sub(u.Scale(w.Dot(w))).Left().Scale(-0.5 / turn))
		}
	}
	return disc{centre, centre.Distance(rim[0])}
}
