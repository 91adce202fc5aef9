package decode

import "kitgen/internal/diag"

type readTable struct{}

// Rows reads a CSV, TSV or Markdown table as a Mapping of outcome to text, with spans in that file.
func (f *Files) Rows(name Text, findings *diag.List) (*Node, bool) { return nil, false }
