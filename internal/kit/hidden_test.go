package kit

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestHiddenPositionsReachOnlyTheirSide(t *testing.T) {
	const scene = `title: T
sides: {red: south, blue: north}
map:
  size: 3x3 ft
  markers:
    guns: {hidden: true, side: blue, at: [%d, 30]}
    mines: {hidden: true, place: 2 per side, where: in own half}
tables:
  shelling: {roll: D2, results: {1: {text: A hit., at: guns}, 2: A miss.}}
`
	before, after := built(t, folder("s.yaml", fmt.Sprintf(scene, 8))), built(t, folder("s.yaml", fmt.Sprintf(scene, 20)))
	for suffix, same := range map[string]bool{"": true, ".blue": false, ".umpire": false} {
		if len(before[suffix]) == 0 || bytes.Equal(before[suffix], after[suffix]) != same {
			t.Errorf("the edition %q: want it there, and the same %t", suffix, same)
		}
	}
	if text := textOf(t, before[""]); !strings.Contains(text, "A hit") || !strings.Contains(text, "Plot Mines") {
		t.Errorf("the players lack the table, or a map to plot on: %s", text)
	}
}
