package main

import (
	"slices"

	"pith/core/internal/graph"
	"pith/core/internal/text"
)

// targets is what the references hold, as a mean over them.
type targets struct {
	counts []float32 // of each stem, then of each pair
	length float32   // words and numbers
}

func newTargets(c *text.Corpus, g *graph.Graph, references []string, lexicon *text.Lexicon) targets {
	stems, pairs := map[string]int32{}, map[[2]int32]int32{}
	for id, stem := range c.Stems {
		stems[stem] = int32(id)
	}
	previous := int32(-1)
	for _, w := range g.Words {
		if w.Pair >= 0 {
			pairs[[2]int32{previous, w.Stem}] = w.Pair
		}
		if w.Stem >= 0 {
			previous = w.Stem
		}
	}
	t, share := targets{counts: make([]float32, g.Stems+g.Pairs)}, 1/float32(len(references))
	for _, reference := range references {
		r := must(text.Parse([]text.Source{{Text: reference}}, lexicon, text.Unwatched))
		previous = -1
		for _, token := range r.Tokens {
			if r.Forms[token.Form].Stem < 0 {
				continue
			}
			t.length += share
			stem, inSource := stems[r.Stems[r.Forms[token.Form].Stem]]
			if !inSource {
				previous = -1
				continue
			}
			t.counts[stem] += share
			if pair, ok := pairs[[2]int32{previous, stem}]; ok {
				t.counts[g.Stems+int(pair)] += share
			}
			previous = stem
		}
	}
	return t
}

// labels marks the sentences of the best extract that a greedy search finds,
// by the sum of ROUGE-1 and ROUGE-2.
func (t targets) labels(c *text.Corpus, g *graph.Graph) []float32 {
	wanted, sizes := make([][]int, len(g.Sentences)), make([]float32, len(g.Sentences))
	for i, s := range g.Sentences {
		for _, w := range g.WordsOf(i) {
			if w.Stem < 0 || c.Sentences[s.Source].Role != text.Body {
				continue
			}
			if sizes[i]++; t.counts[w.Stem] > 0 {
				wanted[i] = append(wanted[i], int(w.Stem))
			}
			if w.Pair >= 0 && t.counts[g.Stems+int(w.Pair)] > 0 {
				wanted[i] = append(wanted[i], g.Stems+int(w.Pair))
			}
		}
		slices.Sort(wanted[i])
	}
	labels, left := make([]float32, len(g.Sentences)), slices.Clone(t.counts)
	hits, size := float32(0), t.length
	for {
		best, bestHits, bestSize := -1, hits, size
		for i := range wanted {
			if h := hits + overlap(wanted[i], left); labels[i] == 0 && h/(size+sizes[i]) > bestHits/bestSize {
				best, bestHits, bestSize = i, h, size+sizes[i]
			}
		}
		if best < 0 {
			return labels
		}
		labels[best], hits, size = 1, bestHits, bestSize
		for _, unit := range wanted[best] {
			left[unit]--
		}
	}
}

// overlap counts the sorted units that left still has room for.
func overlap(units []int, left []float32) (hits float32) {
	used := float32(0)
	for k, unit := range units {
		if used++; k == 0 || unit != units[k-1] {
			used = 0
		}
		hits += max(0, min(1, left[unit]-used))
	}
	return hits
}

// marks returns 1 for the sentences that overlap any of the ranges of the first document.
func marks(c *text.Corpus, g *graph.Graph, ranges [][2]int32) []float32 {
	marked := make([]float32, len(g.Sentences))
	for i, s := range c.Sentences {
		for _, r := range ranges {
			if s.Role == text.Body && s.Span.Start < r[1] && r[0] < s.Span.End {
				marked[g.Node[i]] = 1
			}
		}
	}
	return marked
}
