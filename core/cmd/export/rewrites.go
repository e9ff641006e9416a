package main

import (
	"bufio"
	"iter"
	"slices"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/rewrite"
	"pith/core/internal/score"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// writeRewrites writes one record for each sentence of a reference that keeps
// close to one or two of its source's: those as the writer reads them, and for
// each of its own words, which of theirs it copies.
func writeRewrites(out *bufio.Writer, rows iter.Seq[row], lexicon *text.Lexicon, recognizer *entity.Recognizer, scorer *score.Network, parser *syntax.Parser) {
	for r := range rows {
		c := must(text.Parse(r.Documents, lexicon, text.Unwatched))
		mentions := must(recognizer.Find(c, text.Unwatched))
		g := must(graph.Build(c, mentions, text.Unwatched))
		picker, rewriter := pick.New(c, g, must(scorer.Run(g, text.Unwatched)), text.Unpaced()), rewrite.New(c, mentions, parser, text.Unpaced())
		reference := must(text.Parse([]text.Source{{Text: strings.ReplaceAll(r.References[0], "\n", "\n\n")}}, lexicon, text.Unwatched))
		stems := map[string]int32{}
		for id, stem := range c.Stems {
			stems[stem] = int32(id)
		}
		for i := range reference.Sentences {
			var target []*text.Form
			var content []int32 // as stems of c, or -1
			for _, token := range reference.TokensOf(&reference.Sentences[i]) {
				form := &reference.Forms[token.Form]
				if target = append(target, form); form.Stem >= 0 && !form.Slight {
					id, ok := stems[reference.Stems[form.Stem]]
					if !ok {
						id = -1
					}
					content = append(content, id)
				}
			}
			if last := len(target) - 1; target[last].Folded == "." {
				target = target[:last]
			}
			if len(content) < 3 || len(target) > maxTarget {
				continue
			}
			if passage := rewriter.Passage(sourcesOf(c, content), picker.Chances); passage != nil && len(passage) <= rewrite.MaxPassage {
				writeRewrite(out, c, passage, target)
			}
		}
	}
}

const maxTarget = 44

// sourcesOf returns the sentence that holds most of the stems, and another if it
// adds much, or nothing if together they lack over a quarter.
func sourcesOf(c *text.Corpus, stems []int32) (sources []int32) {
	wanted, count := make([]int, len(c.Stems)), len(stems)
	held := func(s *text.Sentence) (n int) {
		for _, token := range c.TokensOf(s) {
			if stem := c.Forms[token.Form].Stem; stem >= 0 && wanted[stem] == 1 {
				wanted[stem], n = 2, n+1
			}
		}
		return n
	}
	want := func() {
		for _, stem := range stems {
			if stem >= 0 {
				wanted[stem] = 1
			}
		}
	}
	for _, least := range []int{2, max(2, count/5)} {
		best, most := -1, least-1
		for i := range c.Sentences {
			if want(); c.Sentences[i].Role == text.Body {
				if n := held(&c.Sentences[i]); n > most {
					best, most = i, n
				}
			}
		}
		if best >= 0 {
			want()
			held(&c.Sentences[best])
			stems = slices.DeleteFunc(stems, func(stem int32) bool { return stem >= 0 && wanted[stem] == 2 })
			sources = append(sources, int32(best))
			clear(wanted)
		}
	}
	if slices.Sort(sources); len(stems)*4 > count {
		return nil
	}
	return sources
}

func writeRewrite(out *bufio.Writer, c *text.Corpus, passage rewrite.Passage, target []*text.Form) {
	var rec record
	put(&rec, "word", column(passage, func(out []uint16, s *rewrite.Source) []uint16 { return append(out, s.Word) }))
	put(&rec, "head", column(passage, func(out []int32, s *rewrite.Source) []int32 { return append(out, s.Head) }))
	put(&rec, "features", column(passage, func(out []uint8, s *rewrite.Source) []uint8 { return append(out, s.Features[:]...) }))
	put(&rec, "copies", align(len(passage), target, func(i int) *text.Form { return c.FormAt(passage[i].Token()) }))
	put(&rec, "target", column(target, func(out []uint8, form **text.Form) []uint8 {
		if (*form).IsCommon() || (*form).Shape == text.Mark {
			out = append(out, (*form).Folded...)
		}
		return append(out, '\n')
	}))
	rec.write(out)
}

// align returns the source that each word of target copies, or -1. It is the
// cheapest way to write it, where to go on copying is free and a jump is not.
func align(sources int, target []*text.Form, source func(i int) *text.Form) []int32 {
	type path struct {
		cost   int
		copies []int32
	}
	const never = 1 << 20
	paths := make([]path, sources+1) // by the last source copied, from 1
	for i := range paths[1:] {
		paths[i+1].cost = never
	}
	for _, word := range target {
		invent := 50
		if word.Slight || word.Shape == text.Mark {
			invent = 12
		}
		next := make([]path, len(paths))
		for at, p := range paths {
			if next[at].cost = never; p.cost < never {
				next[at] = path{p.cost + invent, append(slices.Clip(p.copies), -1)}
			}
			for from, p := range paths {
				if at == 0 || source(at-1).Folded != word.Folded {
					break
				}
				cost := p.cost
				if from >= at {
					cost += 14
				} else if from < at-1 {
					cost += 10
				}
				if cost < next[at].cost {
					next[at] = path{cost, append(slices.Clip(p.copies), int32(at-1))}
				}
			}
		}
		paths = next
	}
	return slices.MinFunc(paths, func(a, b path) int { return a.cost - b.cost }).copies
}
