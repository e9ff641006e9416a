package graph

import (
	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// addSentences makes a node of each sentence that is not a repeat. Case,
// spacing and the style of quotation marks make no difference.
func (b *builder) addSentences() {
	c := b.corpus
	b.Node = make([]int32, len(c.Sentences))
	seen := make(map[string]int32, min(len(c.Sentences), 1<<16))
	var key []byte
	for i := range c.Sentences {
		s := &c.Sentences[i]
		b.pace.Step(s.Tokens.Len())
		key = append(key[:0], byte(s.Role))
		for _, token := range c.TokensOf(s) {
			key = append(append(key, c.Forms[token.Form].Folded...), ' ')
		}
		node, repeat := seen[string(key)]
		if !repeat {
			node = int32(len(seen))
			seen[string(key)] = node
		}
		b.Node[i] = node
	}
	b.Sentences, b.copies = make([]Sentence, 0, len(seen)), make([]int32, len(seen))
	words := int32(0)
	for i, node := range b.Node {
		b.pace.Step(1)
		if s := &c.Sentences[i]; int(node) == len(b.Sentences) {
			span := text.Span{Start: words, End: words + int32(s.Tokens.Len())}
			b.Sentences, words = append(b.Sentences, Sentence{Source: int32(i), Words: span}), span.End
		} else if b.source(int(node)).Document == s.Document {
			b.copies[node]++
		}
	}
	b.Words = make([]Word, words)
}

// maxPassage is the most sentences under one passage node.
const maxPassage = 12

// addTree cuts each section into passages of even length.
func (b *builder) addTree() {
	document := int32(-1)
	for section := range b.sections {
		if d := b.source(int(section.Start)).Document; d != document {
			document, b.Documents = d, append(b.Documents, text.Span{Start: int32(len(b.Passages))})
		}
		size := section.Len()
		parts := (size + maxPassage - 1) / maxPassage
		for k := range parts {
			b.Passages = append(b.Passages, text.Span{Start: section.Start + int32(k*size/parts), End: section.Start + int32((k+1)*size/parts)})
		}
		b.Documents[len(b.Documents)-1].End = int32(len(b.Passages))
	}
}

// sections yields the sentences of each section, its headings included.
func (b *builder) sections(yield func(text.Span) bool) {
	start := 0
	for i := 1; i <= len(b.Sentences); i++ {
		if b.pace.Step(1); i < len(b.Sentences) {
			before, s := b.source(i-1), b.source(i)
			if s.Document == before.Document && (before.Role != text.Body || s.Role == text.Body && s.Heading == before.Heading) {
				continue
			}
		}
		if !yield(text.Span{Start: int32(start), End: int32(i)}) {
			return
		}
		start = i
	}
}

// SentencesOf returns the sentences under a document node.
func (g *Graph) SentencesOf(document text.Span) text.Span {
	return text.Span{Start: g.Passages[document.Start].Start, End: g.Passages[document.End-1].End}
}

// regions returns the parts over which a stem's spread is counted: the
// documents if there are several, and otherwise the passages.
func (b *builder) regions() []text.Span {
	if len(b.Documents) < 2 {
		return b.Passages
	}
	regions := make([]text.Span, len(b.Documents))
	for i, document := range b.Documents {
		regions[i] = b.SentencesOf(document)
	}
	return regions
}

func (b *builder) addWords() {
	b.stems = make([]stemCounts, b.Stems)
	for r, region := range b.regions() {
		for i := int(region.Start); i < int(region.End); i++ {
			s, words := b.source(i), b.visit(i)
			for j, token := range b.corpus.TokensOf(s) {
				form := &b.corpus.Forms[token.Form]
				words[j] = Word{Stem: form.Stem, Pair: -1, ID: embeddingRow(form, b.english)}
				if form.Stem < 0 {
					continue
				}
				words[j].Content = !form.Slight
				stem := &b.stems[form.Stem]
				stem.content += int32(flag(!form.Slight))
				if stem.count++; stem.count == 1 {
					stem.first = int32(i)
				}
				if stem.lastRegion != int32(r+1) {
					stem.spread, stem.lastRegion = stem.spread+1, int32(r+1)
				}
				stem.title = stem.title || s.Role == text.Title
				stem.heading = stem.heading || s.Role == text.Heading
			}
		}
	}
}

func (b *builder) addPairs() {
	ids := make(map[uint64]int32, min(len(b.Words)/3, 1<<16))
	for i := range b.Sentences {
		previous, words := int32(-1), b.visit(i)
		for j := range words {
			w := &words[j]
			if w.Stem < 0 {
				continue
			}
			if previous >= 0 {
				w.Pair = int32(len(b.pairs))
				// A pair can recur only if both its stems do.
				if b.stems[previous].count > 1 && b.stems[w.Stem].count > 1 {
					if id, ok := ids[join(previous, w.Stem)]; ok {
						w.Pair = id
					} else {
						ids[join(previous, w.Stem)] = w.Pair
					}
				}
				if int(w.Pair) == len(b.pairs) {
					b.pairs = append(b.pairs, 0)
				}
				b.pairs[w.Pair]++
			}
			previous = w.Stem
		}
	}
	b.Pairs = len(b.pairs)
}

func join(a, b int32) uint64 { return uint64(a)<<32 | uint64(b) }

// addStemHubs gives a hub to each content stem that recurs.
func (b *builder) addStemHubs() {
	family := &b.Families[SameStem]
	hubs := make([]int32, b.Stems) // from 1
	members := 0
	for _, stem := range b.stems {
		if stem.count > 1 {
			members += int(stem.content)
		}
	}
	family.Members = make([]Member, 0, members)
	for i := range b.Sentences {
		words := b.Sentences[i].Words
		b.pace.Step(words.Len())
		for at := words.Start; at < words.End; at++ {
			if w := &b.Words[at]; w.Content && b.stems[w.Stem].count > 1 {
				family.add(&hubs[w.Stem], text.Span{Start: at, End: at + 1}, i)
			}
		}
	}
}

// add joins words to the hub numbered *hub from 1, making it if that is 0.
func (f *Family) add(hub *int32, words text.Span, sentence int) {
	if *hub == 0 {
		f.Hubs++
		*hub = int32(f.Hubs)
	}
	f.Members = append(f.Members, Member{words, int32(sentence), *hub - 1})
}

// addMentions adds the mention nodes, and anonymizes their words: each keeps
// its node and its stem, but enters the network as its entity's type.
func (b *builder) addMentions(mentions []entity.Mention) {
	family := &b.Families[SameEntity]
	hubs, counts := make([]int32, len(mentions)), make([]int, len(mentions))
	family.Members = make([]Member, 0, len(mentions))
	i := 0
	for _, m := range mentions {
		for b.pace.Step(1); i < len(b.Sentences) && b.source(i).Tokens.End <= m.Tokens.Start; i++ {
			b.pace.Step(1)
		}
		if i == len(b.Sentences) || m.Tokens.Start < b.source(i).Tokens.Start {
			continue // in a repeat
		}
		shift := b.Sentences[i].Words.Start - b.source(i).Tokens.Start
		words := text.Span{Start: m.Tokens.Start + shift, End: m.Tokens.End + shift}
		for at := words.Start; at < words.End; at++ {
			if b.Words[at].Stem >= 0 {
				b.Words[at].ID = typeRows + uint16(m.Type)
			}
		}
		family.add(&hubs[m.Entity], words, i)
		counts[family.Members[len(family.Members)-1].Hub]++
	}
	b.describeMentions(counts)
}
