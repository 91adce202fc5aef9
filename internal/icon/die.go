package icon

import "kitgen/layout"

// pipsOf lists each face's pips, as cells of a three by three square in reading order.
var pipsOf = [...][]int{1: {4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}

// Die paints the face of a white six-sided die in a square frame. Any number but 1 to 6 gives a blank face.
func Die(pips int, size float64, ink layout.Colour) *layout.Frame {
	f := layout.NewFrame(size, size)
	rim := layout.Stroke{Colour: ink, Width: max(0.5, size/18)}
	f.Draw(layout.RoundedRect(layout.Rect{W: size, H: size}.Inset(rim.Width/2, rim.Width/2), size/5), layout.White, rim)
	if pips < 1 || pips >= len(pipsOf) {
		return f
	}
	var spots layout.Path
	for _, cell := range pipsOf[pips] {
		at := layout.Point{X: size * float64(27+23*(cell%3)) / 100, Y: size * float64(27+23*(cell/3)) / 100}
		spots = append(spots, layout.Circle(at, size/11.5)...)
	}
	f.Fill(spots, ink)
	return f
}
