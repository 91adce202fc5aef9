package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"kitgen/internal/kit"
)

// job is what came of one input.
type job struct {
	*kit.Result
	files []file
	pages []int // of each file
	err   error
}

// load runs one of kit's entry points on an input, inside its root.
func (f *scenarioFlags) load(in input, options kit.Options, do func(kit.Source, kit.Options) (*kit.Result, error)) job {
	source, closeRoot, err := in.open(f.root)
	if err != nil {
		return job{err: err}
	}
	defer closeRoot()
	result, err := do(source, options)
	if err != nil {
		return job{err: fmt.Errorf("%s: %w", in.path, err)}
	}
	// A flag that does not suit this scenario is no fault of the file.
	if i := slices.IndexFunc(result.Findings, isAboutFlag); i >= 0 {
		return job{err: flagError(result.Findings[i])}
	}
	return job{Result: result}
}

// loadOne serves the commands that take one file. It prints the findings, and fails if they stop the work.
func (f *scenarioFlags) loadOne(cmd *cobra.Command, path string, do func(kit.Source, kit.Options) (*kit.Result, error)) (*kit.Result, error) {
	options, err := f.options(cmd)
	if err != nil {
		return nil, err
	}
	report := &reporter{faults: cmd.ErrOrStderr(), text: cmd.ErrOrStderr()}
	loaded := f.load(input{path: path}, options, do)
	if loaded.err != nil {
		return nil, loaded.err
	}
	report.add(loaded.Result)
	if report.status == done && loaded.Plan == nil {
		return nil, usage(cmd, "%s is a pack, and `%s` takes one scenario", path, cmd.Name())
	}
	return loaded.Result, report.status.orNil()
}

// inOrder works on the inputs on every core, and hands each result to take in the order of the inputs.
// Ctrl-C is heeded only between takes, so that it never finds a file half written.
func inOrder(ctx context.Context, inputs []input, work func(input) job, take func(input, job)) error {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	results := make([]chan job, len(inputs))
	for i := range results {
		results[i] = make(chan job, 1)
	}
	go func() {
		for i, in := range inputs {
			cores <- struct{}{}
			go func() {
				results[i] <- work(in)
				<-cores
			}()
		}
	}()
	for i, in := range inputs {
		var result job
		select {
		case <-ctx.Done():
		case result = <-results[i]:
		}
		if ctx.Err() != nil {
			return wasCancelled
		}
		take(in, result)
	}
	return nil
}
