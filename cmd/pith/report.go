package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"pith/core"
)

// report is a command that makes one result of all its documents, and can hide the names in it.
type report[Options, Result any] struct {
	fields []string // the flags that are options of the library
	take   func(core.Fields, Options) (Options, error)
	hiding func(*Options) **core.AnonymizeOptions
	make   func(*core.Pith, context.Context, []core.Document, Options) (Result, error)
	plain  func(Result, Options) (string, []core.Notice)
}

func (r report[Options, Result]) run(flags *pflag.FlagSet, args []string, std streams) error {
	hide, shared := flags.Bool("anonymize", false, ""), addAnonymizeFlags(flags)
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	opts, err := r.take(fieldsOf(flags, r.fields...), *new(Options))
	if err != nil {
		return usageError{err}
	}
	hiding, file, err := shared.open()
	if err != nil {
		return err
	}
	defer file.close()
	// To name a key or a term is to ask for anonymizing.
	if *hide || shared.given() {
		*r.hiding(&opts) = &hiding
	}
	pith, err := load()
	if err != nil {
		return err
	}
	if *shared.asLines {
		return stream(flags.Args(), std, file, func(docs []core.Document, fields core.Fields) (any, error) {
			own, err := r.take(fields, opts)
			if err != nil {
				return nil, err
			}
			return r.make(pith, context.Background(), docs, own)
		})
	}
	docs, err := readDocuments(flags.Args(), std.in)
	if err != nil {
		return err
	}
	result, err := r.make(pith, context.Background(), docs, opts)
	if err == nil {
		err = file.save()
	}
	if err != nil {
		return err
	}
	if *shared.asJSON {
		return writeJSON(std.out, result)
	}
	text, notices := r.plain(result, opts)
	for _, notice := range notices {
		fmt.Fprintln(std.err, "pith:", notice.Message)
	}
	return writeText(std.out, text)
}
