package png

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"kitgen/layout"
)

// A shape is scanned in tiles. That bounds memory, passes quickly over the empty parts of a long slanting line, and
// keeps the rasteriser in fixed-point arithmetic, which it leaves above 512 pixels.
const tileWidth, tileHeight = 512, 128

// scanner works out how much of each pixel a shape covers. It reuses its buffers.
type scanner struct {
	raster    vector.Rasterizer
	cover     []uint8
	crossings [][]float32
}

// scan gives paint the cover of each run of pixels that starts at x, y.
func (s *scanner) scan(shape []polygon, evenOdd bool, within region, paint func(x, y int, cover []uint8)) {
	all := pixelsUnder(shape, within.bounds)
	for y := all.Min.Y; y < all.Max.Y; y += tileHeight {
		band := cut(cut(shape, top(y)), bottom(min(y+tileHeight, all.Max.Y)))
		for x := all.Min.X; x < all.Max.X; x += tileWidth {
			tile := image.Rect(x, y, x+tileWidth, y+tileHeight).Intersect(all)
			part := cut(cut(band, left(tile.Min.X)), right(tile.Max.X))
			if tile = pixelsUnder(part, tile); !tile.Empty() {
				s.rasterise(part, evenOdd, tile)
				s.paintRows(tile, within.mask, paint)
			}
		}
	}
}

func (s *scanner) rasterise(shape []polygon, evenOdd bool, tile image.Rectangle) {
	s.raster.Reset(tile.Dx(), tile.Dy())
	s.raster.DrawOp = draw.Src
	addEdge := s.addEdge
	if evenOdd {
		addEdge = s.addCrossings
	}
	local := func(p layout.Point) layout.Point {
		return layout.Point{X: p.X - float64(tile.Min.X), Y: p.Y - float64(tile.Min.Y)}
	}
	for _, poly := range shape {
		from := local(poly[len(poly)-1])
		for _, p := range poly {
			to := local(p)
			addEdge(from, to)
			from = to
		}
	}
	if evenOdd {
		s.pairCrossings()
	}
	s.cover = slices.Grow(s.cover[:0], tile.Dx()*tile.Dy())[:tile.Dx()*tile.Dy()]
	bounds := s.raster.Bounds()
	s.raster.Draw(&image.Alpha{Pix: s.cover, Stride: tile.Dx(), Rect: bounds}, bounds, image.Opaque, image.Point{})
}

func (s *scanner) paintRows(tile image.Rectangle, mask *image.Alpha, paint func(x, y int, cover []uint8)) {
	for y := tile.Min.Y; y < tile.Max.Y; y++ {
		cover := s.cover[(y-tile.Min.Y)*tile.Dx():][:tile.Dx()]
		if mask != nil {
			for i, allowed := range mask.Pix[mask.PixOffset(tile.Min.X, y):][:len(cover)] {
				cover[i] = mix(0, cover[i], allowed)
			}
		}
		paint(tile.Min.X, y, cover)
	}
}

// addEdge goes in short steps, because the rasteriser drifts sideways along a tall edge.
func (s *scanner) addEdge(from, to layout.Point) {
	const stepHeight = 8
	s.raster.MoveTo(float32(from.X), float32(from.Y))
	steps := math.Ceil(math.Abs(to.Y-from.Y) / stepHeight)
	for i := 1.0; i < steps; i++ {
		p := between(from, to, i/steps)
		s.raster.LineTo(float32(p.X), float32(p.Y))
	}
	s.raster.LineTo(float32(to.X), float32(to.Y))
}

// The rasteriser knows only the non-zero rule. For even-odd, each row of pixels is cut into thin slices, and the edges
// that cross a slice are handed over as going down and up by turns.
const slicesPerRow = 16

func (s *scanner) addCrossings(from, to layout.Point) {
	if s.crossings == nil {
		s.crossings = make([][]float32, tileHeight*slicesPerRow)
	}
	if from.Y > to.Y {
		from, to = to, from
	}
	sliceAt := func(y float64) int { return min(max(int(math.Round(y*slicesPerRow)), 0), len(s.crossings)) }
	for i, end := sliceAt(from.Y), sliceAt(to.Y); i < end; i++ {
		middle := (float64(i) + 0.5) / slicesPerRow
		s.crossings[i] = append(s.crossings[i], float32(between(from, to, (middle-from.Y)/(to.Y-from.Y)).X))
	}
}

func (s *scanner) pairCrossings() {
	for i := range s.raster.Size().Y * slicesPerRow {
		slices.Sort(s.crossings[i])
		from, to := float32(i)/slicesPerRow, float32(i+1)/slicesPerRow
		for _, x := range s.crossings[i] {
			s.raster.MoveTo(x, from)
			s.raster.LineTo(x, to)
			from, to = to, from
		}
		s.crossings[i] = s.crossings[i][:0]
	}
}

// pixelsUnder is the part of limit that a shape may touch.
func pixelsUnder(shape []polygon, limit image.Rectangle) image.Rectangle {
	lo := layout.Point{X: math.Inf(1), Y: math.Inf(1)}
	hi := layout.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	for _, poly := range shape {
		for _, p := range poly {
			lo.X, lo.Y, hi.X, hi.Y = min(lo.X, p.X), min(lo.Y, p.Y), max(hi.X, p.X), max(hi.Y, p.Y)
		}
	}
	lo.X, lo.Y = max(math.Floor(lo.X), float64(limit.Min.X)), max(math.Floor(lo.Y), float64(limit.Min.Y))
	hi.X, hi.Y = min(math.Ceil(hi.X), float64(limit.Max.X)), min(math.Ceil(hi.Y), float64(limit.Max.Y))
	if !(lo.X < hi.X && lo.Y < hi.Y) {
		return image.Rectangle{}
	}
	return image.Rect(int(lo.X), int(lo.Y), int(hi.X), int(hi.Y))
}

// border is one side of a tile. A point is inside by x*X + y*Y + offset.
type border struct{ x, y, offset float64 }

func left(x int) border   { return border{1, 0, -float64(x)} }
func right(x int) border  { return border{-1, 0, float64(x)} }
func top(y int) border    { return border{0, 1, -float64(y)} }
func bottom(y int) border { return border{0, -1, float64(y)} }

func (b border) depth(p layout.Point) float64 { return b.x*p.X + b.y*p.Y + b.offset }

func (b border) crosses(poly polygon) bool {
	return slices.ContainsFunc(poly, func(p layout.Point) bool { return b.depth(p) < 0 })
}

// cut keeps what lies inside a border, by the method of Sutherland and Hodgman.
func cut(shape []polygon, b border) []polygon {
	if !slices.ContainsFunc(shape, b.crosses) {
		return shape
	}
	var kept []polygon
	for _, poly := range shape {
		if b.crosses(poly) {
			poly = b.cut(poly)
		}
		if len(poly) > 2 {
			kept = append(kept, poly)
		}
	}
	return kept
}

func (b border) cut(poly polygon) (inside polygon) {
	from := poly[len(poly)-1]
	for _, to := range poly {
		was, is := b.depth(from), b.depth(to)
		if (was < 0) != (is < 0) {
			inside = append(inside, between(from, to, was/(was-is)))
		}
		if is >= 0 {
			inside = append(inside, to)
		}
		from = to
	}
	return inside
}
