package tablemap

import (
	"strconv"

	"kitgen/internal/ground"
	"kitgen/internal/icon"
	"kitgen/layout"
)

// form is the outline of a symbol.
type form int

const (
	disc form = iota
	hexagon
	shield
	octagon
	forms // how many markers can have
	counter
	plaque
)

const (
	iconSize  = 16.0
	plainSize = 10.5
	tagHeight = 8.6
)

func (f form) path(box rect) layout.Path {
	var corners []point
	switch f {
	case disc:
		return layout.RoundedRect(box, box.H)
	case counter:
		return layout.RoundedRect(box, min(2, box.H/8))
	case hexagon:
		corners = []point{{X: 0.5, Y: -0.04}, {X: 1, Y: 0.23}, {X: 1, Y: 0.77}, {X: 0.5, Y: 1.04}, {Y: 0.77}, {Y: 0.23}}
	case shield:
		corners = []point{{X: 0.02}, {X: 0.98}, {X: 0.98, Y: 0.72}, {X: 0.5, Y: 1.04}, {X: 0.02, Y: 0.72}}
	case octagon:
		corners = []point{{X: 0.5}, {X: 1}, {X: 1, Y: 0.6}, {X: 0.6, Y: 1}, {Y: 1}, {Y: 0.4}, {X: 0.4}}
	case plaque:
		corners = []point{{X: 0.25}, {X: 0.75}, {X: 1, Y: 0.25}, {X: 1, Y: 1}, {Y: 1}, {Y: 0.25}}
	}
	return layout.Polygon(corners...).Transform(layout.Matrix{A: box.W, D: box.H, E: box.X, F: box.Y})
}

// glyph is a symbol drawn about the origin, and the box that it covers.
type glyph struct {
	*layout.Frame
	covers rect
}

func (g glyph) at(p point) rect {
	return rect{X: p.X + g.covers.X, Y: p.Y + g.covers.Y, W: g.covers.W, H: g.covers.H}
}

// framed is the glyph in a frame of its own size.
func (g glyph) framed() *layout.Frame {
	f := layout.NewFrame(g.covers.W, g.covers.H)
	f.Place(pt(-g.covers.X, -g.covers.Y), g.Frame)
	return f
}

// face gives the colours of a member's symbol: forces are solid, and markers pale.
func (p *Painter) face(g *group, colour layout.Colour) (fill, figure layout.Colour) {
	if band, text := p.theme.Band(colour); g.force && band.Set {
		return band, text
	}
	return p.theme.Tint(colour, 0.55), p.ink()
}

// plainGlyph is a small symbol with only a member's tag in it or, if it has none, its icon.
func (p *Painter) plainGlyph(g *group, m member) glyph {
	style := p.text(smallest + 0.3).Bolded()
	box := around(point{}, layout.Size{W: max(plainSize, style.Width(m.tag)+3), H: plainSize})
	f := &layout.Frame{}
	fill, figure := p.face(g, m.colour)
	f.Draw(g.form.path(box), fill, pen(p.ink(), 0.7))
	if m.tag == "" {
		centreOn(f, point{}, icon.Draw(g.icon, plainSize*0.7, figure))
	}
	write(f, point{}, m.tag, style.Coloured(figure))
	return glyph{f, box}
}

// fullGlyph is a member's symbol at a size, with its icon in it and its tag on its rim.
func (p *Painter) fullGlyph(g *group, m member, size layout.Size, outline form) glyph {
	f, box := &layout.Frame{}, around(point{}, size)
	fill, figure := p.face(g, m.colour)
	f.Draw(outline.path(box), fill, pen(p.ink(), 0.9))
	centreOn(f, point{}, icon.Draw(g.icon, min(mul(min(size.W, size.H), 0.66), 26), figure))
	if m.tag == "" {
		return glyph{f, box}
	}
	tag := p.tag(m.tag)
	at := pt(mul(size.W, 0.35)+tag.W/2-2.2, mul(size.H, 0.35)+0.8)
	centreOn(f, at, tag)
	return glyph{f, boundsOf([]point{pt(box.X, box.Y), pt(-box.X, -box.Y), pt(at.X+tag.W/2, at.Y+tag.H/2)})}
}

// usualGlyph is fullGlyph at the size and in the form that a group has when it is not drawn to scale.
func (p *Painter) usualGlyph(g *group, m member) glyph {
	if g.force {
		return p.fullGlyph(g, m, square(iconSize-1.2), g.form)
	}
	if g.twin {
		return p.fullGlyph(g, m, square(iconSize), g.form)
	}
	return p.fullGlyph(g, m, square(iconSize), disc)
}

// tag is a number in a small white pill.
func (p *Painter) tag(text string) *layout.Frame {
	style := p.text(smallest + 0.3).Bolded()
	f := layout.NewFrame(max(tagHeight, style.Width(text)+2.6), tagHeight)
	f.Draw(disc.path(rect{W: f.W, H: f.H}), layout.White, pen(p.ink(), 0.55))
	write(f, pt(f.W/2, f.H/2), text, style)
	return f
}

// Token paints one member of a group at any size: a disc if the size is square and the marker is not, and otherwise
// a rectangle. It has the colour and the icon that the map gives it, and its label.
func (p *Painter) Token(g *ground.Group, member int, size layout.Size) *layout.Frame {
	f, box, colour := &layout.Frame{Size: size}, rect{W: size.W, H: size.H}, p.MemberColour(g, member)
	outline, short := disc, min(size.W, size.H)
	if size.W != size.H || g.Size.Width > 0 && !g.Size.Round {
		outline = counter
	}
	f.Draw(outline.path(box.Inset(0.3, 0.3)), p.theme.Tint(colour, 0.55), pen(p.ink(), 0.6))
	if in := short / 16; short > 30 {
		f.Stroke(outline.path(box.Inset(in, in)), pen(colour, min(short/60, 1.5)))
	}
	text, middle := "", box.Centre()
	if member < len(g.Labels) {
		text = label(g.Labels[member].Short)
	}
	switch name := p.markerIcon(g); {
	case text == "":
		centreOn(f, middle, icon.Draw(name, mul(short, 0.6), p.ink()))
	case short < 24:
		p.inscribe(f, around(middle, square(mul(short, 0.8))), text, member)
	default:
		centreOn(f, step(middle, pt(0, -0.13), short), icon.Draw(name, mul(short, 0.46), p.ink()))
		p.inscribe(f, around(step(middle, pt(0, 0.24), short), layout.Size{W: size.W - mul(short, 0.36), H: mul(short, 0.27)}), text, member)
	}
	return f
}

// inscribe writes a label in a box as large as it will go. One too long for it gives way to its number on the map.
func (p *Painter) inscribe(f *layout.Frame, box rect, text string, member int) {
	style := p.text(box.H).Bolded()
	if size := mul(style.Size, box.W) / style.Width(text); size >= smallest {
		write(f, box.Centre(), text, style.Sized(min(size, style.Size)))
		return
	}
	style = style.Sized(smallest)
	style.Leading = 1
	if least, _ := layout.Widths(layout.Words(text, style)); least <= box.W {
		if lines, _ := layout.Set(box.W, layout.Words(text, style).Aligned(layout.Centre)); lines.H <= box.H {
			centreOn(f, box.Centre(), lines)
			return
		}
	}
	write(f, box.Centre(), strconv.Itoa(member+1), p.text(box.H).Bolded())
}
