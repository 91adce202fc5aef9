package geom

import "testing"

var testGrids = []Grid{{Columns: 13, Rows: 9, ShortRows: true}, {Columns: 5, Rows: 4}, {Columns: 6, Rows: 5, Flat: true}}

func TestHexNames(t *testing.T) {
	for name, want := range map[string]Hex{"C4": {2, 3}, "Z1": {25, 0}, "AA10": {26, 9}, "BA2": {52, 1}} {
		if got, ok := ParseHex(name); !ok || got != want || got.String() != name {
			t.Errorf("%s is %#v", name, got)
		}
	}
	for _, name := range []string{"", "C", "4", "4C", "C+4", "C4D5", "tower1"} {
		if _, ok := ParseHex(name); ok {
			t.Errorf("%q is taken for a hex", name)
		}
	}
}

func TestHexStepsAgreeWithWalking(t *testing.T) {
	for _, g := range testGrids {
		for _, from := range g.Hexes() {
			walked := g.StepsFrom([]Hex{from})
			for _, to := range g.Hexes() {
				if g.Steps(from, to) != walked[g.Index(to)] {
					t.Fatalf("%v: %v to %v is %d steps, but a walk of %d", g, from, to, g.Steps(from, to), walked[g.Index(to)])
				}
			}
		}
	}
}

func TestHexNeighboursShareASide(t *testing.T) {
	for _, g := range testGrids {
		var all []Point
		for _, h := range g.Hexes() {
			corners := g.Corners(h)
			all = append(all, corners[:]...)
			for i, n := range g.Around(h) {
				if theirs := g.Corners(n); theirs[(i+4)%6] != corners[i] || theirs[(i+3)%6] != corners[(i+1)%6] {
					t.Fatalf("%v: side %d of %v is not a side of %v", g, i, h, n)
				}
			}
		}
		if BoxAround(all...) != g.Bounds() {
			t.Errorf("%v: bounds are %v, but the corners span %v", g, g.Bounds(), BoxAround(all...))
		}
	}
}

func TestNearestHexAgreesWithTryingAll(t *testing.T) {
	for _, g := range testGrids {
		for x := Length(0); x <= g.Bounds().Max.X; x += 9 * MM {
			for y := Length(0); y <= g.Bounds().Max.Y; y += 7 * MM {
				p := Point{x, y}
				got := g.Centre(g.Nearest(p)[0]).Distance(p)
				if nearer := g.Select(func(h Hex) bool { return g.Centre(h).Distance(p) < got-Tolerance }); len(nearer) > 0 {
					t.Fatalf("%v: %v is nearer to %v than %v", g, nearer, p, g.Nearest(p))
				}
			}
		}
	}
}

func TestHexSectionsShareCutHexes(t *testing.T) {
	g := testGrids[0]
	if got := [4]int{g.Count(), len(g.Section(0, 4)), len(g.Section(4, 9)), len(g.Section(9, 13))}; got != [4]int{113, 36, 49, 36} {
		t.Errorf("the board and its sections have %v hexes", got)
	}
}

func TestHexFlips(t *testing.T) {
	for i, want := range []Hex{{11, 7}, {4, 2}, {5, 3}} {
		if got, ok := testGrids[i].Flipped(Hex{0, 1}, Turn); !ok || got != want {
			t.Errorf("%v: A2 turns to %v, want %v", testGrids[i], got, want)
		}
	}
	if _, ok := testGrids[1].Flipped(Hex{}, SwapWestEast); ok {
		t.Error("a board with ragged ends mirrors west to east")
	}
}

func TestHexOutlineHasAHole(t *testing.T) {
	g := testGrids[0]
	rings := g.Outline(g.Neighbours(g.Nearest(g.Bounds().Centre())[0])).Rings
	if len(rings) != 2 || len(rings[0])+len(rings[1]) != 24 {
		t.Errorf("a ring of six hexes has the outline %v", rings)
	}
}
