package main

import (
	"context"
	"errors"
	"io"

	"pith/core"
)

var errOneFile = usageError{errors.New("give one file at a time; the same --key keeps the placeholders alike")}

func anonymize(args []string, std streams) error {
	flags := newFlags()
	shared := addAnonymizeFlags(flags)
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	if flags.NArg() > 1 && !*shared.asLines {
		return errOneFile
	}
	opts, file, err := shared.open()
	if err != nil {
		return err
	}
	defer file.close()
	pith, err := load()
	if err != nil {
		return err
	}
	if *shared.asLines {
		return stream(flags.Args(), std, file, func(docs []core.Document, fields core.Fields) (any, error) {
			own, err := fields.TakeAnonymizeOptions(opts)
			if err != nil {
				return nil, err
			}
			results, err := pith.AnonymizeDocuments(context.Background(), docs, own)
			if _, single := fields["text"]; single && len(results) == 1 {
				return results[0], nil
			}
			return map[string]any{"documents": results}, err
		})
	}
	docs, err := readDocuments(flags.Args(), std.in)
	if err != nil {
		return err
	}
	result, err := pith.Anonymize(context.Background(), docs[0].Text, opts)
	if err == nil {
		err = file.save()
	}
	if err != nil {
		return err
	}
	if *shared.asJSON {
		return writeJSON(std.out, result)
	}
	return writeText(std.out, result.Text)
}

func restore(args []string, std streams) error {
	flags := newFlags()
	path := flags.String("key", "", "")
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	if *path == "" {
		return usageError{errors.New("restore needs --key, the file that anonymizing wrote")}
	}
	if flags.NArg() > 1 {
		return errOneFile
	}
	key, err := readKey(*path)
	if err != nil {
		return err
	}
	return eachInput(flags.Args(), std.in, func(_ string, r io.Reader) error {
		text, err := readText(r, core.MaxGrowth*core.MaxBytes)
		if err == nil {
			text, err = key.Restore(text)
		}
		if err != nil {
			return err
		}
		return writeText(std.out, text)
	})
}
