package main

import (
	"github.com/spf13/cobra"

	"kitgen/internal/kit"
)

func newSchema() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print a JSON Schema of scenarios and packs, for completion in an editor",
		Long: `Schema prints a JSON Schema with which an editor can offer keys and explain them as you type.
In VS Code, install Red Hat's YAML extension, save the schema beside your scenario, and start the scenario with:

  # yaml-language-server: $schema=kitgen.schema.json`,
		Example: "  kitgen schema > kitgen.schema.json",
		Args:    takes(),
		RunE:    func(cmd *cobra.Command, _ []string) error { return writeJSON(cmd.OutOrStdout(), kit.Schema()) },
	}
}
