package geom

import "slices"

// Bounds is the box around the board, with its south-west corner at the origin.
func (g Grid) Bounds() Box {
	length, lines := g.Columns, g.Rows
	if g.Flat {
		length, lines = lines, length
	}
	along, across := Length(2*length)*halfAcross, Length(3*lines+1)*halfSide
	if lines > 1 && !g.ShortRows {
		along += halfAcross
	}
	if g.Flat {
		return Box{Max: Point{across, along}}
	}
	return Box{Max: Point{along, across}}
}

// Centre is the middle of a hex.
func (g Grid) Centre(h Hex) Point {
	along, line := g.doubled(h)
	east, south := Length(along+1)*halfAcross, Length(3*line+2)*halfSide
	if g.Flat {
		east, south = south, east
	}
	return Point{east, g.Bounds().Max.Y - south}
}

// Corners gives a hex's corners, anticlockwise. Neighbours share theirs exactly.
func (g Grid) Corners(h Hex) (corners [6]Point) {
	const a, s = halfAcross, halfSide
	offsets := [6]Point{{a, -s}, {a, s}, {0, 2 * s}, {-a, s}, {-a, -s}, {0, -2 * s}}
	if g.Flat {
		offsets = [6]Point{{2 * s, 0}, {s, a}, {-s, a}, {-2 * s, 0}, {-s, -a}, {s, -a}}
	}
	centre := g.Centre(h)
	for i, offset := range offsets {
		corners[i] = Point{centre.X + offset.X, centre.Y + offset.Y}
	}
	return corners
}

// about is the hex whose centre p is, or else one close by. It may lie off the board.
func (g Grid) about(p Point) Hex {
	along, across := p.X, g.Bounds().Max.Y-p.Y
	if g.Flat {
		along, across = across, along
	}
	return g.undoubled(int(along/halfAcross)-1, int(across/halfSide-2)/3)
}

// Nearest lists the hexes whose centres are nearest to p, in reading order: several if p is on a side or a corner.
func (g Grid) Nearest(p Point) []Hex {
	var nearest []Hex
	least := Far
	about := g.about(p)
	about = Hex{max(0, min(about.Column, g.Columns-1)), max(0, min(about.Row, g.Rows-1))}
	for _, h := range g.Block(Hex{about.Column - 2, about.Row - 2}, Hex{about.Column + 2, about.Row + 2}) {
		switch d := g.Centre(h).Distance(p); {
		case d < least-Tolerance:
			nearest, least = []Hex{h}, d
		case d <= least+Tolerance:
			nearest = append(nearest, h)
		}
	}
	return nearest
}

// Flipped is where a hex lands when the board is turned or mirrored. It is false if that is not squarely on a hex.
func (g Grid) Flipped(h Hex, f Flip) (Hex, bool) {
	p := g.Centre(h).Flipped(f, g.Bounds())
	twin := g.about(p)
	return twin, g.Has(twin) && g.Centre(twin) == p
}

// Outline is the boundary of some hexes of the board, each listed once.
func (g Grid) Outline(hexes []Hex) Outline {
	inside := make(map[Hex]bool, len(hexes))
	for _, h := range hexes {
		inside[h] = true
	}
	var starts []Point
	next := map[Point]Point{} // three hexes meet at a corner, so the boundary leaves it one way only
	for _, h := range hexes {
		corners := g.Corners(h)
		for i, beyond := range g.Around(h) {
			if !inside[beyond] {
				starts, next[corners[i]] = append(starts, corners[i]), corners[(i+1)%6]
			}
		}
	}
	var outline Outline
	for _, from := range starts {
		var ring Path
		for to, ok := next[from]; ok; to, ok = next[from] {
			delete(next, from)
			ring, from = append(ring, Edge{From: from, To: to}), to
		}
		if len(ring) > 0 {
			outline.Rings = append(outline.Rings, slices.Clip(ring))
		}
	}
	return outline
}
