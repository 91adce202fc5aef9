package kit

import (
	"kitgen/internal/decode"
	"kitgen/internal/scenario"
)

// Schema is the JSON Schema of a scenario or a pack, made from the reader's own declarations.
func Schema() decode.Object {
	definitions := decode.Definitions{}
	return decode.Object{
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "kitgen scenario or pack",
		"if":          decode.Object{"type": "object", "required": []string{"scenarios"}},
		"then":        definitions.Schema(scenario.Pack{}),
		"else":        definitions.Schema(scenario.Scenario{}),
		"definitions": definitions,
	}
}
