// Command export turns rows of training data into what the trainer reads, using
// the stages that the product ships, so that Python never tokenizes.
//
//	export lexicon < rows.jsonl > lexicon.txt
//	export windows < passages.jsonl > windows.bin
//	export graphs < rows.jsonl > graphs.bin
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
	model := func(name string) []byte { return must(os.ReadFile("core/models/" + name)) }
	switch strings.Join(os.Args[1:], " ") {
	case "lexicon":
		writeLexicon(out, rows[row](os.Stdin))
	case "windows":
		writeWindows(out, rows[passage](os.Stdin), must(text.ParseLexicon(model("lexicon.txt"))))
	case "sentences":
		writeSentences(out, rows[passage](os.Stdin), must(text.ParseLexicon(model("lexicon.txt"))))
	case "graphs":
		lexicon := must(text.ParseLexicon(model("lexicon.txt")))
		writeGraphs(out, rows[row](os.Stdin), lexicon, must(entity.Load(model("entities.safetensors"), lexicon)))
	default:
		log.Fatal("usage: export lexicon|windows|graphs")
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
