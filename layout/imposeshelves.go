package layout

import (
	"cmp"
	"slices"
)

// Shelves says where pieces of mixed sizes may go. Its boxes are in the coordinates of the paper.
type Shelves struct {
	Paper Size
	First Rect    // what is left of a sheet that is already in use; it may be empty
	Area  Rect    // the part of each further sheet to fill
	Gap   float64 // between pieces
}

// PieceSheet is a frame the size of the paper, and the boxes of the pieces on it, for CropMarks.
type PieceSheet struct {
	Frame *Frame
	Cuts  []Rect
}

// shelf is a row of pieces that is as high as its first.
type shelf struct{ x, y, height float64 }

type shelfBin struct {
	PieceSheet
	area    Rect
	shelves []shelf
	top     float64 // of the next shelf
}

// Pack sets pieces in rows at their true size, tallest first and otherwise in order. It turns a piece only where that
// spares a sheet or nothing else will do. first is to be laid over the sheet in use. Its error is a *FitError.
func (s Shelves) Pack(pieces []*Frame) (first PieceSheet, further []PieceSheet, err error) {
	room := Size{s.Area.W, s.Area.H}
	for _, piece := range pieces {
		if !piece.Size.fitsIn(room) && !piece.Size.sideways().fitsIn(room) {
			return first, nil, &FitError{Need: piece.Size, Room: room}
		}
	}
	height := func(piece *Frame) int {
		if piece.Size.fitsIn(room) {
			return hundredths(piece.H)
		}
		return hundredths(piece.W)
	}
	tallestFirst := func(a, b *Frame) int { return cmp.Compare(height(b), height(a)) }
	bins := []*shelfBin{s.bin(s.First)}
	for _, piece := range slices.SortedStableFunc(slices.Values(pieces), tallestFirst) {
		if !s.place(piece, bins) {
			bins = append(bins, s.bin(s.Area))
			s.place(piece, bins[len(bins)-1:])
		}
	}
	for _, bin := range bins[1:] {
		further = append(further, bin.PieceSheet)
	}
	return bins[0].PieceSheet, further, nil
}

func (s Shelves) bin(area Rect) *shelfBin {
	return &shelfBin{PieceSheet: PieceSheet{Frame: NewFrame(s.Paper.W, s.Paper.H)}, area: area, top: area.Y}
}

func (s Shelves) place(piece *Frame, bins []*shelfBin) bool {
	for _, m := range []Matrix{Translate(0, 0), quarterTurn(piece.Size)} {
		box := piece.Size.box().Through(m)
		for _, bin := range bins {
			if at, ok := bin.take(Size{box.W, box.H}, s.Gap); ok {
				bin.Frame.Transformed(m.Then(Translate(at.X, at.Y)), piece)
				bin.Cuts = append(bin.Cuts, Rect{at.X, at.Y, box.W, box.H})
				return true
			}
		}
	}
	return false
}

// take finds room on the first shelf that has any, or else on a new one. Much room under a piece becomes a shelf too.
func (b *shelfBin) take(size Size, gap float64) (Point, bool) {
	right, bottom := b.area.X+b.area.W, b.area.Y+b.area.H
	i := slices.IndexFunc(b.shelves, func(s shelf) bool { return size.fitsIn(Size{right - s.x, s.height}) })
	if i < 0 {
		if !size.fitsIn(Size{b.area.W, bottom - b.top}) {
			return Point{}, false
		}
		i = len(b.shelves)
		b.shelves = append(b.shelves, shelf{b.area.X, b.top, size.H})
		b.top += size.H + gap
	}
	at := Point{b.shelves[i].x, b.shelves[i].y}
	b.shelves[i].x += size.W + gap
	if under := b.shelves[i].height - size.H - gap; under >= size.H/2 {
		b.shelves[i].height = size.H
		b.shelves = slices.Insert(b.shelves, i+1, shelf{at.X, at.Y + size.H + gap, under})
	}
	return at, true
}
