package export_test

import (
	"bytes"
	"encoding/xml"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"kitgen/internal/export"
	"kitgen/internal/export/png"
	"kitgen/layout"
)

func TestSVGStandsAloneAndKeepsItsWords(t *testing.T) {
	f := specimen(t)
	f.Add(layout.Text{Face: body.Family.Regular, Size: 9, Colour: red, Glyphs: []layout.Glyph{{Rune: 1}, {Rune: '<'}}})
	file := asSVG(t, f)
	var labels []string
	for decoder := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			break
		}
		must(t, err)
		element, _ := token.(xml.StartElement)
		for _, a := range element.Attr {
			if a.Name.Local == "aria-label" {
				labels = append(labels, a.Value)
			}
			if a.Name.Local == "href" && !strings.HasPrefix(a.Value, "#") && !strings.HasPrefix(a.Value, "data:") {
				t.Errorf("it needs %s", a.Value)
			}
		}
	}
	wantAll(t, []byte(strings.Join(labels, "")), "AVATAR To Wye", `Привет \ <&">`)
	wantAll(t, file[:300], `width="432pt" height="504pt"`)
	if pictures := bytes.Count(file, []byte("<image")); pictures != 2 || bytes.Contains(file, []byte("<text")) {
		t.Errorf("want two pictures and no live text; there are %d pictures", pictures)
	}
}

func TestPNGRecordsItsTrueSize(t *testing.T) {
	file := painted(t, layout.NewFrame(72, 36), 254)
	if size := decoded(t, file).Bounds().Size(); size.X != 254 || size.Y != 127 {
		t.Errorf("it is %v pixels", size)
	}
	if got := layout.PNGChunk(file, "pHYs"); !slices.Equal(got, []byte{0, 0, 0x27, 0x10, 0, 0, 0x27, 0x10, 1}) {
		t.Errorf("want 10,000 pixels a metre, got % x", got)
	}
}

func TestPNGRefusesAbsurdSizes(t *testing.T) {
	for dpi, want := range map[float64]string{0: "cannot have 0 dpi", math.NaN(): "cannot have NaN dpi", 5000: "50000 x 50000 pixels", 1e12: "use 835 dpi or less"} {
		if err := png.Write(io.Discard, layout.NewFrame(720, 720), dpi); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("at %g dpi: got %v, want %q", dpi, err, want)
		}
	}
}

func TestPNGShowsNoSeamsOrStraysInVastShapes(t *testing.T) {
	f := layout.NewFrame(700, 300)
	vast := layout.Polygon(at(-1e8, -1e8), at(1e8, -1e8), at(0, 1e8))
	f.Fill(vast, red)
	f.Add(layout.Shape{Path: slices.Concat(vast, layout.RectPath(box(0, 0, 700, 100))), Fill: blue, EvenOdd: true})
	f.Line(at(-1e9, -50), at(1e9, -50), pen(sand, 1, true, 0.02))
	f.Add(layout.Group{Transform: layout.Scale(1, 1), Clip: layout.Circle(at(-90, -90), 5), Frame: specimen(t)})
	img := decoded(t, painted(t, f, 72))
	for i := range 700 * 300 {
		want := red
		if i/700 >= 100 {
			want = blue
		}
		if got := mean(img, i%700, i/700, 1); got != [3]float64{float64(want.R), float64(want.G), float64(want.B)} {
			t.Fatalf("pixel %d, %d is %v", i%700, i/700, got)
		}
	}
}

func TestNumbersAreBrief(t *testing.T) {
	got := export.Precision(2).Append(nil, 0, 1, -1.5, 0.05, -0.004, 99.999, 100.1, 12.345001, -0.25, 999.996, -1200.05, 1200.5)
	if want := "0 1 -1.5 .05 0 100 100.1 12.35 -.25 1000 -1200.05 1200.5 "; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
