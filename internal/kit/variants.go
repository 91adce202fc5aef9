package kit

import (
	"fmt"
	"slices"

	"kitgen/internal/diag"
	"kitgen/internal/spell"
)

// mergeFindings gives each slip once, however many variants share it, and names the variants where it is theirs.
func mergeFindings(versions []*version) diag.List {
	type slip struct {
		at   diag.Span
		rule diag.Rule
	}
	type sighting struct {
		first    *version
		findings diag.List
		variants []string
		inBase   bool
	}
	var order []*sighting
	seen := map[slip]*sighting{}
	for _, v := range versions {
		for _, finding := range v.findings {
			key := slip{finding.Span, finding.Rule}
			s := seen[key]
			if s == nil {
				s = &sighting{first: v, inBase: v.variant == nil}
				seen[key] = s
				order = append(order, s)
			}
			if s.first == v {
				s.findings = append(s.findings, finding)
			}
			if v.variant == nil {
				continue
			}
			name := "`" + v.variant.Key.Value + "`"
			if slices.Contains(s.variants, name) {
				continue
			}
			s.variants = append(s.variants, name)
			if !slices.ContainsFunc(s.findings, func(f diag.Finding) bool { return f.Message == finding.Message }) {
				s.findings[0].Hint += fmt.Sprintf(" In the variant %s, %s.", name, finding.Message)
			}
		}
	}
	var merged diag.List
	for _, s := range order {
		for _, finding := range s.findings {
			if len(s.variants) == 1 && !s.inBase {
				finding.Message += " (in the variant " + s.variants[0] + ")"
			} else if !s.inBase {
				finding.Message += " (in the variants " + spell.And(s.variants) + ")"
			}
			merged = append(merged, finding)
		}
	}
	return merged
}
