// Command shapes gives Pith awkward texts, and prints for each the time, the
// memory, and the longest that a cancellation would have waited. It fails if
// one passes a cap. It runs in wasm too.
//
//	go run ./lab/shapes [-bytes N] [-call summarize|anonymize|concepts] [-options JSON] [SHAPE...]
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"pith/core"
	"pith/core/models"
)

type call func(ctx context.Context, p *core.Pith, docs []core.Document, fields core.Fields) error

var calls = map[string]call{
	"summarize": func(ctx context.Context, p *core.Pith, docs []core.Document, fields core.Fields) error {
		opts, err := fields.TakeOptions(core.Options{})
		if err == nil {
			_, err = p.Summarize(ctx, docs, opts)
		}
		return err
	},
	"anonymize": func(ctx context.Context, p *core.Pith, docs []core.Document, fields core.Fields) error {
		opts, err := fields.TakeAnonymizeOptions(core.AnonymizeOptions{})
		if err == nil {
			_, err = p.AnonymizeDocuments(ctx, docs, opts)
		}
		return err
	},
	"concepts": func(ctx context.Context, p *core.Pith, docs []core.Document, fields core.Fields) error {
		opts, err := fields.TakeConceptOptions(core.ConceptOptions{})
		if err == nil {
			_, err = p.Concepts(ctx, docs, opts)
		}
		return err
	},
}

// isRefusal reports whether err states a limit, which is as good as a result.
func isRefusal(err error) bool {
	e, ok := errors.AsType[*core.Error](err)
	return ok && (e.Code == core.CodeTooLarge || e.Code == core.CodeNotEnglish)
}

func main() {
	size := flag.Int("bytes", core.MaxBytes, "of each text")
	method := flag.String("call", "summarize", "summarize, anonymize or concepts")
	options := flag.String("options", "{}", `as for --jsonl, such as {"style": "concise"}`)
	maxTime := flag.Duration("time", time.Minute, "the cap on one call")
	maxMemory := flag.Uint64("memory", 2000, "the cap on the heap, in MB")
	flag.Parse()
	p, err := core.New(models.Embedded())
	if err != nil {
		log.Fatal(err)
	}
	status := 0
	for _, s := range shapes {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), s.name) {
			continue
		}
		var fields core.Fields
		if json.Unmarshal([]byte(*options), &fields) != nil || calls[*method] == nil {
			log.Fatal("give a known -call, and -options as a JSON object")
		}
		docs := s.make(*size)
		w := newWatch(*maxTime, *maxMemory<<20)
		err := calls[*method](w, p, docs, fields)
		figures, capped := w.finish()
		err = cmp.Or(capped, err)
		if fmt.Printf("%-22s %s", s.name, figures); isRefusal(err) {
			fmt.Print("  refused")
		} else if err != nil {
			fmt.Print("  FAILED: ", err)
			status = 1
		}
		fmt.Println()
	}
	os.Exit(status)
}
