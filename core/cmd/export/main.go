// Command export turns rows of training data into what the trainers read, using
// the stages that the product ships, so that Python never tokenizes.
//
//	export lexicon < rows.jsonl > lexicon.txt
//	export windows|sentences|trees < passages.jsonl > records
//	export graphs|rewrites < rows.jsonl > records
//
// Each step reads what the ones before have put in core/models.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"log"
	"os"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/score"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// row is one line of a summaries file.
type row struct {
	Documents  []text.Source
	References []string
	// Key and Unfit are ranges of bytes that a summary must and must not hold.
	Key, Unfit [][2]int32
}

func main() {
	log.SetFlags(0)
	out := bufio.NewWriterSize(os.Stdout, 1<<20)
	if what := strings.Join(os.Args[1:], " "); what == "lexicon" {
		writeLexicon(out, rows[row](os.Stdin))
	} else {
		export(out, what, must(text.ParseLexicon(model("lexicon.txt"))))
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func model(name string) []byte { return must(os.ReadFile("core/models/" + name)) }

func export(out *bufio.Writer, what string, lexicon *text.Lexicon) {
	recognizer := func() *entity.Recognizer { return must(entity.Load(model("entities.safetensors"), lexicon)) }
	parser := func() *syntax.Parser { return must(syntax.Load(model("syntax.safetensors"), lexicon)) }
	switch what {
	case "windows":
		writeWindows(out, rows[passage](os.Stdin), lexicon)
	case "graphs":
		writeGraphs(out, rows[row](os.Stdin), lexicon, recognizer())
	case "sentences":
		writeSentences(out, rows[passage](os.Stdin), lexicon)
	case "trees":
		writeTrees(out, rows[passage](os.Stdin), lexicon, parser())
	case "rewrites":
		writeRewrites(out, rows[row](os.Stdin), lexicon, recognizer(), must(score.Load(model("scorer.safetensors"), lexicon)), parser())
	default:
		log.Fatal("usage: export lexicon|windows|graphs|sentences|trees|rewrites")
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
