package kit

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"kitgen/internal/export/pdf"
	"kitgen/scenarios"
)

// FuzzBuild takes any file through the whole build, which must end in findings or in a PDF.
func FuzzBuild(f *testing.F) {
	fixtures, _ := filepath.Glob("../check/testdata/*/*.yaml")
	for _, path := range fixtures {
		data, _ := os.ReadFile(path)
		f.Add(string(data))
	}
	var common []string
	included, _ := fs.Glob(scenarios.FS, "common/*")
	for _, name := range included {
		data, _ := fs.ReadFile(scenarios.FS, name)
		common = append(common, name, string(data))
	}
	examples, _ := fs.Glob(scenarios.FS, "*.yaml")
	for _, name := range examples {
		data, _ := fs.ReadFile(scenarios.FS, name)
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, yaml string) {
		result := checked(t, folder(append([]string{"s.yaml", yaml}, common...)...))
		for _, finding := range result.Findings {
			if finding.File == "" || finding.Line < 1 || finding.Column < 1 || finding.Hint == "" {
				t.Errorf("a finding lacks its place or its hint: %+v", finding)
			}
		}
		if !result.Findings.HasErrors() && len(result.Editions) == 0 {
			t.Error("there is neither an error nor a kit")
		}
		for _, edition := range result.Editions {
			if err := pdf.Write(io.Discard, edition.Document); err != nil {
				t.Error(err)
			}
		}
	})
}
