package export_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	stdpng "image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"kitgen/fonts"
	"kitgen/internal/export/pdf"
	"kitgen/layout"
)

var (
	red  = layout.RGB(190, 40, 30)
	blue = layout.RGB(30, 70, 170)
	sand = layout.RGB(235, 215, 160)
	body = layout.Style{Family: fonts.Serif, Size: 10}
)

func at(x, y float64) layout.Point { return layout.Point{X: x, Y: y} }

func box(x, y, w, h float64) layout.Rect { return layout.Rect{X: x, Y: y, W: w, H: h} }

func pen(c layout.Colour, width float64, round bool, dash ...float64) layout.Stroke {
	return layout.Stroke{Colour: c, Width: width, Round: round, Dash: dash}
}

func star(centre layout.Point, radius float64) layout.Path {
	var points []layout.Point
	for i := range 5 {
		sin, cos := math.Sincos(float64(i) * 0.8 * math.Pi)
		points = append(points, at(centre.X+radius*sin, centre.Y-radius*cos))
	}
	return layout.Polygon(points...)
}

// rosette has enough curves to be worth storing once.
func rosette() *layout.Frame {
	f := layout.NewFrame(40, 40)
	for i := range 24 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 12)
		f.Stroke(layout.Circle(at(20+14*sin, 20+14*cos), 10), pen(blue, 0.8, false))
	}
	f.Label(at(20, 23), "7", body, layout.Centre)
	return f
}

// specimen holds every kind of item, in every way that it can be painted.
func specimen(t testing.TB) *layout.Frame {
	f := layout.NewFrame(432, 504)
	f.Label(at(20, 40), "AVATAR To Wye", layout.Style{Family: fonts.Cinzel, Size: 26, Tracking: 0.05}, layout.Left)
	f.Label(at(20, 62), `Ångström (façade) Ελλάδα Привет \ <&"> ½ ⚔`, body.Sized(16).Coloured(red), layout.Left)

	f.Add(layout.Shape{Path: star(at(60, 120), 40), Fill: blue}, layout.Shape{Path: star(at(150, 120), 40), Fill: blue, EvenOdd: true})
	ring := append(layout.Circle(at(240, 118), 36), layout.Circle(at(246, 118), 20)...)
	f.Add(layout.Shape{Path: ring, Fill: sand, EvenOdd: true, Stroke: pen(red, 3, false, 9, 4, 2)})
	f.Stroke(star(at(350, 122), 32), pen(red, 6, false))

	zigzag := layout.Polyline(at(0, 40), at(20, 0), at(40, 40), at(75, 5), at(42, 34))
	for i, stroke := range []layout.Stroke{pen(blue, 9, false), pen(blue, 9, true), pen(red, 5, false, 14, 5), pen(red, 6, true, 0, 10)} {
		f.Stroke(zigzag.Transform(layout.Translate(25+100*float64(i), 180)), stroke)
	}
	f.Line(at(-5000, 200), at(5000, 280), pen(layout.Black, 1.5, false))
	f.Line(at(20, 250), at(400, 250), pen(layout.Black, 0, false))

	stripes := layout.NewFrame(100, 100)
	for x := -100.0; x < 100; x += 12 {
		stripes.Line(at(x, 0), at(x+100, 100), pen(blue, 5, false))
	}
	holed := layout.NewFrame(100, 100)
	holed.Add(layout.Group{Transform: layout.Scale(1, 1), Clip: append(layout.Circle(at(50, 50), 48), layout.Circle(at(50, 50), 18)...), Frame: stripes})
	f.Add(layout.Group{Transform: layout.Translate(20, 255), Clip: layout.RectPath(box(10, 0, 90, 80)), Frame: holed})
	f.Fill(layout.RectPath(box(125, 260, 20, 70)), blue) // the colour must be set again after the clip

	tiny := layout.NewFrame(1, 1)
	tiny.Draw(layout.Circle(at(0.5, 0.5), 0.437), sand, pen(red, 0.034, false))
	f.Transformed(layout.Scale(90, 60).Then(layout.Translate(150, 265)), tiny)
	words := layout.NewFrame(80, 20)
	words.Label(at(0, 14), "Turned", layout.Style{Family: fonts.Condensed, Size: 18, Bold: true}, layout.Left)
	f.Transformed(layout.Rotate(-90).Then(layout.Translate(245, 325)), words)
	shared := rosette()
	f.Place(at(280, 275), shared)
	f.Transformed(layout.Rotate(30).Then(layout.Scale(1.4, 1.4)).Then(layout.Translate(365, 258)), shared)

	f.Fill(layout.RectPath(box(10, 370, 412, 20)), layout.Black)
	photo := picture(t, asJPEG(t, quarters(255)))
	f.Add(layout.Picture{Box: box(20, 350, 96, 64), Image: photo}, layout.Picture{Box: box(130, 350, 96, 64), Image: picture(t, asPNG(t, quarters(120)))})
	framed := layout.NewFrame(96, 64)
	framed.Add(layout.Picture{Box: box(0, 0, 96, 64), Image: photo})
	f.Add(layout.Group{Transform: layout.Rotate(15).Then(layout.Translate(260, 340)), Clip: layout.Circle(at(48, 32), 30), Frame: framed})

	f.Label(at(20, 450), "A long line of small type, with AV To Wa kerning, ends just where it should.", body, layout.Left)
	f.Add(layout.Anchor{Name: "end", Title: "End"}, layout.Link{Box: box(20, 440, 50, 12), Anchor: "end"})
	return f
}

// quarters is red, green, blue and yellow, in reading order.
func quarters(alpha uint8) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 192, 128))
	colours := []color.NRGBA{{220, 30, 30, alpha}, {30, 180, 30, alpha}, {30, 30, 220, alpha}, {240, 220, 30, alpha}}
	for y := range 128 {
		for x := range 192 {
			img.SetNRGBA(x, y, colours[x/96+2*(y/64)])
		}
	}
	return img
}

func asPNG(t testing.TB, img image.Image) []byte {
	var b bytes.Buffer
	must(t, stdpng.Encode(&b, img))
	return b.Bytes()
}

func asJPEG(t testing.TB, img image.Image) []byte {
	var b bytes.Buffer
	must(t, jpeg.Encode(&b, img, &jpeg.Options{Quality: 95}))
	return b.Bytes()
}

func picture(t testing.TB, file []byte) *layout.Image {
	img, err := layout.DecodeImage(file)
	must(t, err)
	return img
}

// textPage is as full as a page of a kit, in six faces.
func textPage(seed int, icon *layout.Frame) *layout.Frame {
	f := layout.NewFrame(595.28, 841.89)
	styles := []layout.Style{
		body, body.Bolded(), {Family: fonts.Serif, Size: 10, Italic: true},
		{Family: fonts.Condensed, Size: 10}, {Family: fonts.Condensed, Size: 10, Bold: true}, {Family: fonts.Cinzel, Size: 8},
	}
	for line := range 50 {
		text := fmt.Sprintf("%d. Jackdaws love my big sphinx of quartz; %x waggons, %d Yards & Five Quick Boxes.", line, seed*line*7919, seed+line*31)
		f.Label(at(40, 50+15*float64(line)), text, styles[line%len(styles)], layout.Left)
		f.Draw(layout.RoundedRect(box(480, 40+15*float64(line), 11.3, 11.3), 2), sand, pen(red, 0.5, false))
		if line%5 == 0 {
			f.Place(at(510, 40+15*float64(line)), icon)
		}
	}
	return f
}

func document(frames ...*layout.Frame) *layout.Document {
	doc := &layout.Document{}
	for _, f := range frames {
		doc.Pages = append(doc.Pages, layout.Page{Frame: f})
	}
	return doc
}

func longDocument(pages int) *layout.Document {
	var frames []*layout.Frame
	icon := rosette()
	for i := range pages {
		frames = append(frames, textPage(i+1, icon))
	}
	return document(frames...)
}

func asPDF(t testing.TB, doc *layout.Document) []byte {
	var b bytes.Buffer
	must(t, pdf.Write(&b, doc))
	return b.Bytes()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run gives a file to a program, in the place of the argument FILE. Any complaint fails the test.
func run(t *testing.T, file []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal(err)
		}
		t.Skipf("%s is not installed", program)
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "FILE"), file, 0o600))
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return out
}
