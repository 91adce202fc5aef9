package compose

import "kitgen/layout"

// kept gives the scenario's pages to keep, to be set from the top of a page. It is nil if the parts chosen have none.
func (c *composer) kept() layout.Block {
	p := c.pagePen()
	var rules, rest sections
	if c.options.has(Rules) {
		p.rules(&rules)
	}
	if c.options.has(Tables) {
		p.tables(&rest)
	}
	if c.options.has(Prerolls) {
		p.prerolls(&rest)
	}
	first := p.masthead(c.theme.Sizes.Heading * 1.5)
	if c.options.has(Briefing) {
		var left sections
		first, left = p.pageOne(len(rules)+len(rest) > 0)
		rules = append(left, rules...)
	}
	if c.options.has(Rules) {
		rules.add(p.values()) // last, when all the links to them are known
		p.blankMaps(&rest)
	}
	if !c.options.has(Briefing) && len(rules)+len(rest) == 0 {
		return nil
	}
	return layout.Stack{first, append(rules, rest...).block(c.page), p.credit()}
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

// block flows each run of narrow sections down the columns. A short one alone takes the page's width.
func (s sections) block(p page) layout.Block {
	var all, run layout.Stack
	endRun := func() {
		if len(run) == 1 && heightOf(p.body.W, run) < p.body.H/4 {
			all = append(all, run)
		} else if len(run) > 0 {
			all = append(all, layout.Space(sectionGap), p.inColumns(run))
		}
		run = nil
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
