package compose

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"kitgen/internal/diag"
	"kitgen/internal/geom"
	"kitgen/internal/ground"
	"kitgen/internal/plan"
	"kitgen/layout"
)

// piece draws a thing's tokens, tracks or templates as frames to pack, no wider than a width where it has the choice.
type piece func(width float64) []*layout.Frame

// loosePieces gives all that is cut out besides cards, or nothing if that was not chosen. In a pack they name their owner.
func (c *composer) loosePieces(owner string) []piece {
	if !c.options.has(Tokens) {
		return nil
	}
	var pieces []piece
	for _, m := range c.plan.Ground.Maps {
		for _, group := range m.Markers {
			pieces = append(pieces, c.tokens(group, owner))
		}
	}
	for _, track := range c.plan.Tracks {
		pieces = append(pieces, c.tracks(track, owner))
	}
	for _, cutout := range c.plan.Cutouts {
		pieces = append(pieces, c.cutouts(cutout, owner))
	}
	return slices.DeleteFunc(pieces, func(p piece) bool { return p == nil })
}

// onPaper is a length on the table, in points.
func onPaper(l geom.Length) float64 { return float64(l) * layout.Inch / float64(geom.Inch) }

// fitsPaper reports whether something can be printed at its true size, and says why not.
func (c *composer) fitsPaper(thing *plan.Thing, size layout.Size) bool {
	room := c.options.pieceArea(layout.PrinterMargin)
	if min(size.W, size.H) <= min(room.W, room.H) && max(size.W, size.H) <= max(room.W, room.H) {
		return true
	}
	c.findings.Add(diag.Overflow, thing.Key.Span, "%s: at true size it %v", thing.Key.Value, &layout.FitError{Need: size, Room: layout.Size{W: room.W, H: room.H}}).
		Hintf("Make it smaller, choose larger `paper` such as `a3`, or leave `tokens` out of `parts`.")
	return false
}

func (c *composer) tokens(group *ground.Group, owner string) piece {
	thing, size := c.thing(group.Thing), tokenSize(group)
	if thing == nil || group.Most() == 0 || !c.fitsPaper(thing, size) {
		return nil
	}
	tokens := make([]*layout.Frame, group.Most())
	for i := range tokens {
		tokens[i] = c.maps.Token(group, i, size)
	}
	rim := c.theme.Tint(c.maps.MarkerColour(group), 0.55)
	round := size.W == size.H && (group.Size.Width == 0 || group.Size.Round)
	return c.inRows(tokens, caption{joined(separator, thing.Title, c.secrecy(thing.Audience)), owner}, rim, round)
}

// tokenSize is the author's, or one that is easy to pick up and has room for the labels.
func tokenSize(group *ground.Group) layout.Size {
	const shortLabel = 8
	if group.Size.Width > 0 {
		return layout.Size{W: onPaper(group.Size.Width), H: onPaper(group.Size.Depth)}
	}
	if slices.ContainsFunc(group.Labels, func(l ground.Label) bool { return utf8.RuneCountInString(l.Short) > shortLabel }) {
		return sizeIn(32, 32, layout.MM)
	}
	return sizeIn(25, 25, layout.MM)
}

// caption stands over pieces on their sheet.
type caption struct{ name, owner string }

// inRows sets alike pieces in captioned rows, each with crop marks. Where there is a bleed, their colour runs into it.
func (c *composer) inRows(pieces []*layout.Frame, over caption, colour layout.Colour, round bool) piece {
	const tick = 4
	size, bleed := pieces[0].Size, c.options.Bleed
	margin := bleed + tick + 1
	pitch := layout.Size{W: size.W + 2*margin, H: size.H + 2*margin}
	return func(width float64) []*layout.Frame {
		area := c.options.pieceArea(layout.PrinterMargin)
		if pitch.W > area.W || pitch.H+c.captionHeight() > area.H {
			return pieces
		}
		var rows []*layout.Frame
		for _, run := range batches(len(pieces), int(width/pitch.W)) {
			f := layout.NewFrame(float64(run[1]-run[0])*pitch.W, pitch.H)
			for i, one := range pieces[run[0]:run[1]] {
				box := layout.Rect{X: float64(i)*pitch.W + margin, Y: margin, W: size.W, H: size.H}
				if bleed > 0 {
					f.Fill(outlineOf(box.Inset(-bleed, -bleed), round), colour)
				}
				f.Place(layout.Point{X: box.X, Y: box.Y}, one)
				f.Stroke(cornerTicks(box, bleed+1, tick-0.5), layout.Stroke{Colour: layout.Black, Width: 0.3})
			}
			rows = append(rows, c.captioned(f, over, margin, max(width, f.W)))
		}
		return rows
	}
}

func outlineOf(box layout.Rect, round bool) layout.Path {
	if round {
		return layout.Circle(box.Centre(), box.W/2)
	}
	return layout.RectPath(box)
}

// cornerTicks are crop marks that are short enough to stand between small pieces.
func cornerTicks(box layout.Rect, gap, length float64) layout.Path {
	var path layout.Path
	for _, way := range [...]layout.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		x, y := box.X+max(way.X, 0)*box.W, box.Y+max(way.Y, 0)*box.H
		path = path.Move(layout.Point{X: x + way.X*gap, Y: y}).Line(layout.Point{X: x + way.X*(gap+length), Y: y})
		path = path.Move(layout.Point{X: x, Y: y + way.Y*gap}).Line(layout.Point{X: x, Y: y + way.Y*(gap+length)})
	}
	return path
}

func (c *composer) captionHeight() float64 { return c.theme.Caps().LineHeight() }

// captioned puts a caption over a frame, which grows for a long one as far as a width.
func (c *composer) captioned(inner *layout.Frame, over caption, indent, width float64) *layout.Frame {
	words, _ := layout.Set(width-indent, paragraph(between(span("  ", c.smallPrint()), span(over.name, c.theme.Caps()), span(over.owner, c.smallPrint()))))
	needed := c.theme.Caps().Width(over.name) + c.smallPrint().Width("  "+over.owner) + indent
	if words.H+inner.H > c.options.pieceArea(layout.PrinterMargin).H {
		return inner
	}
	f := layout.NewFrame(min(max(inner.W, needed), width), words.H+inner.H)
	f.Place(layout.Point{X: indent}, words)
	f.Place(layout.Point{Y: words.H}, inner)
	return f
}

// anchored makes links to a thing lead to its first frame, unless an earlier page describes it.
func anchored(thing *plan.Thing, p piece) piece {
	return func(width float64) []*layout.Frame {
		frames := slices.Clone(p(width))
		frames[0] = withAnchor(frames[0], layout.Anchor{Name: thing.Anchor})
		return frames
	}
}

// tracks is one for all, or one for each side or player.
func (c *composer) tracks(track *plan.Track, owner string) piece {
	type holder struct {
		name   string
		colour layout.Colour
	}
	var holders []holder
	switch {
	case track.PerSide:
		for _, side := range c.plan.Sides {
			holders = append(holders, holder{side.Title, c.sides[side.Index]})
		}
	case track.PerPlayer:
		for i := range max(c.plan.Players.Low, c.plan.Players.High) {
			holders = append(holders, holder{c.words.Say("track-player", "n", i+1), c.theme.Marker(i)})
		}
	}
	if holders == nil {
		holders = []holder{{"", c.theme.Colours.Accent}}
	}
	if !c.fewEnough(track.Thing, len(holders)*(1+track.Range.Count()/50)) {
		return nil
	}
	return anchored(track.Thing, func(width float64) []*layout.Frame {
		var frames []*layout.Frame
		for _, h := range holders {
			frames = append(frames, c.trackLengths(track, joined(separator, h.name, c.secrecy(track.Audience), owner), h.colour, width)...)
		}
		return frames
	})
}

// fewEnough refuses a thing that would take more pieces than anyone could cut out.
func (c *composer) fewEnough(thing *plan.Thing, pieces int) bool {
	const most = 1000
	if pieces > most {
		c.findings.Add(diag.Limit, thing.Key.Span, "%s: it would be printed in about %d pieces, and the limit is %d", thing.Key.Value, pieces, most).
			Hintf("Make it shorter, or print fewer of it.")
	}
	return pieces <= most
}

const (
	trackBox = 12 * layout.MM // takes a small die or a counter
	glueTab  = 7 * layout.MM
)

// trackLengths wraps a track into rows. One that is longer than the paper comes in lengths, each with a tab for the next.
func (c *composer) trackLengths(track *plan.Track, whose string, colour layout.Colour, width float64) []*layout.Frame {
	const leastAcross = 4
	count := track.Range.Count()
	across := batches(count, int(width/trackBox))[0][1]
	if count > 2*across && across > 5 {
		across -= across % 5
	}
	w := float64(max(across, leastAcross)) * trackBox
	head := c.trackHead(track.Title, whose, colour, w)
	down := max(int((c.options.pieceArea(sheetMargin).H-head.H-glueTab)/trackBox), 1)
	var lengths []*layout.Frame
	for from := 0; from < count; from += across * down {
		n := min(count-from, across*down)
		f := layout.NewFrame(w, head.H+float64((n+across-1)/across)*trackBox)
		f.Place(layout.Point{}, head)
		for i := range n {
			box := layout.Rect{X: float64(i%across) * w / float64(across), Y: head.H + float64(i/across)*trackBox, W: w / float64(across), H: trackBox}
			c.trackBox(f, box, track.Range.Low+from+i, colour)
		}
		f.Stroke(layout.RectPath(layout.Rect{W: f.W, H: f.H}), c.cutLine())
		if from+n < count {
			c.drawTab(f, layout.Rect{Y: f.H, W: w, H: glueTab})
			f.H += glueTab
		}
		lengths = append(lengths, f)
	}
	return lengths
}

func (c *composer) trackHead(title, whose string, colour layout.Colour, width float64) *layout.Frame {
	fill, ink := c.theme.Band(colour)
	name, aside := c.theme.Title(10).Coloured(ink), c.theme.Caps().Coloured(ink)
	head, _ := layout.Set(width, layout.Box{Fill: fill, Padding: layout.Pad(5, 3), Body: layout.Beside{
		Gap: 6, VAlign: layout.Baseline, Columns: []layout.Column{{Flex: 1}, {Align: layout.Right}},
		Cells: []layout.Block{layout.Words(fitFooter(title, name, 2*width), name), layout.Words(fitFooter(whose, aside, 2*width), aside)},
	}})
	return head
}

func (c *composer) trackBox(f *layout.Frame, box layout.Rect, n int, colour layout.Colour) {
	text, style, fill := signed(n, false), c.theme.Label(13), layout.Colour{}
	if n%5 == 0 {
		style.Bold, fill = true, c.theme.Tint(colour, 0.86)
	}
	f.Draw(layout.RectPath(box), fill, layout.Stroke{Colour: colour, Width: 0.4})
	style.Size = max(min(style.Size, style.Size*(box.W-4)/style.Width(text)), c.smallPrint().Size)
	centreText(f, box.Centre(), text, style)
}

func (c *composer) cutLine() layout.Stroke {
	return layout.Stroke{Colour: c.theme.Colours.Ink, Width: 0.6}
}

// drawTab is where the next length is glued on.
func (c *composer) drawTab(f *layout.Frame, box layout.Rect) {
	f.Stroke(layout.RectPath(box), layout.Stroke{Colour: c.theme.Colours.Soft, Width: 0.4, Dash: []float64{2, 2}})
	centreText(f, box.Centre(), fitFooter(c.words.Say("glue"), c.smallPrint(), box.W-2), c.smallPrint())
}

// partOf numbers one of several lengths.
func partOf(i, of int) string {
	if of == 1 {
		return ""
	}
	return strconv.Itoa(i+1) + "/" + strconv.Itoa(of)
}
