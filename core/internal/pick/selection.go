package pick

import (
	"pith/core/internal/graph"
	"pith/core/internal/nn"
)

// pointCost is what each point takes of a reader's attention, in stems. Raising
// it gives fewer and fuller points.
const pointCost = 0.5

// selection is a growing set of sentences, and what it covers of a summary
// that is length words long.
type selection struct {
	*Picker
	length        float32
	nodes         []int32
	words         int
	chosen        []bool    // by node
	held          []int32   // occurrences of each stem and pair in the set
	absent        []float32 // chance that the summary lacks each, worked out on demand
	points        []int32   // by topic
	repeats, pair repeats
	coherence

	beforeAdd func(node int32) // may shorten a sentence that extend is about to take
}

func (p *Picker) newSelection(length float32) *selection {
	units := len(p.rates)
	return &selection{
		Picker: p, length: length, beforeAdd: func(int32) {}, repeats: newRepeats(p), pair: newRepeats(p), points: make([]int32, p.topics.count),
		chosen: make([]bool, len(p.candidates)), held: make([]int32, units), absent: make([]float32, units),
	}
}

func (s *selection) add(node int32) {
	s.admit(node)
	s.nodes, s.words, s.chosen[node] = append(s.nodes, node), s.words+int(s.candidates[node].words), true
	if s.topics.of != nil {
		s.points[s.topics.of[node]]++
	}
	s.count(node, 1)
	s.repeats.add(node)
}

// reset makes nodes the whole set.
func (s *selection) reset(nodes []int32) {
	for _, node := range s.nodes {
		s.chosen[node] = false
		s.count(node, -1)
	}
	s.repeats.clear()
	clear(s.points)
	s.unmet = s.unmet[:0]
	s.nodes, s.words = s.nodes[:0], 0
	for _, node := range nodes {
		s.add(node)
	}
}

func (s *selection) count(node, change int32) { s.countWords(s.wordsOf(node), change) }

func (s *selection) countWords(words []graph.Word, change int32) {
	pairs := s.held[s.graph.Stems:]
	for i := range words {
		if w := &words[i]; w.Stem >= 0 {
			if s.held[w.Stem] += change; w.Pair >= 0 {
				pairs[w.Pair] += change
			}
		}
	}
}

// gain returns how many more of the summary's stems and pairs the set is
// expected to match with nodes in it, and their bonus: what else they are worth,
// which is not weighed against their length. They are of one topic.
func (s *selection) gain(nodes ...int32) (total, bonus float32) {
	if s.topics.of != nil && s.points[s.topics.of[nodes[0]]] == 0 {
		bonus = s.topics.worth(len(s.graph.Documents), s.length)
		if (s.topics.unrelated || s.topics.sectioned) && s.opensPart(nodes[len(nodes)-1]) {
			bonus += openingWorth
		}
	}
	bonus -= s.price(nodes)
	for _, node := range nodes {
		words := s.wordsOf(node)
		s.pace.Step(len(words))
		bonus += s.bonus(node)
		total -= pointCost
		for i := range words {
			if w := &words[i]; w.Stem >= 0 {
				if total += s.hold(int(w.Stem)); w.Pair >= 0 {
					total += s.hold(s.graph.Stems + int(w.Pair))
				}
			}
		}
	}
	for _, node := range nodes {
		s.count(node, -1)
	}
	return total, bonus
}

// What a sentence is worth besides its coverage, in stems, if it is certain to be
// in the best extract, states an outcome, or best matches the query. A typical
// point covers about ten.
const certaintyWorth, outcomeWorth, matchWorth = 3, 4, 16

// A correction must be in, and a part's first sentence says what it is about.
const essentialWorth, openingWorth = 40, 4

func (p *Picker) bonus(node int32) float32 {
	// By the cube, certainty counts for a verdict and not for a likely lead.
	c, chance := p.candidates[node], p.Salience[node]
	bonus := float32(certaintyWorth * chance * chance * chance)
	switch {
	case c.essential:
		bonus += essentialWorth
	case p.relevance != nil:
		bonus += float32(matchWorth * p.relevance[node])
	case c.isOutcome:
		bonus += outcomeWorth
	}
	return bonus
}

// maxMean bounds a unit's expected count, which keeps hold quick and in range.
const maxMean = 30

// hold takes one more copy of a unit, and returns the chance that the summary
// has it. Repeats pay less: the k-th copy counts only if the summary, in which
// the unit's count is Poisson, holds k of them.
func (s *selection) hold(unit int) float32 {
	copies, mean := s.held[unit], s.rates[unit]*s.length
	if mean > maxMean { // min of floats is a call in wasm
		mean = maxMean
	}
	if s.held[unit]++; copies > 2*maxMean {
		return 0
	}
	if s.absent[unit] == 0 {
		s.absent[unit] = nn.Exp(-mean)
	}
	term := s.absent[unit]
	tail := 1 - term
	for k := range copies {
		term = float32(term * (mean / float32(k+1)))
		if tail -= term; tail < 1e-4 {
			return 0
		}
	}
	return tail
}

// flawOf returns what would read badly about node in the present set.
func (s *selection) flawOf(node int32) flaw {
	f := s.candidates[node].flaw
	if f == dependent && s.chosen[s.candidates[node].needs] {
		f = none
	}
	if f < repeated && !s.candidates[node].essential && s.repeats.has(node) {
		return repeated
	}
	return f
}

// everyNode returns the candidates that are not yet in the set.
func (s *selection) everyNode() []int32 {
	nodes := make([]int32, 0, len(s.candidates))
	for node := range s.sentences {
		if !s.chosen[node] {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
