// Package check is the validator: one rule a file, each a value that reads the plan.
package check

import (
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/plan"
	"kitgen/internal/theme"
	"kitgen/layout"
)

// Rule is one kind of finding. Its examples are the files of testdata/NAME, which the tests run:
// fails*.yaml says `# want: NAME` on each offending line, and passes*.yaml looks suspicious but is right.
// The manual shows fails.yaml and passes.yaml.
type Rule struct {
	Name    diag.Rule
	Summary string // one sentence
	Doc     string // Markdown: why it matters and how to mend it
	// Run is nil for a rule that is found while reading, planning or typesetting.
	Run     func(*Pass)
	OnPages bool // it reads the finished pages, and not the theme
}

// Pass is one run of a rule.
type Pass struct {
	Plan  *plan.Plan // whole, secrets included
	Theme *theme.Theme
	Pages []layout.Page

	rule     diag.Rule
	findings *diag.List
}

// Report records a finding of the rule in hand.
func (p *Pass) Report(at diag.Span, format string, args ...any) *diag.Finding {
	return p.findings.Add(p.rule, at, format, args...)
}

// registered holds every rule; each file adds its own.
var registered = map[diag.Rule]*Rule{}

func register(rule *Rule) *Rule {
	registered[rule.Name] = rule
	return rule
}

// Rules lists every rule in the manual's order.
func Rules() []*Rule {
	var rules []*Rule
	for _, name := range slices.Concat(diag.Errors, diag.Warnings) {
		if rule := registered[name]; rule != nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

// Plan applies the rules that need no pages.
func Plan(p *plan.Plan, t *theme.Theme) diag.List { return run(Pass{Plan: p, Theme: t}, false) }

// Pages applies the rules that read the pages made from a plan.
func Pages(p *plan.Plan, pages []layout.Page) diag.List {
	return run(Pass{Plan: p, Pages: pages}, true)
}

func run(pass Pass, onPages bool) diag.List {
	pass.findings = &diag.List{}
	for _, rule := range Rules() {
		if rule.Run != nil && rule.OnPages == onPages {
			pass.rule = rule.Name
			rule.Run(&pass)
		}
	}
	return *pass.findings
}
