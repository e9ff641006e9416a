package graph

import (
	"math/bits"

	"pith/core/internal/text"
)

// A node's features are rows of a table with FeatureRows rows, whose vectors
// the network adds up. Each feature has a range of rows to itself.
const WordFeatures, SentenceFeatures, FeatureRows = 9, 8, 128

// The rows of the embedding table. The lexicon's words follow in rank order.
const (
	foreignRow  = 0
	numberRows  = 1 // by length
	markRow     = 7
	typeRows    = 8  // by entity type
	endingRows  = 32 // unknown words, by a hash of their last letters
	LexiconRows = 256
)

func embeddingRow(form *text.Form, english bool) uint16 {
	word := form.Folded
	switch {
	case form.Shape == text.Number:
		return numberRows + uint16(min(len(word), markRow-numberRows)-1)
	case form.Rank >= 0 && (english || form.Shape == text.Mark):
		return LexiconRows + uint16(form.Rank)
	case form.Shape == text.Mark:
		return markRow
	case !english:
		return foreignRow
	}
	hash := uint32(0)
	for i := max(0, len(word)-3); i < len(word); i++ {
		hash = hash*31 + uint32(word[i])
	}
	return endingRows + uint16(hash%(LexiconRows-endingRows))
}

// scale buckets a count in half powers of two, floor(2 log2(1+n)), up to top.
func scale[N int | int32](n N, top int) uint8 {
	m := uint64(n) + 1
	return uint8(min(bits.Len64(m*m)-1, top))
}

func flag(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

const mentionFeature, mentionRows = 8, 108

func (b *builder) describeWords() {
	regions := len(b.regions())
	position := make([]int32, len(b.Sentences))
	for _, document := range b.Documents {
		span := b.SentencesOf(document)
		for i := span.Start; i < span.End; i++ {
			position[i] = i - span.Start
		}
	}
	for i := range b.Sentences {
		words := b.visit(i)
		for j, token := range b.corpus.TokensOf(b.source(i)) {
			w := &words[j]
			var stem stemCounts
			var rarity, pairs uint8
			if w.Stem >= 0 {
				stem, rarity = b.stems[w.Stem], 1
				if b.english {
					rarity = 2 + b.corpus.Forms[token.Form].Rarity
				}
			}
			if w.Pair >= 0 {
				pairs = scale(b.pairs[w.Pair], 9)
			}
			w.Features = [WordFeatures]uint8{
				scale(stem.count, 15),
				16 + rarity,
				34 + flag(w.Stem >= 0 && int(stem.first) == i) + 2*flag(stem.title) + 4*flag(stem.heading),
				42 + scale(position[stem.first], 15),
				58 + pairs,
				68 + scale(j, 13),
				82 + scale(500*int(stem.count)/len(b.Words), 11),
				94 + flag(regions > 1)*uint8(1+12*int(stem.spread)/regions),
				mentionRows,
			}
		}
	}
}

// describeMentions marks where each mention begins, and how often its entity
// is mentioned.
func (b *builder) describeMentions(counts []int) {
	for _, m := range b.Families[SameEntity].Members {
		b.pace.Step(1)
		for at := m.Words.Start; at < m.Words.End; at++ {
			b.Words[at].Features[mentionFeature] = mentionRows + 1 + 9*flag(at > m.Words.Start) + scale(counts[m.Hub]-1, 8)
		}
	}
}

func (b *builder) describeSentences() {
	var whole text.Span
	document, body := -1, 0
	for section := range b.sections {
		if section.Start >= whole.End {
			document, body = document+1, 0
			whole = b.SentencesOf(b.Documents[document])
		}
		for i := section.Start; i < section.End; i++ {
			b.pace.Step(1)
			s, role := &b.Sentences[i], b.source(int(i)).Role
			position := uint8(body)
			if body >= 16 {
				position = 8 + scale(body, 20)
			}
			s.Features = [SentenceFeatures]uint8{
				position,
				29 + uint8(15*int(i-whole.Start)/whole.Len()),
				44 + scale(s.Words.Len(), 15),
				60 + uint8(role)*3 + uint8(min(b.copies[i], 2)),
				69 + scale(i-section.Start, 11),
				81 + scale(len(b.Sentences), 20),
				102 + scale(section.End-1-i, 9),
				112 + flag(s.Neighbours[Similar] >= 0) + flag(s.Neighbours[Similar+1] >= 0) + flag(s.Neighbours[Similar+2] >= 0),
			}
			body += int(flag(role == text.Body))
		}
	}
}
