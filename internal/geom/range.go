package geom

// Range is a demand on a distance. "In" and "on" are Exactly(0), and "outside" is MoreThan(0).
type Range struct {
	Min, Max         Length // Max is Far where there is no upper limit
	OpenMin, OpenMax bool   // the limit itself is not allowed
	Slack            Length // how far past either limit still counts
}

// Within allows d <= l.
func Within(l Length) Range { return Range{Max: l} }

// LessThan allows d < l.
func LessThan(l Length) Range { return Range{Max: l, OpenMax: true} }

// AtLeast allows d >= l.
func AtLeast(l Length) Range { return Range{Min: l, Max: Far} }

// MoreThan allows d > l.
func MoreThan(l Length) Range { return Range{Min: l, Max: Far, OpenMin: true} }

// Exactly allows d = l, to the Tolerance.
func Exactly(l Length) Range { return Range{Min: l, Max: l, Slack: Tolerance} }

// Between allows l <= d <= m.
func Between(l, m Length) Range { return Range{Min: l, Max: m} }

// Allows reports whether a distance in micrometres meets the demand. The
// root of a whole number is near enough its true value to decide this exactly.
func (r Range) Allows(d float64) bool { return r.allows(d, precision{slack: true}) }

// AllowsRounded is Allows for a distance between points that were rounded to micrometres, as one on a diagonal is.
func (r Range) AllowsRounded(d float64) bool { return r.allows(d, precision{slack: true, noise: 2}) }

func (r Range) allows(d float64, p precision) bool {
	lo, hi := float64(r.Min), float64(r.Max)
	if p.slack {
		lo, hi = lo-float64(r.Slack), hi+float64(r.Slack)
	}
	if d < lo-p.noise || r.OpenMin && d <= lo+p.noise {
		return false
	}
	return r.Max >= Far || d <= hi+p.noise && !(r.OpenMax && d >= hi-p.noise)
}
