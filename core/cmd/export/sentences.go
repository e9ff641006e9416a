package main

import (
	"bufio"
	"iter"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// writeSentences writes one record a sentence: the parser's input, and each
// token's bytes, by which the trainer labels it.
func writeSentences(out *bufio.Writer, passages iter.Seq[passage], lexicon *text.Lexicon) {
	for p := range passages {
		t := syntax.Whole(p.Text, lexicon)
		var words, grams []uint16
		var features []uint8
		for i := range int32(len(t.Corpus.Tokens)) {
			in := t.Describe(i)
			words, grams, features = append(words, in.Word), append(grams, in.Grams[:]...), append(features, in.Features[:]...)
		}
		var r record
		put(&r, "word", words)
		put(&r, "grams", grams)
		put(&r, "features", features)
		put(&r, "span", spansOf(t.Corpus.Tokens))
		r.write(out)
	}
}

func spansOf(tokens []text.Token) []int32 {
	return column(tokens, func(out []int32, t *text.Token) []int32 { return append(out, t.Span.Start, t.Span.End) })
}

// writeTrees writes one record a sentence: what the shipped parser makes of it. The root heads itself.
func writeTrees(out *bufio.Writer, passages iter.Seq[passage], lexicon *text.Lexicon, parser *syntax.Parser) {
	for p := range passages {
		t := syntax.Whole(p.Text, lexicon)
		if parser.Fill(&t); t.Words != nil {
			t.Words[t.Root].Head = t.Root
		}
		var r record
		put(&r, "head", column(t.Words, func(out []int32, w *syntax.Word) []int32 { return append(out, w.Head) }))
		put(&r, "relation", column(t.Words, func(out []uint8, w *syntax.Word) []uint8 { return append(out, uint8(w.Relation)) }))
		put(&r, "keep", column(t.Words, func(out []float32, w *syntax.Word) []float32 { return append(out, w.Keep) }))
		r.write(out)
	}
}
