// Command programs prints the integer program of each text's concept map with the value that the
// product reaches, for lab/concepts.py to solve exactly.
//
//	programs < rows.jsonl > programs.jsonl
package main

import (
	"encoding/json"
	"log"
	"os"

	"pith/core/internal/concept"
	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/score"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
	"pith/core/models"
)

func main() {
	files := models.Embedded()
	lexicon := must(text.ParseLexicon(files.Lexicon))
	recognizer, scorer, parser := must(entity.Load(files.Entities, lexicon)), must(score.Load(files.Scorer, lexicon)), must(syntax.Load(files.Syntax, lexicon))
	for rows := json.NewDecoder(os.Stdin); rows.More(); {
		var row struct{ Documents []text.Source }
		must(0, rows.Decode(&row))
		c := must(text.Parse(row.Documents, lexicon, text.Unwatched))
		mentions := must(recognizer.Find(c, text.Unwatched))
		g := must(graph.Build(c, mentions, text.Unwatched))
		salience := pick.New(c, g, must(scorer.Run(g, text.Unwatched)), text.Unpaced()).Salience
		in := concept.Input{Corpus: c, Mentions: mentions, Node: g.Node, Salience: salience, Parse: parser.Parse}
		program := must(concept.Build(in, 0, text.Unwatched)).Program
		reached, _ := program.Score(must(program.Solve(text.Unwatched)))
		must(0, json.NewEncoder(os.Stdout).Encode(map[string]any{"program": program, "reached": reached}))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
