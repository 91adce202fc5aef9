package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kitgen/internal/diag"
)

// repeated writes a format once for each number from 1 to n. It may use the number, and the one before it.
func repeated(n int, format string) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		text.WriteString(strings.NewReplacer("%d", fmt.Sprint(i), "%p", fmt.Sprint(i-1)).Replace(format))
	}
	return text.String()
}

func pastEachLimit() map[string]Source {
	scenario := func(yaml string) Source { return folder("s.yaml", "title: T\n"+yaml) }
	includes := []string{"s.yaml", "title: T\ninclude:\n" + repeated(65, "  - i%d.yaml\n")}
	pack := []string{"pack.yaml", "title: T\nscenarios: [s*.yaml]"}
	for i := range 501 {
		includes, pack = append(includes, fmt.Sprintf("i%d.yaml", i), "seed: 1"), append(pack, fmt.Sprintf("s%d.yaml", i), "title: T")
	}
	return map[string]Source{
		"file":            scenario(strings.Repeat("# a comment\n", 90_000)),
		"text":            scenario("briefing: " + strings.Repeat("word ", 7000)),
		"alias bomb":      scenario("values:\n  v0: &a0 [x, x]\n" + repeated(30, "  v%d: &a%d [*a%p, *a%p]\n")),
		"value bomb":      scenario("values:\n  v0: xx\n" + repeated(60, "  v%d: \"{{v%p}}{{v%p}}\"\n")),
		"repeated text":   scenario("briefing: &a " + strings.Repeat("word ", 6000) + "\nsetup:\n" + repeated(200, "  - *a\n")),
		"filled texts":    scenario("values: {v: " + strings.Repeat("w", 30_000) + "}\nsetup:\n" + repeated(40, "  - a {{v}}\n")),
		"filled names":    scenario("values: {v: " + strings.Repeat("w", 30_000) + "}\nrules:\n" + repeated(40, "  r%d: {name: \"{{v}}\"}\n")),
		"faces":           scenario("dice:\n" + repeated(100, "  d%d: {hit: 10000}\n")),
		"all variables":   scenario("values: {a: 1-100, b: 1-100}\nsetup:\n" + repeated(100, "  - a {{a + b}}\n")),
		"claims":          scenario("tables:\n  t:\n    roll: D10000\n    results:\n" + repeated(500, "      %d+: a\n")),
		"odds by turn":    scenario("ends: {last-turn: 1000}\ntables:\n  t:\n    roll: D6 + turn\n    results:\n" + repeated(1000, "      %d: a\n")),
		"unrolled rows":   scenario("prerolls: {p: {table: t, count: 10000}}\ntables:\n  t:\n    roll-each: D6\n    results:\n" + repeated(1000, "      - {needs: always, text: a}\n")),
		"depth":           scenario("setup: " + strings.Repeat("[ ", 5000) + strings.Repeat("] ", 5000)),
		"includes":        folder(includes...),
		"variants":        scenario("variants:\n" + repeated(33, "  v%d: {seed: %d}\n")),
		"nested Markdown": scenario("briefing: |\n  a\n\n  " + strings.Repeat("> ", 10_000) + "a"),
		"open links":      scenario("briefing: |\n  " + strings.Repeat("[a](", 8000)),
		"modifiers":       scenario("tables:\n  t:\n    roll: D6\n    results: {otherwise: a}\n    modifiers:\n" + repeated(33, "      m%d: 1\n")),
		"modified totals": scenario("tables:\n  t:\n    roll: D100\n    results: {otherwise: a}\n    modifiers:\n" + repeated(32, "      m%d: %d%p%d\n")),
		"dice":            scenario("tables: {t: {roll: 101D6, results: {otherwise: a}}}"),
		"outcomes":        scenario("tables: {t: {roll: D1000 * D1000, results: {otherwise: a}}}"),
		"dice work":       scenario("tables: {t: {roll: 100D100kh50, results: {otherwise: a}}}"),
		"variables":       scenario("values: {a: 1-1000, b: 1-1000}\ntables: {t: {roll: D6 + a + b, results: {otherwise: a}}}"),
		"scores":          scenario("tables: {t: {lookup: VP, range: 0 to 99999, results: {otherwise: a}}}"),
		"rolls":           scenario("prerolls: {p: {roll: D6, count: 10001}}"),
		"grid":            scenario("prerolls: {p: {roll: D6, turns: 1-1000, for: 11}}"),
		"all rolls":       scenario("prerolls:\n" + repeated(1000, "  p%d: {roll: 100D6, count: 10000}\n")),
		"markers":         scenario("map: {size: 6' x 4', markers: {m: {place: 101}}}"),
		"edges":           scenario("map:\n  size: 3000 x 3000 cm\n  areas:\n    a:\n      line:\n" + repeated(2002, "        - [%dcm, 1]\n")),
		"hexes":           scenario("map: {hexes: 101 x 100}"),
		"table":           scenario("map: {size: 31 x 1 m}"),
		"pack":            folder(pack...),
	}
}

func TestEachLimitGivesItsFinding(t *testing.T) {
	for name, source := range pastEachLimit() {
		findings := checked(t, source).Findings
		if len(findings) == 0 || len(findings) > 3 || slices.ContainsFunc(findings, func(f diag.Finding) bool { return f.Rule != diag.Limit }) {
			t.Errorf("%s: got %.300s", name, brief(findings))
		}
	}
}

func BenchmarkPastALimit(b *testing.B) {
	for name, source := range pastEachLimit() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				checked(b, source)
			}
		})
	}
}

// crowded gives files within the limits that have n each of two things which refer to each other.
func crowded(n int) map[string]string {
	rules, values := "rules:\n"+repeated(n, "  rule %d: a\n"), "values:\n  v0: 1\n"+repeated(n, "  v%d: 1\n")
	return map[string]string{
		"links":            rules + "setup:\n" + repeated(n, "  - a [[rule %d]]\n"),
		"misspelt links":   rules + "setup:\n" + repeated(n, "  - a [[rlue %d]]\n"),
		"misspelt values":  values + "rules:\n" + repeated(n, "  r%d: {name: \"{{w%d}}\"}\n"),
		"misspelt sums":    values + "setup:\n" + repeated(n, "  - a {{u%d + 1}}\n"),
		"missing pictures": "setup:\n" + repeated(n, "  - a ![](p%d.png)\n"),
		"chained values":   "values:\n  v0: 1\n" + repeated(n, "  v%d: \"{{v%p}}\"\n"),
		"chained phases":   "turn:\n  p0: a\n" + repeated(n, "  p%d: {after: p%p}\n"),
		"chained tables":   "tables:\n  t0: {roll: D2, results: [{then: t0}]}\n" + repeated(n, "  t%d: {roll: D2, results: [{then: t%p}]}\n"),
		"allowed":          "rules:\n" + repeated(n, "  r%d:\n    allow: cut-text\n    text: Go to #%d\n"),
		"tags":             "profiles: {p: {points: 1}}\ndecks: {d: {forces: a}}\nrequire: [{each: a, that: count(a) = 1}]\nforces:\n" + repeated(n, "  f%d: {tags: a, models: {p: 1}}\n"),
		"placeholders":     "values: {v: 1}\nsetup:\n" + repeated(n/300, "  - a"+strings.Repeat("{{v}}", 6000)+"\n"),
	}
}

func BenchmarkACrowdedFile(b *testing.B) {
	for name, yaml := range crowded(9000) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Inspect(folder("s.yaml", "title: T\n"+yaml), Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestGuessesRunOutAndFindingsDoNot(t *testing.T) {
	const n = 600
	for _, name := range []string{"misspelt links", "misspelt values", "misspelt sums"} {
		result, err := Inspect(folder("s.yaml", "title: T\n"+crowded(n)[name]), Options{})
		if err != nil || len(result.Findings) != n {
			t.Fatalf("%s: got %d findings, %v", name, len(result.Findings), err)
		}
		first, last := result.Findings[0].Hint, result.Findings[n-1].Hint
		if !strings.HasPrefix(first, "Did you mean") || strings.HasPrefix(last, "Did you mean") || last == "" {
			t.Errorf("%s: the hints run from %q to %q", name, first, last)
		}
	}
}
