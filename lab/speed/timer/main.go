// Command timer times the Go library for lab/speed. Each line in names a verb,
// its options and one run's files, and each line out is that run's time.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"time"

	"pith/core"
	"pith/core/models"
)

type request struct {
	Verb    string
	Options struct {
		Style core.Style
		Query string
	}
	Paths []string
}

func call(ctx context.Context, pith *core.Pith, r request, docs []core.Document) (string, error) {
	switch r.Verb {
	case "summarize":
		result, err := pith.Summarize(ctx, docs, core.Options{Style: r.Options.Style, Query: r.Options.Query})
		return result.Summary, err
	case "anonymize":
		result, err := pith.Anonymize(ctx, docs[0].Text, core.AnonymizeOptions{})
		return result.Text, err
	case "concepts":
		result, err := pith.Concepts(ctx, docs, core.ConceptOptions{})
		return fmt.Sprint(len(result.Nodes), " concepts"), err
	case "restore":
		key, err := core.LoadKey([]byte(docs[1].Text))
		if err != nil {
			return "", err
		}
		return key.Restore(docs[0].Text)
	}
	return "", fmt.Errorf("no verb %q", r.Verb)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	pith, err := core.New(models.Embedded())
	check(err)
	for in := json.NewDecoder(os.Stdin); in.More(); {
		var r request
		check(in.Decode(&r))
		var docs []core.Document
		for _, path := range r.Paths {
			text, err := os.ReadFile(path)
			check(err)
			docs = append(docs, core.Document{Text: string(text)})
		}
		start := time.Now()
		output, err := call(context.Background(), pith, r, docs)
		check(err)
		fmt.Printf("{\"ms\": %f, \"length\": %d}\n", time.Since(start).Seconds()*1000, len(output))
	}
}
