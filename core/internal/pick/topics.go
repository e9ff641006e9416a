package pick

import (
	"cmp"
	"math"
	"slices"

	"pith/core/internal/text"
)

// topics are the parts of the input that should each have a point: unrelated
// documents, the items of a digest, or the stretches of a long text.
type topics struct {
	of    []int32 // by node; nil if there is one topic
	count int
	// unrelated is set where they are separate matters, and not stretches of one.
	unrelated bool
	// sectioned is set where they are stretches of a book, whose sections' first sentences are favoured.
	sectioned bool
}

// A text is long from longText words on, and has a stretch for each
// stretchWords of its summary.
const longText, stretchWords = 3000, 45

func (p *Picker) findTopics() topics {
	if len(p.graph.Documents) > 1 {
		return p.cluster(slices.Collect(p.documents))
	}
	if parts := p.digestParts(); len(parts) >= 3 {
		if t := p.cluster(parts); t.count*5 >= len(parts)*4 {
			return t
		}
	}
	if p.words < longText {
		return topics{}
	}
	t := topics{of: make([]int32, len(p.candidates)), count: max(2, int(p.length/stretchWords))}
	// Stretches end where passages do, so they follow the sections.
	words := 0
	for _, passage := range p.graph.Passages {
		stretch := int32(min(t.count-1, words*t.count/p.words))
		for node := passage.Start; node < passage.End; node++ {
			if t.of[node] = stretch; p.candidates[node].flaw < furniture {
				words += int(p.candidates[node].words)
			}
		}
	}
	return t
}

// digestParts returns the items of a text that is mostly a list, and otherwise its sections.
func (p *Picker) digestParts() (parts []text.Span) {
	listed := 0
	for node := range p.sentences {
		if p.source(node).Item {
			listed += int(p.candidates[node].words)
		}
	}
	heading := int32(-2)
	for node := range p.sentences {
		s := p.source(node)
		if s.Heading != heading || s.Opens && s.Item && listed*4 > p.words*3 {
			parts = append(parts, text.Span{Start: node})
		}
		heading, parts[len(parts)-1].End = s.Heading, node+1
	}
	return parts
}

// Parts are related if the cosine of their signatures reaches minRelated.
// Raising it gives more of them a point of their own.
const minRelated = 0.07

const signatureSize = 40

type weightedStem struct {
	stem   int32
	weight float32
}

// signature returns the stems that mark a part most, as a unit vector of TF-IDF.
func (p *Picker) signature(part text.Span, weights []float32) []weightedStem {
	var stems []weightedStem
	for node := part.Start; node < part.End; node++ {
		for _, token := range p.corpus.TokensOf(p.source(node)) {
			if form := &p.corpus.Forms[token.Form]; !form.Slight && form.Shape >= text.Lower {
				if weights[form.Stem] == 0 {
					stems = append(stems, weightedStem{stem: form.Stem})
				}
				weights[form.Stem] += float32(form.Rarity) + 1
			}
		}
	}
	for i, s := range stems {
		stems[i].weight, weights[s.stem] = weights[s.stem], 0
	}
	slices.SortStableFunc(stems, func(a, b weightedStem) int { return cmp.Compare(b.weight, a.weight) })
	stems = stems[:min(len(stems), signatureSize)]
	squares := float32(0)
	for _, s := range stems {
		squares += float32(s.weight * s.weight)
	}
	for i := range stems {
		stems[i].weight /= float32(math.Sqrt(float64(squares)))
	}
	return stems
}

// cluster makes a topic of each group of parts that are related, directly or through others.
func (p *Picker) cluster(parts []text.Span) topics {
	type holder struct {
		part   int32
		weight float32
	}
	parent, cosines := make([]int32, len(parts)), make([]float32, len(parts))
	root := func(i int32) int32 {
		for ; parent[i] != i; i = parent[i] {
			parent[i] = parent[parent[i]]
		}
		return i
	}
	holders, weights := make([][]holder, p.graph.Stems), make([]float32, p.graph.Stems)
	for i, part := range parts {
		parent[i] = int32(i)
		signature := p.signature(part, weights)
		for _, s := range signature {
			for _, h := range holders[s.stem] {
				cosines[h.part] += float32(s.weight * h.weight)
			}
		}
		for _, s := range signature {
			for _, h := range holders[s.stem] {
				if cosines[h.part] >= minRelated {
					parent[root(h.part)] = root(int32(i))
				}
				cosines[h.part] = 0
			}
			if len(holders[s.stem]) < maxHolders {
				holders[s.stem] = append(holders[s.stem], holder{int32(i), s.weight})
			}
		}
	}
	t, numbers := topics{of: make([]int32, len(p.candidates)), unrelated: true}, make([]int32, len(parts))
	for i, part := range parts {
		number := &numbers[root(int32(i))] // from 1
		if *number == 0 {
			t.count++
			*number = int32(t.count)
		}
		for node := part.Start; node < part.End; node++ {
			t.of[node] = *number - 1
		}
	}
	if t.count == 1 {
		return topics{}
	}
	return t
}

// worth returns what the first point of a topic adds, in covered stems.
func (t topics) worth(documents int, length float32) float32 {
	switch {
	case !t.unrelated:
		return stretchWorth
	case documents > 1 || t.count <= maxTopics:
		return topicWorth
	}
	return min(topicWorth, 2*length/float32(t.count)) // a long list is summarized, not copied
}

// Raising these makes a point for each stretch, or each unrelated part, more certain.
const stretchWorth, topicWorth = 2, 30

// maxTopics is the most items of a digest that each get a point by default.
const maxTopics = 8

// evenly returns weights that give each topic a like share of the summary, and
// within it favour the sentences that the network does.
func (p *Picker) evenly() []float32 {
	weights, totals := slices.Clone(p.scores.Labels), make([]float32, p.topics.count)
	for node := range p.sentences {
		totals[p.topics.of[node]] += weights[node]
	}
	for node := range p.sentences {
		weights[node] /= totals[p.topics.of[node]] + 1e-20
	}
	return weights
}

// opensPart reports whether a sentence is the first of its document, its section or its list item.
func (p *Picker) opensPart(node int32) bool {
	s := p.source(node)
	return node == 0 || s.Opens && s.Item || p.source(node-1).Role != text.Body || p.source(node-1).Document != s.Document
}
