package theme

import (
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/templates"
)

// Names lists the built-in themes, the default first.
func Names() []string { return []string{"classic", "modern", "ink-saver"} }

// Default is the theme of a kit that names none.
func Default() *Theme { return classic() }

var classic = sync.OnceValue(func() *Theme { return over(&Theme{Words: builtInWords()}, "classic") })

// builtIn gives a theme by its exact name.
func builtIn(name string) *Theme {
	if name == Names()[0] {
		return classic()
	}
	return over(classic(), name)
}

func over(base *Theme, name string) *Theme {
	return (&reader{findings: &diag.List{}}).theme(base, readTemplate(templates.Themes, "themes/"+name+".yaml"))
}

// readTemplate reads the small part of YAML that the built-in files keep to: one key a line, one level of nesting, and
// comments on lines of their own. Every run starts here, and a full parser would take ten times as long.
func readTemplate(files fs.FS, path string) *decode.Node {
	text, _ := fs.ReadFile(files, path)
	root := &decode.Node{Kind: decode.Mapping}
	for line := range strings.Lines(string(text)) {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" || trimmed[0] == '#' {
			continue
		}
		parent := root
		if line[0] == ' ' {
			parent = root.Entries[len(root.Entries)-1].Value
		}
		parent.Entries = append(parent.Entries, templateEntry(trimmed))
	}
	return root
}

func templateEntry(text string) decode.Entry {
	key, value, _ := strings.Cut(text, ":")
	return decode.Entry{Key: decode.Text{Value: key}, Value: templateValue(strings.TrimSpace(value))}
}

func templateValue(text string) *decode.Node {
	if text == "" {
		return &decode.Node{Kind: decode.Mapping}
	}
	node := &decode.Node{Kind: decode.Scalar, Text: decode.Text{Value: text}}
	inner := text[1:max(1, len(text)-1)]
	switch text[0] {
	case '"':
		node.Value, _ = strconv.Unquote(text)
	case '\'':
		node.Value = strings.ReplaceAll(inner, "''", "'")
	case '[':
		node = &decode.Node{Kind: decode.List}
		for item := range strings.SplitSeq(inner, ", ") {
			node.Items = append(node.Items, templateValue(item))
		}
	case '{':
		node = &decode.Node{Kind: decode.Mapping}
		for entry := range strings.SplitSeq(inner, ", ") {
			node.Entries = append(node.Entries, templateEntry(entry))
		}
	}
	return node
}
