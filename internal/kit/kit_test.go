package kit

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"kitgen/internal/diag"
	"kitgen/internal/export/pdf"
)

func init() { Unguarded = true }

// folder makes a source of names and texts in turn. The first file is the one to check.
func folder(namesAndTexts ...string) Source {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = &fstest.MapFile{Data: []byte(namesAndTexts[i+1])}
	}
	return Source{FS: files, Path: namesAndTexts[0]}
}

func checked(t testing.TB, source Source) *Result {
	t.Helper()
	result, err := Check(source, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// built gives the PDF of each edition by its suffix.
func built(t testing.TB, source Source) map[string][]byte {
	t.Helper()
	result := checked(t, source)
	if result.Findings.HasErrors() {
		t.Fatal(result.Findings)
	}
	pdfs := map[string][]byte{}
	for _, edition := range result.Editions {
		var data bytes.Buffer
		if err := pdf.Write(&data, edition.Document); err != nil {
			t.Fatal(err)
		}
		pdfs[edition.Suffix] = data.Bytes()
	}
	return pdfs
}

func textOf(t *testing.T, data []byte) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs pdftotext, from poppler")
	}
	command := exec.Command("pdftotext", "-raw", "-", "-")
	command.Stdin = bytes.NewReader(data)
	text, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func brief(findings diag.List) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Rule))
	}
	return strings.Join(lines, ", ")
}

func TestALongBriefingAndALongTableComeBackWhole(t *testing.T) {
	var yaml strings.Builder
	var words []string
	yaml.WriteString("title: Long\nbriefing: |\n ")
	for i := range 3000 {
		words = append(words, fmt.Sprintf("w%04d", i))
		yaml.WriteString(" " + words[i])
		if i%90 == 89 {
			yaml.WriteString("\n\n ")
		}
	}
	yaml.WriteString("\ntables:\n  big:\n    roll: D100\n    results:\n")
	for i := range 100 {
		fmt.Fprintf(&yaml, "      %d: Result r%03d of the table.\n", i+1, i)
	}
	text := textOf(t, built(t, folder("s.yaml", yaml.String()))[""])
	for i := range 100 {
		if !strings.Contains(text, fmt.Sprintf("r%03d", i)) {
			t.Fatalf("row %d is lost", i+1)
		}
	}
	for _, word := range words {
		var found bool
		if _, text, found = strings.Cut(text, word); !found {
			t.Fatalf("%s is lost or out of order", word)
		}
	}
}

func TestVariantsSetInParallelShareFindingsAndNameTheirOwn(t *testing.T) {
	result := checked(t, folder("s.yaml", `title: T
setup: ["[[nothing]]"]
map:
  size: 4' x 4'
  markers: {tower: {at: [40, 40]}}
variants:
  small: {map: {size: 3' x 3'}}
  tiny: {map: {size: 2' x 2'}}
  bare: {map: null}
`))
	if got := brief(result.Findings); got != "s.yaml:2 unknown-name, s.yaml:5 off-table" {
		t.Fatalf("got %s", got)
	}
	if shared, own := result.Findings[0].Message, result.Findings[1].Message; strings.Contains(shared, "variant") || !strings.HasSuffix(own, "(in the variants `small` and `tiny`)") {
		t.Errorf("got %q and %q", shared, own)
	}
}

const withSecrets = `title: T
sides: {red: south, blue: north}
map:
  size: 3' x 3'
  markers:
    lair: {at: [%d, 9], secret: true, icon: skull}
    mines: {at: [[%[1]d, 20], [30, 20]], hidden: true, side: blue}
    loot: {place: 3, where: at least 6" apart}
profiles: {beast: {secret: true, stats: {Bite: %[1]d}}}
forces: {pack: {models: {beast: %[1]d}}}
rules: {Waking: {secret: true, text: Kraken %[1]d wakes.}, Key: {secret: red, text: Postern %[1]d.}}
tables: {moods: {secret: true, roll: 1D%[1]d, results: {otherwise: Hungry.}}}
prerolls: {moods: {table: moods, count: %[1]d}, open: {roll: D6}}
`

func TestChangingOnlySecretsLeavesThePlayersPDFTheSame(t *testing.T) {
	before, after := built(t, folder("s.yaml", fmt.Sprintf(withSecrets, 8))), built(t, folder("s.yaml", fmt.Sprintf(withSecrets, 12)))
	for suffix, same := range map[string]bool{"": true, ".red": false, ".blue": false, ".umpire": false} {
		if len(before[suffix]) == 0 || bytes.Equal(before[suffix], after[suffix]) != same {
			t.Errorf("the edition %q: want it there, and the same %t", suffix, same)
		}
	}
	for suffix, want := range map[string]string{"": "false false", ".red": "false true", ".blue": "false false", ".umpire": "true true"} {
		text := textOf(t, before[suffix])
		if got := fmt.Sprint(strings.Contains(text, "Kraken"), strings.Contains(text, "Postern")); got != want {
			t.Errorf("the edition %q holds its secrets: %s, want %s", suffix, got, want)
		}
	}
}

func packOf(n int) Source {
	files := []string{"pack.yaml", "title: Pack\nscenarios: [act-*.yaml]"}
	for i := range n {
		files = append(files, fmt.Sprintf("act-%d.yaml", i+1), strings.Replace(fmt.Sprintf(withSecrets, i%30+2), "title: T", fmt.Sprintf("title: Act %d.", i+1), 1))
	}
	return folder(files...)
}

func TestAPackHasTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := built(t, packOf(4))
	runtime.GOMAXPROCS(4)
	for suffix, data := range built(t, packOf(4)) {
		if !bytes.Equal(data, one[suffix]) {
			t.Errorf("the edition %q differs", suffix)
		}
	}
}

func TestAPackListsItsScenariosInNaturalOrderAndOnce(t *testing.T) {
	source := folder("pack.yaml", "title: Pack\nintroduction: Start with [[act-2]].\nscenarios: ['*.yaml', finale.yaml]",
		"act-10.yaml", "title: Tenth", "act-2.yaml", "title: Second", "finale.yaml", "title: Finale", "gap.yaml", "title: Interval")
	text := textOf(t, built(t, source)[""])
	at := func(title string) int { return strings.LastIndex(strings.ToLower(text), title) }
	if !strings.Contains(text, "Start with Second") || !(at("second") < at("tenth") && at("tenth") < at("interval") && at("interval") < at("finale")) {
		t.Errorf("got %s", text)
	}
}

func TestAPackReportsItsOwnFaultsAndItsScenarios(t *testing.T) {
	result := checked(t, folder("pack.yaml", "title: Pack\nscenarios:\n  - a.yaml\n  - b.yaml\n  - c*.yaml\n  - ../d.yaml\n  - pack.yaml\ncover: a.yaml", "a.yaml", "title: A\nsede: 2"))
	want := "a.yaml:2 unknown-key, pack.yaml:4 missing-file, pack.yaml:5 missing-file, pack.yaml:6 bad-value, pack.yaml:7 bad-value, pack.yaml:8 bad-value"
	if got := brief(result.Findings); got != want || result.Editions != nil {
		t.Errorf("got %s", got)
	}
}
