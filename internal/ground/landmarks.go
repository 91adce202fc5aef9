package ground

import (
	"kitgen/internal/geom"
	"kitgen/internal/scenario"
)

// heading is a compass point, as a step of -1, 0 or 1 east and north.
type heading struct{ east, north int }

var (
	allEdges   = []scenario.Edge{"north", "east", "south", "west"} // clockwise
	allCorners = []heading{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}     // in reading order
	headings   = map[scenario.Edge]heading{"north": {0, 1}, "east": {1, 0}, "south": {0, -1}, "west": {-1, 0}}
)

func (h heading) diagonal() bool { return h.east != 0 && h.north != 0 }

func (h heading) opposite() heading { return heading{-h.east, -h.north} }

// left is to the left of someone who stands at this edge and faces the table.
func (h heading) left() heading { return heading{h.north, -h.east} }

// outermost is the part of a box that lies furthest that way: a side or a corner.
func (h heading) outermost(b geom.Box) geom.Box { return h.cut(b, b.Max, b.Min) }

// cut keeps what lies east or north of one point, or west or south of the other, as the heading has it.
func (h heading) cut(b geom.Box, from, to geom.Point) geom.Box {
	if h.east > 0 {
		b.Min.X = from.X
	} else if h.east < 0 {
		b.Max.X = to.X
	}
	if h.north > 0 {
		b.Min.Y = from.Y
	} else if h.north < 0 {
		b.Max.Y = to.Y
	}
	return b
}

// border is the edge of the map that way. On a board it is the outermost hex of each row or column.
func (m *Map) border(h heading) Patch {
	if m.Grid == nil {
		side := h.outermost(m.Bounds)
		return open(geom.Line(0, side.Min, side.Max))
	}
	return m.hexes(m.Grid.Select(func(at geom.Hex) bool {
		if h.north != 0 {
			return at.Row == (1-h.north)/2*(m.Grid.Rows-1)
		}
		return at.Column == (1+h.east)/2*(m.Grid.RowLength(at.Row)-1)
	}))
}

func (m *Map) corner(h heading) Position {
	if m.Grid == nil {
		return Position{Point: h.outermost(m.Bounds).Min}
	}
	row := (1 - h.north) / 2 * (m.Grid.Rows - 1)
	return m.onHex(geom.Hex{Column: (1 + h.east) / 2 * (m.Grid.RowLength(row) - 1), Row: row})
}

// portion is a half or a quarter. A hex whose centre is on the dividing line lies in neither.
func (m *Map) portion(h heading) Patch {
	from := m.Bounds.Centre()
	to := from
	if m.Grid != nil {
		from, to = geom.Point{X: from.X + 1, Y: from.Y + 1}, geom.Point{X: to.X - 1, Y: to.Y - 1}
	}
	return m.box(h.cut(m.Bounds, from, to))
}

// midline is the line through the centre, midway between the edge that way and its opposite.
// On a board it is the hexes that the line runs through.
func (m *Map) midline(h heading) Patch {
	centre := m.Bounds.Centre()
	line := h.opposite().cut(h.cut(m.Bounds, centre, centre), centre, centre)
	if m.Grid == nil {
		return open(geom.Line(0, line.Min, line.Max))
	}
	return m.hexes(m.Grid.Select(func(at geom.Hex) bool {
		corners := m.Grid.Corners(at)
		b := geom.BoxAround(corners[:]...)
		if h.north != 0 {
			return b.Min.Y < centre.Y && centre.Y < b.Max.Y
		}
		return b.Min.X < centre.X && centre.X < b.Max.X
	}))
}
