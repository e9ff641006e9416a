package graph

import "pith/core/internal/text"

// Window is how many sentences each way a sentence attends to, and MaxSimilar
// how many similar ones.
const Window, MaxSimilar = 3, 3

// The slots of Sentence.Neighbours.
const (
	Self    = Window // with the window on either side
	Heading = Self + Window + 1
	Opening = Heading + 1 // the document's title or first sentence
	Similar = Opening + 1 // most similar first
	Slots   = Similar + MaxSimilar
)

func (b *builder) addNeighbours() {
	for _, document := range b.Documents {
		span := b.SentencesOf(document)
		for i := span.Start; i < span.End; i++ {
			b.pace.Step(1)
			n := &b.Sentences[i].Neighbours
			for slot := range n {
				n[slot] = -1
			}
			for j := max(span.Start, i-Window); j < min(span.End, i+Window+1); j++ {
				n[Self+j-i] = j
			}
			if s := b.source(int(i)); s.Heading >= 0 && s.Role == text.Body {
				n[Heading] = b.Node[s.Heading]
			}
			n[Opening] = span.Start
		}
	}
}

// addSimilar joins the sentences that share most trigrams. A trigram recalls
// only the first and the latest sentence that held it, which keeps this linear.
func (b *builder) addSimilar() {
	type holders struct{ first, latest int32 }
	trigrams := map[uint64]holders{}
	shared := make([]int32, len(b.Sentences)) // with the current sentence
	strength := make([][MaxSimilar]int32, len(b.Sentences))
	var others []int32
	for i := range b.Sentences {
		self := int32(i)
		tally := func(other int32) {
			if other != self {
				if shared[other]++; shared[other] == 1 {
					others = append(others, other)
				}
			}
		}
		previous, words := &Word{Pair: -1}, b.visit(i)
		for j := range words {
			w := &words[j]
			if w.Stem < 0 {
				continue
			}
			if previous.Pair >= 0 && b.pairs[previous.Pair] > 1 && b.pairs[w.Pair] > 1 && (w.Content || previous.Content) {
				key := join(previous.Pair, w.Stem)
				h, seen := trigrams[key]
				if !seen {
					h = holders{self, self}
				}
				if tally(h.first); h.latest != h.first {
					tally(h.latest)
				}
				trigrams[key] = holders{h.first, self}
			}
			previous = w
		}
		for _, other := range others {
			offer(b.Sentences[i].Neighbours[Similar:], strength[i][:], other, shared[other])
			offer(b.Sentences[other].Neighbours[Similar:], strength[other][:], self, shared[other])
			shared[other] = 0
		}
		others = others[:0]
	}
}

// offer inserts a neighbour into a list kept in order of falling strength.
func offer(neighbours, strengths []int32, neighbour, strength int32) {
	for slot := range strengths {
		if strength > strengths[slot] {
			copy(neighbours[slot+1:], neighbours[slot:])
			copy(strengths[slot+1:], strengths[slot:])
			neighbours[slot], strengths[slot] = neighbour, strength
			return
		}
	}
}
