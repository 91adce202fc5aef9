package compose

import (
	"slices"

	"kitgen/layout"
)

// keptPages sets the bodies of the pages to keep, if the parts chosen have any.
// Where a little spills on to the last page, the type and any small maps are set slightly smaller if that saves the page.
func (c *composer) keptPages() []*layout.Frame {
	const littleSpill, mostPages, tighter = 0.2, 6, 0.95
	kept := c.kept()
	if kept == nil {
		return nil
	}
	bodies := c.paginate(kept)
	n := len(bodies)
	// Room left unused on the page before counts against the spill.
	spills := n > 1 && bodies[n-1].H+bodies[n-2].H <= (1+littleSpill)*c.page.body.H
	spills = spills || c.options.Booklet && n > 1 && n%4 == 1 // one page would take a whole sheet
	if bodies = c.credited(bodies); n > mostPages || !spills && len(bodies) == n {
		return bodies
	}
	tight := *c
	tight.findings, tight.page.squeeze = nil, tighter
	if fewer := tight.credited(tight.paginate(tight.kept())); len(fewer) < len(bodies) && len(tight.findings) == 0 {
		return fewer
	}
	return bodies
}

// credited puts the credit at the foot of the last page that has room for it or, failing that, after them all.
func (c *composer) credited(bodies []*layout.Frame) []*layout.Frame {
	credit := c.pagePen().credit()
	if credit == nil {
		return bodies
	}
	more := c.paginate(credit)
	for _, body := range slices.Backward(bodies) {
		if top := c.page.body.H - more[0].H; len(more) == 1 && body.H+creditGap <= top {
			body.Place(layout.Point{Y: top}, more[0])
			body.H = c.page.body.H
			return bodies
		}
	}
	return append(bodies, more...)
}

const creditGap = 6

// kept gives the scenario's pages to keep, to be set from the top of a page. It is nil if the parts chosen have none.
func (c *composer) kept() layout.Block {
	p := c.pagePen()
	var rules, rest sections
	rules.add(c.pointer)
	if c.options.has(Rules) {
		p.rules(&rules)
	}
	if c.options.has(Tables) {
		p.tables(&rest)
	}
	if c.options.has(Prerolls) {
		p.prerolls(&rest)
	}
	first := p.smallMasthead()
	if c.options.has(Briefing) {
		first, rules = p.pageOne(rules, len(rules)+len(rest) > 0)
	}
	if c.options.has(Rules) {
		rules.add(p.values()) // last, when all the links to them are known
		p.blankMaps(&rest)
	}
	if !c.options.has(Briefing) && len(rules)+len(rest) == 0 {
		return nil
	}
	return layout.Stack{first, append(rules, rest...).block(c.page)}
}

// paginate sets blocks as the bodies of pages, and reports what does not fit.
func (c *composer) paginate(block layout.Block) []*layout.Frame {
	bodies, overflows := layout.Paginate(c.page.room(), block)
	c.overflowed(overflows, "page", "Print on larger paper, use a theme with smaller type, or split it up.")
	return bodies
}

// section is a headed part of the pages to keep. A wide one runs across the page's columns.
type section struct {
	body layout.Block
	wide bool
}

type sections []section

func (s *sections) add(blocks ...layout.Block) { s.append(false, blocks) }

func (s *sections) addWide(blocks ...layout.Block) { s.append(true, blocks) }

func (s *sections) append(wide bool, blocks []layout.Block) {
	for _, block := range blocks {
		if block != nil {
			*s = append(*s, section{block, wide})
		}
	}
}

const sectionGap = 15

// block flows each run of narrow sections down the columns.
func (s sections) block(p page) layout.Block {
	var all, run layout.Stack
	endRun := func() {
		if run != nil {
			columns := p.inColumns(run)
			columns.Widen = true
			all, run = append(all, layout.Space(sectionGap), columns), nil
		}
	}
	for _, section := range s {
		if section.wide {
			endRun()
			all = append(all, section.body)
		} else {
			run = append(run, section.body)
		}
	}
	endRun()
	return all
}
