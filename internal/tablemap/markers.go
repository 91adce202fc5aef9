package tablemap

import (
	"cmp"
	"math"
	"slices"

	"kitgen/internal/geom"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// pin is a member at its place on the page.
type pin struct {
	group *group
	member
	point
	shared bool // it has moved over, to share a hex
}

func (c *canvas) pins() []pin {
	var pins []pin
	for _, g := range c.scene.groups {
		for _, m := range g.members {
			if c.shows(m.at) {
				pins = append(pins, pin{group: g, member: m, point: c.at(m.at)})
			}
		}
	}
	if c.scene.board != nil && c.hexAcross() >= leastNamedHex {
		shareHexes(pins)
	}
	return pins
}

// shareHexes sets two, three or four pins that are on one hex side by side in it.
func shareHexes(pins []pin) {
	const apart = plainSize + 1.5
	count, seen := map[geom.Hex]int{}, map[geom.Hex]int{}
	for _, p := range pins {
		count[p.hex]++
	}
	for i, p := range pins {
		if n, k := count[p.hex], seen[p.hex]; n > 1 && n <= 4 {
			inRow := min(2, n-k/2*2)
			offset := pt(float64(2*(k%2)-inRow+1)/2, float64(2*(k/2)-(n-1)/2)/2)
			pins[i].point, pins[i].shared, seen[p.hex] = step(p.point, offset, apart), true, k+1
		}
	}
}

// shows reports whether a point is in this strip. One on a cut is in the earlier strip only.
func (c *canvas) shows(p geom.Point) bool {
	return c.window.Contains(p) && !(c.cut(west) && p.X == c.window.Min.X) && !(c.cut(south) && p.Y == c.window.Min.Y)
}

// crowded reports whether so many markers are so close that their icons would push them out of place.
func crowded(pins []pin) bool {
	const mostIcons = 150
	if len(pins) > mostIcons {
		return true
	}
	close := 0
	for i, a := range pins {
		for _, b := range pins[:i] {
			if !a.shared && meet(around(a.point, square(iconSize+4)), around(b.point, square(iconSize+4))) {
				close++
				break
			}
		}
	}
	return close > 2 && close*5 > len(pins)
}

// trueSize is the room that a member takes at the map's scale, and its form.
func (c *canvas) trueSize(g *group) (layout.Size, form) {
	if g.size.Round {
		return square(c.length(g.size.Width)), disc
	}
	return layout.Size{W: c.length(g.size.Width), H: c.length(g.size.Depth)}, counter
}

// glyph is a pin's symbol: to scale if that can be read, and otherwise as large as there is room for.
func (c *canvas) glyph(p pin, plain bool) (made glyph, toScale bool) {
	size, outline := c.trueSize(p.group)
	if least := min(size.W, size.H); c.scene.board == nil && (least >= 9 && max(size.W, size.H) >= iconSize-2 || c.detail.exact && least > 0) {
		return c.fullGlyph(p.group, p.member, size, outline), true
	}
	if plain || p.shared {
		return c.plainGlyph(p.group, p.member), false
	}
	return c.usualGlyph(p.group, p.member), false
}

// markers paints every marker and force. One that would touch another leaves a dot and stands off on a leader.
func (c *canvas) markers() *layout.Frame {
	f, pins := &layout.Frame{}, c.pins()
	plain := !c.detail.icons || !c.detail.exact && (crowded(pins) || c.scene.board != nil && c.hexAcross() < iconSize+5)
	c.plain = c.plain || plain
	for _, p := range pins {
		c.room.take(p.dot())
	}
	var jostled []pin
	for _, p := range pins {
		g, toScale := c.glyph(p, plain)
		if c.detail.exact || c.room.clear(g.at(p.point).Inset(0.7, 0.7), p.dot()) {
			c.room.take(g.at(p.point))
			f.Place(p.point, g.Frame)
			continue
		}
		if size, outline := c.trueSize(p.group); toScale {
			c.lines.Draw(outline.path(around(p.point, size)), c.theme.Tint(p.colour, 0.55), pen(c.ink(), 0.6))
		}
		jostled = append(jostled, p)
	}
	// On a small map, a swarm of leaders would bury the ground and say less than the dots do.
	const mostOnSmall = 6
	c.moved = c.moved || len(jostled) > 0
	for _, p := range jostled {
		if c.detail.leaders || len(jostled) <= mostOnSmall {
			c.standOff(f, p)
		}
		f.Draw(layout.Circle(p.point, 1.5), theme.Readable(p.colour), pen(c.ink(), 0.4))
	}
	return f
}

func (p pin) dot() rect { return around(p.point, square(2)) }

// standOff puts a pin's symbol as near to its place as there is room, if there is any.
func (c *canvas) standOff(f *layout.Frame, p pin) {
	if c.sought++; c.sought > mostSought {
		return
	}
	g := c.plainGlyph(p.group, p.member).framed()
	box, _, found := c.room.near([]point{p.point}, g.Size, 4, 70, true)
	if !found {
		box, _, found = c.room.near([]point{p.point}, g.Size, 4, max(c.box.W, c.box.H), false)
	}
	if found {
		c.lines.Line(p.point, box.Centre(), pen(c.ink(), 0.45))
		c.room.takeLine(p.point, nearestIn(box, p.point))
		c.room.take(box)
		f.Place(pt(box.X, box.Y), g)
	}
}

// overhang is how far markers stick out past an edge.
func (c *canvas) overhang(edge compass) float64 {
	out := 0.0
	for _, p := range c.pins() {
		size, _ := c.trueSize(p.group)
		half := plainSize/2 + 1
		if c.detail.icons {
			half = [...]float64{iconSize/2 + 1, iconSize/2 + 3.5, iconSize/2 + 1, iconSize/2 + 6}[edge]
		}
		if c.scene.board == nil {
			half = max(half, [...]float64{size.H, size.W}[edge/2]/2+4*min(size.W/iconSize, 1))
		}
		out = max(out, half-[...]float64{p.Y, c.box.H - p.Y, p.X, c.box.W - p.X}[edge])
	}
	return out
}

// reach is the ground within a distance of a member, measured as its group is.
func (c *canvas) reach(g *group, m member, far geom.Length) *shape {
	if board := c.scene.board; board != nil {
		steps := int(far / geom.HexAcross)
		block := board.Block(geom.Hex{Column: m.hex.Column - steps, Row: m.hex.Row - steps}, geom.Hex{Column: m.hex.Column + steps, Row: m.hex.Row + steps})
		return c.shape(board.Outline(slices.DeleteFunc(block, func(h geom.Hex) bool { return board.Steps(h, m.hex) > steps })))
	}
	size, _ := c.trueSize(g)
	if !g.rim {
		size = layout.Size{}
	}
	box := around(c.at(m.at), size).Inset(-c.length(far), -c.length(far))
	if g.size.Round || !g.rim {
		return &shape{ground: layout.Circle(box.Centre(), box.W/2), bounds: box}
	}
	return &shape{ground: layout.RoundedRect(box, c.length(far)), bounds: box}
}

func ringPen(g *group, index int) layout.Stroke {
	return pen(theme.Readable(g.colour), 0.6, [...][]float64{nil, {3, 1.5}, {1, 1.5}}[index%3]...)
}

func (p *Painter) spacingPen() layout.Stroke { return roundPen(p.ink(), 0.8, 0.01, 2.2) }

// rings draws the distances that groups ask for around their members, and all of a jam's spacing.
func (c *canvas) rings(f *layout.Frame) {
	for _, g := range c.scene.placings() {
		if g.jammed && g.spacing > 0 {
			f.Stroke(c.around(g, g.spacing), pen(c.theme.Colours.Accent, 0.7))
		}
		for i, far := range g.rings {
			f.Stroke(c.around(g, far), ringPen(g, i))
		}
	}
}

func (c *canvas) around(g *group, far geom.Length) layout.Path {
	var path layout.Path
	for _, m := range g.members {
		path = append(path, c.reach(g, m, far).ground...)
	}
	return path
}

// distances measures each group's rings and spacing once, on the member that has most room for it.
func (c *canvas) distances() {
	if c.scene.board != nil {
		return
	}
	for _, g := range c.scene.placings() {
		for _, far := range g.rings {
			c.measureOnce(g, far)
		}
		if g.spacing > 0 && len(g.members) > 1 {
			if m, ok := c.measureOnce(g, g.spacing); ok && !g.jammed {
				clipped(c.lines, layout.RectPath(c.box), func(f *layout.Frame) { f.Stroke(c.reach(g, m, g.spacing).ground, c.spacingPen()) })
			}
		}
	}
}

func (c *canvas) measureOnce(g *group, far geom.Length) (member, bool) {
	if c.measured[measured{g, far}] {
		return member{}, false
	}
	members := slices.DeleteFunc(slices.Clone(g.members), func(m member) bool { return !c.shows(m.at) })
	spill := func(m member) float64 {
		box := c.reach(g, m, far).bounds
		seen := common(box, c.box)
		return math.Round(box.W - seen.W + box.H - seen.H)
	}
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(spill(a), spill(b)) })
	size, _ := c.trueSize(g)
	for _, m := range members[:min(len(members), 8)] {
		for _, degrees := range []float64{-90, 180, 90, 0, -45, -135, 135} {
			way, from := bearing(degrees), c.at(m.at)
			if g.rim && !g.size.Round && way.X*way.Y != 0 {
				continue
			}
			hidden := max(iconSize, size.W, size.H)/2 + 3
			if g.rim {
				from = pt(from.X+mul(way.X, size.W/2), from.Y+mul(way.Y, size.H/2))
				hidden -= distance(from, c.at(m.at))
			}
			if c.radius(from, step(from, way, c.length(far)), hidden, c.units.Format(far)) {
				c.measured[measured{g, far}] = true
				return m, true
			}
		}
	}
	return member{}, false
}

// measured is a distance of a group that some strip has shown.
type measured struct {
	group *group
	far   geom.Length
}
