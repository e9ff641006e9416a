package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/pflag"

	"pith/core"
)

func summarize(args []string, std streams) error {
	flags := newFlags()
	flags.Int("sentences", 0, "")
	flags.Int("words", 0, "")
	flags.String("length", "", "")
	flags.String("style", "", "")
	asJSON, asLines := flags.Bool("json", false, ""), flags.Bool("jsonl", false, "")
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	opts, err := fieldsOf(flags).TakeOptions(core.Options{})
	if err != nil {
		return usageError{err}
	}
	pith, err := load()
	if err != nil {
		return err
	}
	if *asLines {
		return stream(flags.Args(), std, func(docs []core.Document, fields core.Fields) (any, error) {
			own, err := fields.TakeOptions(opts)
			if err != nil {
				return nil, err
			}
			return pith.Summarize(context.Background(), docs, own)
		})
	}
	docs, err := readDocuments(flags.Args(), std.in)
	if err != nil {
		return err
	}
	summary, err := pith.Summarize(context.Background(), docs, opts)
	if err != nil {
		return err
	}
	if *asJSON {
		return writeJSON(std.out, summary)
	}
	for _, notice := range summary.Notices {
		fmt.Fprintln(std.err, "pith:", notice.Message)
	}
	if summary.Summary != "" {
		_, err = fmt.Fprintln(std.out, summary.Summary)
	}
	return err
}

// fieldsOf returns the flags that were given, so that they are checked just as
// the same options are in JSON.
func fieldsOf(flags *pflag.FlagSet) core.Fields {
	fields := core.Fields{}
	flags.Visit(func(f *pflag.Flag) {
		fields[f.Name] = json.RawMessage(f.Value.String())
		if f.Value.Type() == "string" {
			fields[f.Name], _ = json.Marshal(f.Value.String()) // a string always encodes
		}
	})
	return fields
}
