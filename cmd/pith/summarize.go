package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"pith/core"
)

func summarize(args []string, std streams) error {
	flags := newFlags()
	flags.Int("sentences", 0, "")
	flags.Int("words", 0, "")
	flags.String("length", "", "")
	flags.String("query", "", "")
	flags.String("style", "", "")
	hide := flags.Bool("anonymize", false, "")
	shared := addAnonymizeFlags(flags)
	if err := flags.Parse(args); err != nil {
		return usageError{err}
	}
	opts, err := fieldsOf(flags, "sentences", "words", "length", "query", "style").TakeOptions(core.Options{})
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
		opts.Anonymize = &hiding
	}
	pith, err := load()
	if err != nil {
		return err
	}
	if *shared.asLines {
		return stream(flags.Args(), std, file, func(docs []core.Document, fields core.Fields) (any, error) {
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
	if err == nil {
		err = file.save()
	}
	if err != nil {
		return err
	}
	if *shared.asJSON {
		return writeJSON(std.out, summary)
	}
	for _, notice := range summary.Notices {
		fmt.Fprintln(std.err, "pith:", notice.Message)
	}
	if opts.Style == core.Headline {
		opts.Words = cmp.Or(opts.Words, core.HeadlineWords)
	}
	return writeText(std.out, plainSummary(summary, opts.Words))
}

// plainSummary is the summary for reading. In a transcript each line says who
// speaks, as far as a budget of words has room.
func plainSummary(summary core.Summary, budget int) string {
	var out strings.Builder
	room := budget - len(strings.Fields(summary.Summary))
	for _, point := range summary.Points {
		if size := len(strings.Fields(point.Speaker)); !strings.HasPrefix(point.Text, point.Speaker) && (budget == 0 || size <= room) {
			out.WriteString(point.Speaker + ": ")
			room -= size
		}
		out.WriteString(point.Text + "\n")
	}
	return out.String()
}
