package pick

import (
	"pith/core/internal/nn"
	"pith/core/internal/text"
)

// labelWeight is what a sentence certain to be in the best extract is worth, in
// covered stems, besides its own. Raising it favours the sentence head.
var labelWeight = tune("LABEL", 0)

// selection is a growing set of sentences, and what it covers of a summary
// that is length words long.
type selection struct {
	*Picker
	length float32
	nodes  []int32
	words  int
	chosen []bool    // by node
	held   []int32   // occurrences of each stem and pair in the set
	absent []float32 // chance that the summary lacks each, worked out on demand
	repeats

	tick text.Tick
	err  error
}

func (p *Picker) newSelection(length float32, tick text.Tick) *selection {
	units := len(p.scores.Rates)
	return &selection{
		Picker: p, length: length, tick: tick, repeats: newRepeats(p),
		chosen: make([]bool, len(p.candidates)), held: make([]int32, units), absent: make([]float32, units),
	}
}

func (s *selection) add(node int32) {
	s.nodes, s.words, s.chosen[node] = append(s.nodes, node), s.words+int(s.candidates[node].words), true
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
	s.nodes, s.words = s.nodes[:0], 0
	for _, node := range nodes {
		s.add(node)
	}
}

func (s *selection) count(node, change int32) {
	pairs, words := s.held[s.graph.Stems:], s.graph.WordsOf(int(node))
	for i := range words {
		if w := &words[i]; w.Stem >= 0 {
			if s.held[w.Stem] += change; w.Pair >= 0 {
				pairs[w.Pair] += change
			}
		}
	}
}

// gain returns how many more of the summary's stems and pairs the set is
// expected to match with node in it.
func (s *selection) gain(node int32) float32 {
	total, words := float32(labelWeight*s.scores.Labels[node]), s.graph.WordsOf(int(node))
	for i := range words {
		if w := &words[i]; w.Stem >= 0 {
			if total += s.hold(int(w.Stem)); w.Pair >= 0 {
				total += float32(pairWeight * s.hold(s.graph.Stems+int(w.Pair)))
			}
		}
	}
	s.count(node, -1)
	return total
}

var pairWeight = tune("PAIR", 1)

// maxMean bounds a unit's expected count, which keeps hold quick and in range.
const maxMean = 30

// hold takes one more copy of a unit, and returns the chance that the summary
// has it. Repeats pay less: the k-th copy counts only if the summary, in which
// the unit's count is Poisson, holds k of them.
func (s *selection) hold(unit int) float32 {
	copies, mean := s.held[unit], min(maxMean, s.scores.Rates[unit]*s.length)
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
	if f == dependent && s.chosen[node-1] {
		f = none
	}
	if f < repeated && s.repeats.has(node) {
		return repeated
	}
	return f
}

// everyNode returns the candidates that are not yet in the set.
func (s *selection) everyNode() []int32 {
	nodes := make([]int32, 0, len(s.candidates))
	for node, c := range s.candidates {
		if c.words > 0 && !s.chosen[node] {
			nodes = append(nodes, int32(node))
		}
	}
	return nodes
}
