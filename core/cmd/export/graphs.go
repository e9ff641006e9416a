package main

import (
	"bufio"
	"iter"

	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/text"
)

// writeGraphs writes one record a row: its graph, and what its references say
// the three heads should predict. Rows without text or references are left out.
func writeGraphs(out *bufio.Writer, rows iter.Seq[row], lexicon *text.Lexicon, recognizer *entity.Recognizer) {
	for r := range rows {
		c := must(text.Parse(r.Documents, lexicon, text.Unwatched))
		g := must(graph.Build(c, must(recognizer.Find(c, text.Unwatched)), text.Unwatched))
		t := newTargets(c, g, r.References, lexicon)
		if g.Pairs == 0 || t.length == 0 {
			continue
		}
		var rec record
		putGraph(&rec, g)
		put(&rec, "stem_count", t.counts[:g.Stems])
		put(&rec, "pair_count", t.counts[g.Stems:])
		if len(r.Key) > 0 {
			put(&rec, "label", marks(c, g, r.Key))
		} else {
			put(&rec, "label", t.labels(c, g))
		}
		put(&rec, "unfit", marks(c, g, r.Unfit))
		put(&rec, "marked", []uint8{uint8(min(len(r.Key), 1))})
		put(&rec, "length", []float32{t.length})
		rec.write(out)
	}
}

func putGraph(r *record, g *graph.Graph) {
	size := func(out []int32, s *text.Span) []int32 { return append(out, int32(s.Len())) }
	put(r, "word", column(g.Words, func(out []uint16, w *graph.Word) []uint16 { return append(out, w.ID) }))
	put(r, "word_features", column(g.Words, func(out []uint8, w *graph.Word) []uint8 { return append(out, w.Features[:]...) }))
	put(r, "stem", column(g.Words, func(out []int32, w *graph.Word) []int32 { return append(out, w.Stem) }))
	put(r, "pair", column(g.Words, func(out []int32, w *graph.Word) []int32 { return append(out, w.Pair) }))
	put(r, "sentence_size", column(g.Sentences, func(out []int32, s *graph.Sentence) []int32 { return size(out, &s.Words) }))
	put(r, "sentence_features", column(g.Sentences, func(out []uint8, s *graph.Sentence) []uint8 { return append(out, s.Features[:]...) }))
	put(r, "neighbours", column(g.Sentences, func(out []int32, s *graph.Sentence) []int32 { return append(out, s.Neighbours[:]...) }))
	put(r, "passage_size", column(g.Passages, size))
	put(r, "document_size", column(g.Documents, size))
	for f, name := range []string{graph.SameStem: "stem_members", graph.SameEntity: "entity_members"} {
		put(r, name, column(g.Families[f].Members, func(out []int32, m *graph.Member) []int32 {
			return append(out, m.Words.Start, int32(m.Words.Len()), m.Hub)
		}))
	}
}
