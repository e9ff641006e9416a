package rewrite

import (
	"pith/core/internal/entity"
	"pith/core/internal/nn"
	"pith/core/internal/syntax"
)

// The shape of the writer's input.
const (
	WordFeatures = 8
	FeatureRows  = 128
	// typeRows is how many rows of the embedding come before the lexicon's: one for an unknown word, and one a type.
	typeRows = 1 + int(entity.Types)
)

// MaxPassage is the most tokens that the writer reads at once.
const MaxPassage = 100

// Passage is the one or two sentences that the writer makes a point of, end to end.
type Passage []Source

// Source is one token of a passage, as the writer reads it.
type Source struct {
	Word     uint16 // row of the embedding. A name enters as its type, and can leave only by being copied.
	Head     int32  // an index into the passage; a root's is its own
	Features [WordFeatures]uint8

	sentence
	at int32 // in the sentence
}

// Token returns the token's index in the corpus.
func (s Source) Token() int32 { return s.Sentence.Tokens.Start + s.at }

// Chances gives the chances that a summary holds a token's stem, and the pair of stems that it ends.
type Chances func(token int32) (stem, pair float32)

// Passage returns the sentences of those indices, or nil if one cannot be parsed.
func (r *Rewriter) Passage(indices []int32, chances Chances) (passage Passage) {
	eighth := func(chance float32) uint8 { return uint8(min(7, chance*8)) }
	for k, index := range indices {
		s, start := r.sentence(index), int32(len(passage))
		if s.Words == nil {
			return nil
		}
		for i, w := range s.Words {
			at := int32(i)
			stem, pair := chances(s.Sentence.Tokens.Start + at)
			if w.Relation == syntax.Root {
				w.Head = at
			}
			joins := uint8(0)
			if s.Touches(at) {
				joins = 1
			}
			passage = append(passage, Source{
				Head: start + w.Head, sentence: s, at: at,
				Features: [WordFeatures]uint8{
					uint8(w.Relation), 32 + uint8(w.Class), 48 + eighth(w.Keep), 56 + eighth(stem), 64 + eighth(2*pair),
					72 + 2*uint8(s.Form(at).Shape) + joins, 82 + nn.HalfOctave(i), 96 + uint8(len(indices)-1+k)*8 + s.Form(at).Rarity/2,
				},
			})
			if rank := s.Form(at).Rank; rank >= 0 {
				passage[start+at].Word = uint16(typeRows + int(rank))
			}
		}
		for _, m := range r.mentionsIn(s.Sentence) {
			for token := m.Tokens.Start; token < m.Tokens.End && m.Type.IsName(); token++ {
				passage[start+token-s.Sentence.Tokens.Start].Word = 1 + uint16(m.Type)
			}
		}
	}
	return passage
}
