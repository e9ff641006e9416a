package pick

import (
	"slices"

	"pith/core/internal/graph"
	"pith/core/internal/nn"
	"pith/core/internal/text"
)

// Shortener knows what sentences can do without.
type Shortener interface {
	Shorten(sentence int32) Shortening // by index in the corpus
	Keep(token int32) float32          // the chance that a person's short form of its sentence has it
}

// Shortening is the ways in which a sentence can be put in fewer words.
type Shortening struct {
	Cuts    []Cut // at most 64, the smallest first; they nest or lie apart
	Opening int32 // how many tokens at its start, such as a connective, are always dropped or replaced
	// Word returns the tokens of the corpus that make up the sentence without the
	// cuts that have a bit set, and how many whitespace-separated words that is.
	Word func(cuts uint64) (tokens []int32, words int)
}

// Cut is a part that a sentence can do without.
type Cut struct {
	Tokens text.Span
	Cost   float32 // of dropping it, besides what it covers, in stems
}

// wording is a sentence as it is put.
type wording struct {
	Shortening
	cuts   uint64
	tokens []int32
	words  []graph.Word
}

// wordsOf returns the words of a sentence as it is put.
func (p *Picker) wordsOf(node int32) []graph.Word {
	if p.wordings != nil && p.wordings[node] != nil {
		return p.wordings[node].words
	}
	return p.graph.WordsOf(int(node))
}

// Gain is what one token adds to a summary's expected coverage.
type Gain struct {
	Stem, Pair float32 // the pair is that with the stem before
	IsWord     bool
}

// Gains returns what each of a row of tokens would add to the set.
func (s *selection) Gains(tokens []int32) []Gain {
	words, gains := s.wordsAt(tokens), make([]Gain, len(tokens))
	for i, w := range words {
		if w.Stem >= 0 {
			if gains[i] = (Gain{Stem: s.hold(int(w.Stem)), IsWord: true}); w.Pair >= 0 {
				gains[i].Pair = s.hold(s.graph.Stems + int(w.Pair))
			}
		}
	}
	s.countWords(words, -1)
	return gains
}

// Cheapest returns the cuts that leave tokens worth most, if each word has that price.
func Cheapest(cuts []Cut, tokens []int32, gains []Gain, price float32) (made uint64) {
	// Each token's worth, in which the cuts made so far have left their cost.
	worth := make([]float32, len(tokens))
	for i, g := range gains {
		if g.IsWord {
			worth[i] = g.Stem + g.Pair - price
		}
	}
	for k, cut := range cuts {
		start := slices.Index(tokens, cut.Tokens.Start)
		end, kept, seam := start+cut.Tokens.Len(), float32(0), float32(0)
		for _, w := range worth[start:end] {
			kept += w
		}
		if next := slices.IndexFunc(gains[end:], func(g Gain) bool { return g.IsWord }); next >= 0 {
			seam = gains[end+next].Pair
		}
		if dropped := -cut.Cost - seam; dropped > kept {
			clear(worth[start:end])
			worth[start], made = -cut.Cost, made|1<<k
		}
	}
	return made
}

// wordAt returns the index in the graph of a token of the corpus.
func (p *Picker) wordAt(token int32) int32 {
	i := p.corpus.SentenceAt(token)
	return p.graph.Sentences[p.graph.Node[i]].Words.Start + token - p.corpus.Sentences[i].Tokens.Start
}

// wordsAt returns the words for a row of tokens. A word that follows another stem than in its sentence ends no pair.
func (p *Picker) wordsAt(tokens []int32) []graph.Word {
	words, previous := make([]graph.Word, len(tokens)), int32(-1)
	for i, token := range tokens {
		at := p.wordAt(token)
		if words[i] = p.graph.Words[at]; words[i].Stem < 0 {
			continue
		}
		if words[i].Pair >= 0 {
			for at--; p.graph.Words[at].Stem < 0; at-- {
			}
			if p.graph.Words[at].Stem != previous {
				words[i].Pair = -1
			}
		}
		previous = words[i].Stem
	}
	return words
}

// Chances returns the chances that a summary of the default length holds a
// token's stem, and the pair of stems that it ends.
func (p *Picker) Chances(token int32) (stem, pair float32) {
	w := p.graph.Words[p.wordAt(token)]
	if w.Stem >= 0 {
		stem = 1 - nn.Exp(-p.rates[w.Stem]*p.length)
	}
	if w.Pair >= 0 {
		pair = 1 - nn.Exp(-p.rates[p.graph.Stems+int(w.Pair)]*p.length)
	}
	return stem, pair
}
