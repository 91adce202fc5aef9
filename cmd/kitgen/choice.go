package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kitgen/internal/spell"
)

// choice is a flag with a fixed set of values, the first of which is its default.
type choice struct {
	value   string
	allowed []string
}

func newChoice(allowed ...string) *choice { return &choice{allowed[0], allowed} }

func (c *choice) declare(cmd *cobra.Command, name, purpose string) {
	cmd.Flags().Var(c, name, purpose+": "+spell.Or(c.allowed))
	offer(cmd, name, c.allowed...)
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "name" }

func (c *choice) Set(value string) error {
	if c.value = strings.ToLower(value); !slices.Contains(c.allowed, c.value) {
		return errors.New("use " + spell.Or(c.allowed))
	}
	return nil
}
