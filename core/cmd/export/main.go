// Command export turns rows of training data into what the trainer reads, using
// the stages that the product ships, so that Python never tokenizes.
//
//	export lexicon < rows.jsonl > lexicon.txt
//	export graphs lexicon.txt < rows.jsonl > graphs.bin
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"log"
	"os"

	"pith/core/internal/text"
)

// row is one line of a summaries file.
type row struct {
	Documents  []text.Source
	References []string
}

func main() {
	log.SetFlags(0)
	out := bufio.NewWriterSize(os.Stdout, 1<<20)
	switch args := os.Args[1:]; {
	case len(args) == 1 && args[0] == "lexicon":
		writeLexicon(out, rows[row](os.Stdin))
	case len(args) == 2 && args[0] == "graphs":
		writeGraphs(out, rows[row](os.Stdin), must(text.ParseLexicon(must(os.ReadFile(args[1])))))
	default:
		log.Fatal("usage: export lexicon | export graphs LEXICON")
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func rows[R any](in io.Reader) iter.Seq[R] {
	return func(yield func(R) bool) {
		for decoder := json.NewDecoder(in); ; {
			var r R
			err := decoder.Decode(&r)
			if errors.Is(err, io.EOF) || !yield(must(r, err)) {
				return
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
