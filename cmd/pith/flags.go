package main

import (
	"encoding/json"
	"io"

	"github.com/spf13/pflag"

	"pith/core"
)

func newFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("pith", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// fieldsOf returns those of the named flags that were given, so that they are
// checked just as the same options are in JSON.
func fieldsOf(flags *pflag.FlagSet, names ...string) core.Fields {
	fields := core.Fields{}
	for _, name := range names {
		f := flags.Lookup(name)
		if !f.Changed {
			continue
		}
		var value any = f.Value.String()
		if list, ok := f.Value.(pflag.SliceValue); ok {
			value = list.GetSlice()
		} else if f.Value.Type() == "int" {
			value = json.Number(f.Value.String())
		}
		fields[name], _ = json.Marshal(value) // strings and integers always encode
	}
	return fields
}

// anonymizeFlags are the flags that summarize and anonymize share.
type anonymizeFlags struct {
	flags           *pflag.FlagSet
	key             *string
	asJSON, asLines *bool
}

var hidingFlags = []string{"hide", "keep", "types"}

func addAnonymizeFlags(flags *pflag.FlagSet) anonymizeFlags {
	for _, name := range hidingFlags {
		flags.StringArray(name, nil, "")
	}
	return anonymizeFlags{flags, flags.String("key", "", ""), flags.Bool("json", false, ""), flags.Bool("jsonl", false, "")}
}

func (a anonymizeFlags) given() bool {
	return a.flags.Changed("key") || len(fieldsOf(a.flags, hidingFlags...)) > 0
}

// open returns the options, and the key's file, which is nil if none was named.
func (a anonymizeFlags) open() (opts core.AnonymizeOptions, file *keyFile, err error) {
	if opts, err = fieldsOf(a.flags, hidingFlags...).TakeAnonymizeOptions(opts); err != nil {
		return opts, nil, usageError{err}
	}
	if a.flags.Changed("key") {
		if file, err = openKeyFile(*a.key); err == nil {
			opts.Key = file.key
		}
	}
	return opts, file, err
}
