// Package pick selects the sentences that cover the most of what a summary is
// expected to hold, for their length.
package pick

import (
	"math"
	"slices"

	"pith/core/internal/graph"
	"pith/core/internal/score"
	"pith/core/internal/text"
)

// Budget says how much to select. At most one field is set; with none, the
// model picks the length.
type Budget struct {
	Sentences int
	Words     int
	Scale     float32 // of the model's length
}

// The default summary stays under maxWords. The model aims no higher than maxLength.
const maxWords, maxLength = 390, 260

// Picker selects from one scored graph, as often as asked. Each call takes its
// own, by At.
type Picker struct {
	corpus     *text.Corpus
	graph      *graph.Graph
	scores     *score.Scores
	candidates []candidate // by sentence node
	words      int         // in all candidates
	length     float32     // of the summary that the default is measured against
	topics     topics
	terms      terms
	rates      []float32
	relevance  []float32  // each sentence's claim to be the query's answer; nil without one
	wordings   []*wording // by node; nil where a sentence is whole
	thrift     float32    // from 0: how much shorter than the model's length to aim

	pace   *text.Pace
	claims map[int32]claims // of the sentences compared so far

	// Salience is each sentence's chance of being in the best extract, as far as it bears on the query.
	Salience []float32
}

type candidate struct {
	words     int32 // whitespace-separated, as budgets count; 0 for a heading
	size      int32 // stems, as coverage counts
	needs     int32 // the earlier sentence that it leans on, or noNode
	flaw      flaw
	isOutcome bool // a verdict, a ruling, a decision or a duty
	essential bool // no summary is right without it
	blemishes
}

// New prepares to select from g.
func New(c *text.Corpus, g *graph.Graph, scores *score.Scores, pace *text.Pace) *Picker {
	p := Picker{corpus: c, graph: g, scores: scores, candidates: make([]candidate, len(g.Sentences)), terms: newTerms(c)}.At(pace)
	stems := 0
	for i := range p.candidates {
		s, candidate := p.source(int32(i)), &p.candidates[i]
		if s.Role != text.Body {
			continue
		}
		for _, w := range g.WordsOf(i) {
			if w.Stem >= 0 {
				candidate.size++
			}
		}
		candidate.words, p.words, stems = s.Words, p.words+int(s.Words), stems+int(candidate.size)
	}
	// The model learnt lengths from one-line blurbs and page-long synopses alike,
	// and saw nothing as long as a book. A band that grows with the text holds it.
	root := float32(math.Sqrt(float64(stems)))
	p.length = min(maxLength, max(1.6*root, min(scores.Length, 3*root)))
	p.judge()
	if p.topics = p.findTopics(); p.topics.unrelated {
		p.length = min(maxLength, max(p.length, float32(typicalSize*min(p.topics.count, maxTopics))))
		p.steer(p.evenly(), 0.5)
		return p
	}
	weights, trust := p.ownSummary()
	if trust == 0 && p.words > bookWords {
		weights, trust = p.sectionOpenings()
		p.topics.sectioned = trust > 0
	}
	p.steer(weights, trust)
	p.markOffTopic()
	return p
}

// At returns a picker for one goroutine, which works at that pace.
func (p Picker) At(pace *text.Pace) *Picker {
	p.pace, p.claims = pace, map[int32]claims{}
	return &p
}

// sentences yields the nodes of running text.
func (p *Picker) sentences(yield func(node int32) bool) {
	for node := range p.candidates {
		if p.pace.Step(1); p.candidates[node].words > 0 && !yield(int32(node)) {
			return
		}
	}
}

// documents yields the nodes of each document.
func (p *Picker) documents(yield func(text.Span) bool) {
	for _, document := range p.graph.Documents {
		if !yield(p.graph.SentencesOf(document)) {
			return
		}
	}
}

func (p *Picker) source(node int32) *text.Sentence {
	p.pace.Step(1)
	return &p.corpus.Sentences[p.graph.Sentences[node].Source]
}

// Select returns the chosen sentence nodes in the order of the text.
func (p *Picker) Select(b Budget) []int32 {
	if p.words == 0 {
		return nil
	}
	s := p.start(b)
	s.finish(b)
	slices.Sort(s.nodes)
	return s.nodes
}

// start selects for a budget of words, or else for the model's length.
func (p *Picker) start(b Budget) *selection {
	if b.Words > 0 {
		return p.byWords(b.Words)
	}
	return p.byDefault()
}

// finish brings a selection of the model's length to that of the budget.
func (s *selection) finish(b Budget) {
	if b.Sentences > 0 {
		s.resize(func(int32) bool { return len(s.nodes) < b.Sentences })
	} else if b.Scale > 0 {
		// Take a sentence if that ends nearer the target than leaving it does.
		target := int(float32(s.words) * b.Scale)
		s.resize(func(next int32) bool { return s.words == 0 || s.words+int(s.candidates[next].words)/2 <= target })
	}
}

// byDefault stops when no sentence raises the expected F-measure.
func (p *Picker) byDefault() *selection {
	s := p.newSelection(p.length)
	s.search(maxWords, false)
	// A text in which little reads well, such as rough notes, still gets its length.
	if aim := int(p.length) / 3; s.words == 0 || s.words < aim {
		s.extend(s.everyNode(), func(node int32) verdict {
			switch words := s.words + int(p.candidates[node].words); {
			case s.words > 0 && (words > maxWords || p.candidates[node].words < 6 || s.flawOf(node) == repeated || s.flawOf(node) > fragment):
				return skip
			case words >= 2*aim:
				return takeLast
			}
			return take
		})
	}
	return s
}

// maxSearched is the largest word budget that is worth a beam search.
const maxSearched = 400

func (p *Picker) byWords(budget int) *selection {
	s := p.newSelection(float32(min(budget, p.words)))
	if budget <= maxSearched && budget < p.words {
		s.search(budget, true)
	}
	s.fill(budget)
	if len(s.nodes) == 0 {
		s.extend(s.everyNode(), func(int32) verdict { return takeLast })
	}
	return s
}

// fill adds the sentences that there is room for in a budget of words.
func (s *selection) fill(budget int) {
	s.extend(s.everyNode(), func(node int32) verdict {
		room := budget - s.words
		// The last few words are not worth a sentence that reads badly.
		nearlyFull := budget < s.Picker.words && room <= max(3, budget/10) && len(s.nodes) > 0
		if int(s.candidates[node].words) > room || nearlyFull && s.flawOf(node) != none {
			return skip
		}
		return take
	})
}

// resize ranks the chosen sentences ahead of all others, and keeps them in that
// order while more says so. Every size is thus a prefix of one ranking.
func (s *selection) resize(more func(next int32) bool) {
	chosen, full := slices.Clone(s.nodes), false
	s.reset(nil)
	decide := func(node int32) verdict {
		if full = !more(node); full {
			return stop
		}
		return take
	}
	if s.extend(chosen, decide); !full {
		s.extend(s.everyNode(), decide)
	}
}
