package score

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"pith/core/internal/graph"
	"pith/core/internal/text"
)

// maxTerms is the most words of a query that count, and maxRelated the most
// words that the table relates to each.
const maxTerms, maxRelated = 32, 10

// relatedTo returns the stems that are near in meaning to a word, and how far
// each counts as a match. An entry is a rank plus one, under two bits of nearness.
func (n *Network) relatedTo(word *text.Form) map[string]float32 {
	related := map[string]float32{}
	for k := 0; k < maxRelated && word.Rank >= 0; k++ {
		entry := binary.LittleEndian.Uint16(n.related[2*(int(word.Rank)*maxRelated+k):])
		if rank := int(entry&0x3fff) - 1; rank >= 0 && rank < n.lexicon.Len() {
			related[n.lexicon.StemOf(rank)] = relatedWeight * (1 + float32(entry>>14)) / 4
		}
	}
	return related
}

// relatedWeight is what the nearest meaning counts for, where the same stem counts 1.
const relatedWeight = 0.8

// asking are the words that frame a question, whatever it is about.
var asking = text.NewSet(`what who whom whose why how where when which does did do describe explain tell summarize summarise
	list mention mentioned say says happen happens happened throughout regarding text article document story passage author
	please significance relationship between role`)

// Relevance returns how much each sentence of g bears on the query, from 0 to
// 1, or nil if nothing matches. Matches start at the words, by stem or by
// meaning, and flow along the graph's edges.
func (n *Network) Relevance(c *text.Corpus, g *graph.Graph, query *text.Corpus, pace *text.Pace) []float32 {
	direct, match := make([]float32, len(g.Sentences)), make([]float32, len(g.Sentences))
	for _, term := range terms(query) {
		pace.Step(len(g.Sentences))
		matchSentences(g, n.matchStems(c, term), match)
		holders := float32(0)
		for _, m := range match {
			holders += m
		}
		// The root of a root stands in for the logarithm of inverse document frequency.
		rarity := float32(math.Sqrt(math.Sqrt(float64(float32(len(match))/(holders+1))))) - 0.7
		for i, m := range match {
			direct[i] += float32(rarity * m)
		}
	}
	if len(direct) == 0 || slices.Max(direct) <= 0 {
		return nil
	}
	return spread(g, direct)
}

// terms returns the query's distinct words that carry a topic, or failing any, all its words.
func terms(query *text.Corpus) (forms []*text.Form) {
	for _, strict := range []bool{true, false} {
		for i := range query.Forms {
			form := &query.Forms[i]
			isNew := !slices.ContainsFunc(forms, func(f *text.Form) bool { return f.Stem == form.Stem })
			isSlight := asking[form.Folded] || form.Slight
			if form.Stem >= 0 && isNew && len(forms) < maxTerms && !(strict && isSlight) {
				forms = append(forms, form)
			}
		}
		if forms != nil {
			break
		}
	}
	return forms
}

// matchStems returns how well each stem of c matches one word of the query.
func (n *Network) matchStems(c *text.Corpus, term *text.Form) []float32 {
	match := make([]float32, len(c.Stems))
	if c.English {
		related := n.relatedTo(term)
		related[text.Stem(term.Folded)] = 1
		for id, stem := range c.Stems {
			match[id] = related[stem]
		}
		return match
	}
	// A query is too short to tell its language by, so its words are not stemmed as the text's are.
	for _, form := range c.Forms {
		if form.Stem >= 0 {
			stem := c.Stems[form.Stem]
			if form.Folded == term.Folded || len(stem) > 3 && len(term.Folded) < len(stem)+7 && strings.HasPrefix(term.Folded, stem) {
				match[form.Stem] = 1
			}
		}
	}
	return match
}

// matchSentences sets match to each sentence's best word. A name that matches
// passes that to every mention of its entity.
func matchSentences(g *graph.Graph, stems, match []float32) {
	best := func(words text.Span) (strength float32) {
		for at := words.Start; at < words.End; at++ {
			if stem := g.Words[at].Stem; stem >= 0 && stems[stem] > strength {
				strength = stems[stem]
			}
		}
		return strength
	}
	for i, s := range g.Sentences {
		match[i] = best(s.Words)
	}
	family := g.Families[graph.SameEntity]
	entities := make([]float32, family.Hubs)
	for _, m := range family.Members {
		entities[m.Hub] = max(entities[m.Hub], best(m.Words))
	}
	for _, m := range family.Members {
		match[m.Sentence] = max(match[m.Sentence], entities[m.Hub])
	}
}

// flow is how much of a neighbour's match reaches a sentence. The answer to a
// question tends to follow the words that match it.
var flow = func() (f [graph.Slots]float32) {
	const before, after = 0.35, 0.2
	f[graph.Self], f[graph.Heading] = 1, 0.8
	for k := 1; k <= graph.Window; k++ {
		f[graph.Self-k], f[graph.Self+k] = before/float32(k), after/float32(k)
	}
	for k := range graph.MaxSimilar {
		f[graph.Similar+k] = 0.1
	}
	return f
}()

func spread(g *graph.Graph, direct []float32) []float32 {
	relevance := make([]float32, len(direct))
	for i := range g.Sentences {
		for slot, neighbour := range &g.Sentences[i].Neighbours {
			if neighbour >= 0 {
				relevance[i] += float32(flow[slot] * direct[neighbour])
			}
		}
	}
	top := slices.Max(relevance)
	for i := range relevance {
		relevance[i] /= top
	}
	return relevance
}
