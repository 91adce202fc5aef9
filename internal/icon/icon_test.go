package icon

import (
	"testing"

	"kitgen/layout"
)

func TestEveryNameIsUniqueAndDrawsInsideItsFrame(t *testing.T) {
	names := Names()
	for i, name := range names {
		if i > 0 && names[i-1] == name {
			t.Errorf("two icons are called %q", name)
		}
		f := Draw(name, 48, layout.Black)
		if len(f.Items) != 1 {
			t.Errorf("%s draws nothing", name)
			continue
		}
		for _, s := range f.Items[0].(layout.Shape).Path {
			if min(s.To.X, s.To.Y) < -0.5 || max(s.To.X, s.To.Y) > 48.5 {
				t.Errorf("%s reaches %v", name, s.To)
			}
		}
	}
}

func TestGuess(t *testing.T) {
	for name, want := range map[string]string{
		"Treasure": "chest", "treasure_carts": "cart", "Crown of fire": "crown", "pile of skulls": "skull",
		"sentries": "soldier", "wolves": "beast", "boxes": "crate", "swords": "swords", "thingummy": "", "": "",
	} {
		if got := Guess(name); got != want {
			t.Errorf("Guess(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestUnknownIconIsAnEmptyFrame(t *testing.T) {
	if f := Draw("thingummy", 10, layout.Black); Has("thingummy") || len(f.Items) != 0 || f.W != 10 {
		t.Errorf("got %+v", f)
	}
}

func TestDieHasItsPips(t *testing.T) {
	for face, want := range []int{0, 1, 2, 3, 4, 5, 6, 0} {
		pips := 0
		for _, item := range Die(face, 12, layout.Black).Items[1:] {
			for _, s := range item.(layout.Shape).Path {
				if s.Op == layout.MoveTo {
					pips++
				}
			}
		}
		if pips != want {
			t.Errorf("face %d has %d pips, want %d", face, pips, want)
		}
	}
}
