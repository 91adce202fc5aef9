package tablemap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kitgen/internal/geom"
	"kitgen/internal/icon"
	"kitgen/internal/spell"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// annotate finds room for all of the map's lettering, the things with least choice first.
func (c *canvas) annotate() {
	if !c.detail.names {
		return
	}
	c.hexNames()
	for _, a := range c.scene.arrows {
		c.room.takeLine(c.all(a.through)...)
	}
	for _, t := range c.scene.terrain {
		if crosses(t.kind) && t.placed == nil && c.scene.board == nil {
			c.room.take(c.shapeOf(&t.patch).bounds)
		}
	}
	if c.detail.leaders {
		c.passageTags()
		c.pieceTags()
		c.radii()
		c.distances()
		c.rollBadges()
		c.extensionLines()
	}
	for _, t := range c.scene.terrain {
		if c.worthNaming(t) {
			c.nameArea(&t.area, c.figure().Coloured(theme.Readable(c.theme.Terrain(t.kind).Line)))
		}
	}
	for _, z := range c.scene.zones {
		c.nameZone(z)
	}
	for _, a := range c.scene.areas {
		style := c.figure().Coloured(theme.Readable(a.colour))
		style.Italic = true
		c.nameArea(a, style)
	}
	if c.detail.leaders {
		c.nameMarkers()
		for _, a := range c.scene.arrows {
			c.name(lineShape(c.all(a.through)...), a.title, c.plates(c.figure().Coloured(theme.Readable(a.colour)), a.turns, a.title)...)
		}
	}
}

// worthNaming leaves a board's lesser terrain to its symbols and the legend.
func (c *canvas) worthNaming(t *terrain) bool {
	if t.placed != nil || !c.detail.icons {
		return false
	}
	return c.scene.board == nil || t.kind == "" || len(t.hexes) >= 3 && joins[t.kind] == nil && !spell.Same(strings.TrimSuffix(t.title, "s"), strings.TrimSuffix(t.kindTitle, "s"))
}

// plate is lines of text on white, so that they can be read over hatching. Lines after the title's are a small note.
func (p *Painter) plate(style layout.Style, note string, title ...string) *layout.Frame {
	const pad = 2
	small := p.text(smallest).Coloured(style.Colour)
	f := layout.NewFrame(0, pad)
	for _, line := range title {
		f.W, f.H = max(f.W, style.Width(line)+2*pad), f.H+style.Size
	}
	if note != "" {
		f.W, f.H = max(f.W, small.Width(note)+2*pad), f.H+small.Size+0.5
	}
	f.Fill(layout.RoundedRect(rect{W: f.W, H: f.H}, 1.5), layout.White)
	y := pad / 2.0
	for _, line := range title {
		write(f, pt(f.W/2, y+style.Size/2), line, style)
		y += style.Size
	}
	write(f, pt(f.W/2, y+small.Size/2), note, small)
	return f
}

// wording makes one form of a label, when it is wanted.
type wording func() *layout.Frame

// plates gives the forms of some texts, the best first: each on one line, and then on two.
func (p *Painter) plates(style layout.Style, note string, texts ...string) []wording {
	var forms []wording
	for _, text := range texts {
		if text == "" {
			continue
		}
		forms = append(forms, func() *layout.Frame { return p.plate(style, note, text) })
		if first, second, ok := halves(text); ok {
			forms = append(forms, func() *layout.Frame { return p.plate(style, note, first, second) })
		}
	}
	return forms
}

// halves breaks a text at the space nearest its middle.
func halves(text string) (first, second string, ok bool) {
	best := -1
	for i, r := range text {
		if r == ' ' && (best < 0 || max(i, len(text)-i) < max(best, len(text)-best)) {
			best = i
		}
	}
	if best < 0 || len(text)-best < 4 {
		return "", "", false
	}
	return text[:best], text[best+1:], true
}

func (c *canvas) put(box rect, label *layout.Frame) {
	c.room.take(box)
	c.labels.Place(pt(box.X, box.Y), label)
}

// within puts a label on a shape's ground, if there is room. In a narrow upright shape a long one may read upwards.
func (c *canvas) within(s *shape, label *layout.Frame) bool {
	box, found := c.room.inside(s, label.Size)
	if seen := common(s.bounds, c.box); !found && seen.H > 2.5*seen.W && label.W > 30 {
		turned := layout.NewFrame(label.H, label.W)
		turned.Transformed(layout.Rotate(-90).Then(layout.Translate(0, label.W)), label)
		label = turned
		box, found = c.room.inside(s, label.Size)
	}
	if found {
		c.put(box, label)
	}
	return found
}

// beside puts a label next to one of some points, with a leader if it is not plain which thing it belongs to.
func (c *canvas) beside(anchors []point, label *layout.Frame, gap, reach float64) bool {
	box, anchor, found := c.room.near(anchors, label.Size, gap, reach, reach < 100)
	if !found {
		return false
	}
	if end := nearestIn(box, anchor); distance(anchor, end) > gap+1 {
		c.lines.Line(anchor, end, pen(c.ink(), 0.45))
		c.room.takeLine(anchor, end)
	}
	c.put(box, label)
	return true
}

// name labels a shape: on it if any form fits, or else beside it, or else by a letter that the legend explains.
func (c *canvas) name(s *shape, title string, forms ...wording) {
	anchors := c.room.anchors(s)
	if seen := common(s.bounds, c.box); len(anchors) == 0 && (len(s.rings) == 0 || seen.W < 1 || seen.H < 1) {
		return
	}
	for _, form := range forms {
		if label := form(); (mul(label.W, label.H) < s.size()*0.6 || !c.detail.leaders) && c.within(s, label) {
			return
		}
	}
	if c.sought++; !c.detail.leaders || c.sought > mostSought {
		return
	}
	for _, form := range forms {
		if c.beside(anchors[:min(len(anchors), 8)], form(), 3.5, 24) {
			return
		}
	}
	index := slices.Index(c.key, title)
	if index < 0 {
		index = len(c.key)
	}
	letter := c.keyLetter(index)
	if (c.within(s, letter) || c.beside(anchors[:min(len(anchors), 4)], letter, 2, 150)) && index == len(c.key) {
		c.key = append(c.key, title)
	}
}

// keyLetter is the boxed letter that stands for a name in the key.
func (p *Painter) keyLetter(index int) *layout.Frame {
	f := p.plate(p.figure(), "", strings.ToLower(geom.ColumnName(index)))
	f.Stroke(layout.RoundedRect(rect{W: f.W, H: f.H}, 1.5), pen(p.ink(), 0.5))
	return f
}

func (c *canvas) nameArea(a *area, style layout.Style) {
	for _, p := range a.patches() {
		c.name(c.shapeOf(p), p.title, c.plates(style, a.turns, p.title, p.short)...)
	}
}

func (c *canvas) nameZone(z *zone) {
	style, texts, note := c.capitals(c.theme.Sizes.Map, theme.Readable(z.colour)), []string{z.title}, z.turns
	if !c.detail.icons {
		style.Size = smallest
	}
	if len(z.parts) > 0 {
		c.nameArea(&z.area, style)
		return
	}
	s := c.shapeOf(&z.patch)
	if key := "map-deploys-here"; z.plain && c.detail.leaders {
		if len(s.rings) == 0 {
			key = "map-enters-here"
		}
		texts = []string{c.say(key, "side", z.title), z.title}
	} else if !z.plain && len(z.sides) == 1 && !strings.Contains(spell.Fold(z.title), spell.Fold(z.sides[0].title)) {
		note = strings.TrimSuffix(z.sides[0].title+" · "+note, " · ")
	}
	forms := c.plates(style, note, texts...)
	if len(s.rings) == 0 && c.beside(c.room.anchors(s), forms[0](), 9, 17) {
		return
	}
	c.name(s, z.title, append(forms, c.plates(style.Sized(smallest), note, z.title)...)...)
}

// nameMarkers writes the names of single markers, and labels too long for a symbol, where there is room.
// The legend has them all in any case.
func (c *canvas) nameMarkers() {
	const mostNamed = 40
	for i, p := range c.pins() {
		name := p.name
		if p.tag == "" || p.group.force && c.scene.board == nil {
			name = p.group.title
		}
		if size, _ := c.trueSize(p.group); name != "" && i < mostNamed {
			gap := max(iconSize, min(size.W, size.H))/2 + 3.5
			c.beside([]point{p.point}, c.plate(c.text(c.figure().Size-0.5).Bolded(), "", name), gap, gap+16)
		}
	}
}

// pieceTags numbers the pieces of terrain that the players place.
func (c *canvas) pieceTags() {
	for _, t := range c.scene.terrain {
		if t.placed == nil || c.scene.board != nil {
			continue
		}
		for _, m := range t.placed.members {
			if !c.shows(m.at) {
				continue
			}
			tag := c.plate(c.text(smallest).Bolded().Coloured(theme.Readable(t.placed.colour)), "", cmp.Or(m.tag, t.title))
			if box := around(c.at(m.at), tag.Size); c.room.free(box) {
				c.put(box, tag)
			} else {
				c.beside([]point{c.at(m.at)}, tag, 1, 40)
			}
		}
	}
}

// radius draws an arrow with its length on it, if there is room. Its start is hidden for some way, under a marker.
func (c *canvas) radius(from, to point, hidden float64, text string) bool {
	label, way, length := c.plate(c.figure(), "", text), heading(from, to), distance(from, to)
	if !holds(c.box, from) || !holds(c.box, to) || !c.room.open(from, to, hidden+3) {
		return false
	}
	half := min(label.W/2/math.Abs(way.X), label.H/2/math.Abs(way.Y))
	places := []float64{(hidden + length - headLength) / 2, length - headLength - half - 2, length + half + 1.5}
	if length-hidden < 2*half+headLength-1 {
		places = places[2:]
	}
	for _, far := range places {
		if box := around(step(from, way, far), label.Size); c.room.free(box) {
			c.lines.Line(from, step(to, way, -1), pen(c.ink(), 0.5))
			c.lines.Fill(arrowhead(nil, to, way, headLength), c.ink())
			c.put(box, label)
			c.room.takeLine(from, to)
			return true
		}
	}
	return false
}

// radii measures arcs from their centres. Where no arrow fits, the figure stands by the arc.
func (c *canvas) radii() {
	for _, arc := range c.measures.radii {
		centre, text := c.at(arc.Centre), c.units.Format(arc.Radius)
		start, sweep := angles(arc)
		var rim []point
		for _, share := range []float64{0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9} {
			degrees := start + mul(sweep, share)
			if arc.From == arc.To {
				degrees = mul(share, 360) + 135
			}
			if at := step(centre, bearing(degrees), c.length(arc.Radius)); holds(c.box, at) {
				rim = append(rim, at)
			}
		}
		hidden := 0.0
		if !c.room.clear(around(centre, layout.Size{})) {
			hidden = iconSize/2 + 2
		}
		if slices.ContainsFunc(rim, func(to point) bool { return c.radius(centre, to, hidden, text) }) {
			c.lines.Fill(layout.Circle(centre, 1.1), c.ink())
		} else {
			c.beside(rim, c.plate(c.figure(), "", c.say("map-radius", "length", text)), 1, 40)
		}
	}
}

// extensionLines joins each stop of a chain to the thing that it measures.
func (c *canvas) extensionLines() {
	var lines layout.Path
	for edge, chain := range c.measures.chains {
		m := margin{canvas: c, edge: compass(edge)}
		for _, s := range chain {
			if s.reach > 0 {
				lines = segment(lines, m.at(m.along(s.at), 0), m.at(m.along(s.at), -c.length(s.reach)))
			}
		}
	}
	c.lines.Stroke(lines, pen(c.theme.Colours.Soft, 0.35, 2.5, 1.2))
}

// mark puts a badge on a place or, failing that, as near it as may be.
func (c *canvas) mark(place *patch, badge *layout.Frame) {
	s := c.shapeOf(place)
	anchors, gap := c.room.anchors(s), 3.5
	if len(s.spots) > 0 {
		gap = iconSize/2 + 2.5
	}
	_ = c.within(s, badge) || c.beside(anchors, badge, gap, 40) || c.beside(anchors[:min(len(anchors), 2)], badge, gap, 200)
}

func (c *canvas) passageTags() {
	for _, end := range c.scene.ends {
		if end.place != nil {
			c.mark(end.place, c.passageBadge(end.tag, end.colour))
		}
	}
}

// passageBadge is the lettered archway that marks both ends of a passage.
func (p *Painter) passageBadge(tag string, colour layout.Colour) *layout.Frame {
	fill, text := p.theme.Band(colour)
	style := p.text(7.5).Bolded().Coloured(text)
	f := layout.NewFrame(max(10.5, style.Width(tag)+4), 12)
	arch := layout.Path{}.Move(pt(0, f.H)).Arc(pt(f.W/2, f.W/2), f.W/2, 180, 180).Line(pt(f.W, f.H)).Close()
	f.Draw(arch, cmp.Or(fill, layout.White), pen(colour, 0.8))
	write(f, pt(f.W/2, 6.8), tag, style)
	return f
}

func (c *canvas) rollBadges() {
	several := slices.ContainsFunc(c.scene.rolls, func(r roll) bool { return r.table != c.scene.rolls[0].table })
	for _, r := range c.scene.rolls {
		caption := r.side
		if several {
			caption = strings.TrimSuffix(r.table+" · "+r.side, " · ")
		}
		c.mark(r.place, c.rollBadge(r, caption))
	}
}

// rollBadge shows the outcomes that lead to a place, as dice where it can.
func (p *Painter) rollBadge(r roll, caption string) *layout.Frame {
	const die, pad = 11.0, 1.5
	colour := theme.Readable(r.colour)
	inner, style, x := &layout.Frame{}, p.capitals(smallest, colour), pad
	if caption != "" {
		x += inner.Label(pt(x+1, pad+die/2+style.CapHeight()/2), caption, style, layout.Left) + 3
	}
	for _, pips := range r.faces {
		inner.Place(pt(x, pad), icon.Die(pips, die, colour))
		x += die + pad
	}
	if style = p.text(9).Bolded().Coloured(colour); len(r.faces) == 0 {
		x += inner.Label(pt(x+2, pad+die/2+style.CapHeight()/2), r.shown, style, layout.Left) + 4 + pad
	}
	f := layout.NewFrame(x, die+2*pad)
	f.Draw(layout.RoundedRect(rect{W: f.W, H: f.H}, 3), p.theme.Tint(r.colour, 0.85), pen(colour, 0.6))
	f.Add(inner.Items...)
	return f
}
