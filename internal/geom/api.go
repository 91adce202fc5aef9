package geom

type precision struct {
	noise float64
	slack bool
}

// Region is a set of points: ground, lines, single spots or any mix of them. It never changes and is safe to share.
type Region struct{}

// Points is the region of just these spots.
func Points(points ...Point) *Region { return &Region{} }

// Line is the path through the points, with round ends and bends if it has a width.
func Line(width Length, points ...Point) *Region { return &Region{} }

// Rect is the region of a box.
func Rect(b Box) *Region { return &Region{} }

// Polygon is the ground inside the corners, which may run either way round. See CrossingEdges.
func Polygon(corners ...Point) *Region { return &Region{} }

// CrossingEdges finds two edges of a polygon that cross or overlap. Edge i runs from corner i to the next.
func CrossingEdges(corners []Point) (i, j int, found bool) { return }

// Circle is a disc.
func Circle(centre Point, radius Length) *Region { return &Region{} }

// Intersection is what lies in all of the regions.
func Intersection(regions ...*Region) *Region { return &Region{} }

// Union is what lies in any of the regions. Union() is empty.
func Union(regions ...*Region) *Region { return &Region{} }

// Where is the points whose distance to the nearest part of r is in the range. It spills over the table: intersect it with that.
func (r *Region) Where(d Range) *Region { return r }

// Grown is where the middle of a footprint is when it touches r. So r.Grown(f).Where(d) measures from f's rim.
func (r *Region) Grown(f Footprint) *Region { return r }

// Flipped is r turned or mirrored with the table.
func (r *Region) Flipped(f Flip, table Box) *Region { return r }

// Contains reports whether p is in the region.
func (r *Region) Contains(p Point) bool { return false }

// Distance is how far p is from the nearest part of r: 0 inside it, Far if it is empty.
func (r *Region) Distance(p Point) Length { return 0 }

// Nearest is the point of r, or of its boundary, nearest to p.
func (r *Region) Nearest(p Point) Point { return p }

// Bounds is the smallest box around r.
func (r *Region) Bounds() Box { return Box{} }

// Empty reports whether r has no point at all.
func (r *Region) Empty() bool { return true }

// Area is in square micrometres.
func (r *Region) Area() float64 { return 0 }

// Edges counts the sides and arcs of r's outline.
func (r *Region) Edges() int { return 0 }

// Overlaps reports whether r and s share more than a boundary.
func (r *Region) Overlaps(s *Region) bool { return false }

// Gap is the least distance between r and s, with a point of each that are so far apart.
func (r *Region) Gap(s *Region) (gap Length, from, to Point) { return }

// Same reports whether r and s are one shape, to the Tolerance.
func (r *Region) Same(s *Region) bool { return false }

// LabelPoint is a point well inside r, and how far it is from the boundary (0 on a line or a spot).
func (r *Region) LabelPoint() (at Point, room Length) { return }

// Outline is r as it is drawn.
func (r *Region) Outline() Outline { return Outline{} }

// Outline is a region as it is drawn and measured.
type Outline struct {
	Rings  []Path  // closed, with the ground on their left: anticlockwise around ground, clockwise around holes
	Lines  []Path  // parts with no width; one may end where it began
	Points []Point // spots on their own
}

// Path is a run of edges, each starting where the last ended.
type Path []Edge

// Edge is a whole straight side or, if it has a Radius, a whole arc. An arc that ends where it began is a full circle.
type Edge struct {
	From, To  Point
	Centre    Point
	Radius    Length
	Clockwise bool
}

// Middle is the point half-way along the edge.
func (e Edge) Middle() Point { return e.From }

// Flatten gives the path as points, first and last included, straying from its arcs by no more than within.
func (p Path) Flatten(within Length) []Point { return nil }

// Pieces is the connected parts of the table less what is impassable, plus the crossings. A line with no width blocks too.
// A region s touches a piece where piece.Touches(s).
func Pieces(table Box, impassable, crossings *Region) []*Region { return nil }

// Touches reports whether r and s have a point in common, or all but.
func (r *Region) Touches(s *Region) bool { return false }
