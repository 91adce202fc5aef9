package tablemap

import (
	"cmp"
	"slices"
	"strings"

	"kitgen/internal/geom"
	"kitgen/internal/ground"
	"kitgen/internal/theme"
	"kitgen/layout"
)

const (
	partGap = layout.Space(7)
	noBreak = "\u00a0"
)

// fromEdges gives a point's distances from its nearest edges, each with that edge's initial.
func (p *Painter) fromEdges(at geom.Point, table geom.Box, format func(geom.Length) string) (level, upright string) {
	nearer := func(at, whole geom.Length, low, high compass) string {
		if whole-at < at-hairline {
			at, low = whole-at, high
		}
		return format(at) + noBreak + p.say("map-"+compassNames[low]+"-initial")
	}
	return nearer(at.X, table.Max.X, west, east), nearer(at.Y, table.Max.Y, south, north)
}

// point is a position as one unbroken phrase.
func (l *legend) point(at geom.Point) string {
	level, upright := l.fromEdges(at, l.scene.table, l.units.Format)
	return level + noBreak + upright
}

func (l *legend) points(all []geom.Point) string {
	texts := make([]string, len(all))
	for i, at := range all {
		texts[i] = l.point(at)
	}
	return strings.Join(texts, "; ")
}

// locate lists where everything goes that the map's own figures do not say.
func (l *legend) locate() {
	if l.scene.board != nil {
		return
	}
	if groups := slices.DeleteFunc(l.scene.placings(), func(g *group) bool { return len(g.members) == 0 }); len(groups) > 0 {
		l.positions = append(l.positions, partGap, l.markerTable(groups))
	}
	var described layout.Stack
	for _, t := range l.scene.terrain {
		if t.placed == nil {
			described = append(described, l.titled(t.title, l.describe(&t.patch, t.shapes)))
		}
	}
	for _, p := range l.remarks.listed {
		described = append(described, l.titled(p.title, l.describe(p, nil)))
	}
	for _, a := range l.scene.arrows {
		described = append(described, l.titled(a.title, l.say("map-through", "points", l.points(a.through))))
	}
	if len(l.positions)+len(described) > 0 {
		note := layout.Words(sentences(l.say("map-from-edges"), l.measureNote()), l.noteStyle())
		l.positions = append(l.positions, layout.Space(4), layout.Keep{Body: note})
	}
	for i, block := range described {
		l.positions = append(l.positions, [...]layout.Space{partGap - 2, 2}[min(i, 1)], block)
	}
}

func (p *Painter) noteStyle() layout.Style {
	style := p.legendStyle().Coloured(p.theme.Colours.Soft)
	return style.Sized(max(smallest, style.Size-0.6))
}

// measureNote says what part of a marker the figures run to, and what part its rules do.
func (l *legend) measureNote() string {
	var rims []string
	some := false
	for _, g := range l.scene.placings() {
		if some = some || len(g.members) > 0; g.rim {
			rims = append(rims, g.title)
		}
	}
	var notes []string
	if some {
		notes = append(notes, l.say("map-to-centres"))
	}
	if len(rims) > 0 {
		notes = append(notes, l.say("map-from-rims", "names", l.theme.Words.And(rims)))
	}
	if l.remarks.moved {
		notes = append(notes, l.say("map-dots"))
	}
	return sentences(notes...)
}

// alone reports whether the group's own name serves for each member.
func (g *group) alone() bool { return g.force || len(g.members) == 1 && g.members[0].tag == "" }

func (l *legend) groupRow(g *group) layout.Row {
	return layout.Row{Wide: true, Cells: []layout.Block{layout.Words(g.title, l.legendStyle().Bolded().Coloured(theme.Readable(g.colour)))}}
}

func (l *legend) markerRows(groups []*group) []layout.Row {
	style := l.legendStyle()
	var rows []layout.Row
	for _, g := range groups {
		if len(groups) > 1 && !g.alone() {
			rows = append(rows, l.groupRow(g))
		}
		for _, m := range g.members {
			name := l.groupRow(g).Cells[0]
			if !g.alone() {
				name = layout.Words(strings.TrimSpace(m.tag+" "+m.name), style.Bolded())
			}
			level, upright := l.fromEdges(m.at, l.scene.table, l.units.Format)
			rows = append(rows, layout.Row{Cells: []layout.Block{name, layout.Words(level, style), layout.Words(upright, style)}})
		}
	}
	return rows
}

func (l *legend) markerTable(groups []*group) layout.Block {
	rows, title := l.markerRows(groups), l.say("map-position")
	if len(groups) == 1 && len(rows) > 1 && l.capitals(smallest, l.ink()).Width(groups[0].title) < leastColumn/3 {
		title = groups[0].title
	} else if len(groups) == 1 && !groups[0].alone() {
		rows = slices.Insert(rows, 0, l.groupRow(groups[0]))
	}
	fill, text := l.theme.Band(l.theme.Colours.Band)
	head := l.capitals(smallest, text)
	pair := func(a, b compass) layout.Block {
		return layout.Words(l.say("map-"+compassNames[a]+"-initial")+"/"+l.say("map-"+compassNames[b]+"-initial"), head)
	}
	table := layout.Table{
		Columns: []layout.Column{{Flex: 1}, {Align: layout.Right}, {Align: layout.Right}},
		Header:  []layout.Block{layout.Words(title, head), pair(west, east), pair(south, north)},
		Rows:    rows, Padding: layout.Pad(3.5, 1.4), HeaderFill: fill, Zebra: l.theme.Colours.Wash, Rule: pen(l.theme.Colours.Hair, 0.3),
	}
	if len(rows) <= 8 {
		return layout.Keep{Body: table}
	}
	return table
}

// describe gives a shape in words: as it was written if that is one line, or else from its outline.
func (l *legend) describe(p *patch, written []ground.Shape) string {
	var texts []string
	if len(written) > 0 && !slices.ContainsFunc(written, func(s ground.Shape) bool { return s.Kind != ground.Line && s.Kind != ground.Circle }) {
		for _, s := range written {
			texts = append(texts, l.describeWritten(s))
		}
		return sentences(texts...)
	}
	for _, ring := range p.outline.Rings {
		texts = append(texts, l.describeRun(ring, "map-corners"))
	}
	for _, line := range p.outline.Lines {
		texts = append(texts, l.describeRun(line, "map-through"))
	}
	if len(p.outline.Points) > 0 {
		texts = append(texts, l.say("map-at", "points", l.points(p.outline.Points)))
	}
	return sentences(texts...)
}

func (l *legend) describeWritten(s ground.Shape) string {
	switch {
	case s.Kind == ground.Circle:
		return l.describeCircle(s.Points[0], s.Radius)
	case s.Width > 0:
		return l.say("map-wide-through", "length", l.units.Format(s.Width), "points", l.points(s.Points))
	}
	return l.say("map-through", "points", l.points(s.Points))
}

func (l *legend) describeCircle(centre geom.Point, radius geom.Length) string {
	return l.say("map-size-at", "size", l.say("map-across", "length", l.units.Format(2*radius)), "point", l.point(centre))
}

// describeRun gives a circle or a rectangle by its size and middle, and anything else by its corners and arcs.
func (l *legend) describeRun(run geom.Path, key string) string {
	if len(run) == 1 && run[0].From == run[0].To {
		return l.describeCircle(run[0].Centre, run[0].Radius)
	}
	var corners []geom.Point
	var arcs []string
	square := true
	for _, e := range run {
		corners = append(corners, e.From)
		square = square && e.Radius == 0 && (e.From.X == e.To.X || e.From.Y == e.To.Y)
		if e.Radius > 0 {
			arcs = append(arcs, l.say("map-arc", "length", l.units.Format(e.Radius), "point", l.point(e.Centre)))
		}
	}
	if end := run[len(run)-1].To; end != run[0].From {
		corners = append(corners, end)
	} else if box := geom.BoxAround(corners...); square && len(run) == 4 {
		return l.say("map-size-at", "size", l.units.FormatSize(box.Width(), box.Depth()), "point", l.point(box.Centre()))
	}
	return sentences(append([]string{l.say(key, "points", l.points(corners))}, slices.Compact(arcs)...)...)
}

// hexList counts and names the hexes of something on a board, with three or more in a row or column as a range.
func (l *legend) hexList(hexes []geom.Hex) string {
	if l.scene.board == nil || len(hexes) == 0 {
		return ""
	}
	left := map[geom.Hex]bool{}
	for _, h := range hexes {
		left[h] = true
	}
	run := func(from geom.Hex, columns, rows int) (hexes []geom.Hex) {
		for h := from; left[h]; h.Column, h.Row = h.Column+columns, h.Row+rows {
			hexes = append(hexes, h)
		}
		return hexes
	}
	var names []string
	for _, h := range hexes {
		longest := run(h, 1, 0)
		if down := run(h, 0, 1); len(down) > len(longest) {
			longest = down
		}
		switch {
		case len(longest) >= 3:
			names = append(names, h.String()+"–"+longest[len(longest)-1].String())
		case len(longest) > 0:
			names, longest = append(names, h.String()), longest[:1]
		}
		for _, named := range longest {
			delete(left, named)
		}
	}
	return l.theme.Words.Count("map-hexes-at", len(hexes), "hexes", strings.Join(names, ", "))
}

// hexesOf says which hex each member is on.
func (l *legend) hexesOf(g *group) string {
	var places []string
	for _, m := range g.members {
		place := m.hex.String()
		if m.tag != "" && !g.force {
			place = l.say("map-member-on", "member", cmp.Or(m.name, m.tag), "hex", place)
			place = strings.ReplaceAll(place, " ", noBreak)
		}
		places = append(places, place)
	}
	return strings.Join(places, ", ")
}
