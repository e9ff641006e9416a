package pick

import (
	"cmp"
	"slices"
)

// beamWidth is how many sets the search keeps at each size.
const beamWidth = 4

// partial is a set in the search.
type partial struct {
	nodes             []int32
	gain, bonus, size float32
}

// search makes the selection the best set it can find of at most limit words.
// That is the set that covers most if fill is set, and otherwise the one with
// the highest expected F-measure.
func (s *selection) search(limit int, fill bool) {
	shortlist := s.shortlist()
	// The F-measure divides by both lengths. Expected matches run a little high for
	// each further sentence, which a shorter reference makes up for. Against half
	// the length, sets of unlike sizes compare as if both were filled.
	offset := float32(s.length * 0.85 / (1 + s.thrift))
	if fill {
		offset = s.length / 2
	}
	promise := func(p partial) float32 { return p.gain/(p.size+offset) + p.bonus/(s.length+offset) }
	worth := promise
	if fill {
		worth = func(p partial) float32 { return p.gain + p.bonus }
	}
	var best partial
	var grown []partial
	var buffer [maxBundle]int32
	for beam := []partial{{}}; len(beam) > 0; {
		improved := false
		grown = grown[:0]
		for _, p := range beam {
			s.reset(p.nodes)
			for _, node := range shortlist {
				bundle, words, size := s.bundle(node, buffer[:0])
				if len(bundle) == 0 || s.words+words > limit {
					continue
				}
				gain, bonus := s.gain(bundle...)
				next := partial{nil, p.gain + gain, p.bonus + bonus, p.size + float32(size)}
				place := len(grown)
				for place > 0 && promise(next) > promise(grown[place-1]) {
					place--
				}
				if place == beamWidth && worth(next) <= worth(best) {
					continue
				}
				next.nodes = slices.Concat(p.nodes, bundle)
				if slices.Sort(next.nodes); worth(next) > worth(best) {
					best, improved = next, true
				}
				if !slices.ContainsFunc(grown, func(p partial) bool { return slices.Equal(p.nodes, next.nodes) }) {
					grown = slices.Insert(grown, place, next)
					grown = grown[:min(len(grown), beamWidth)]
				}
			}
		}
		if !improved && !fill {
			break
		}
		beam, grown = grown, beam
	}
	s.reset(best.nodes)
}

// shortlist returns the sentences that the network likes best: about ten for
// each that the summary has room for, and a few from every topic.
func (s *selection) shortlist() (list []int32) {
	nodes := slices.DeleteFunc(s.everyNode(), func(node int32) bool { return s.candidates[node].flaw > dependent })
	slices.SortFunc(nodes, func(a, b int32) int {
		s.pace.Step(1)
		return cmp.Or(cmp.Compare(s.appeal(b), s.appeal(a)), int(a-b))
	})
	size, listed := max(16, int(s.length/2)), make([]int, s.topics.count)
	if s.relevance != nil {
		size *= 2 // the network's liking says less about what answers a query
	}
	for i, node := range nodes {
		isNeeded := s.candidates[node].essential || len(list) < 2*size && s.bonus(node) >= outcomeWorth
		if s.topics.of != nil && s.candidates[node].flaw == none && len(list) < 2*size {
			listed[s.topics.of[node]]++
			isNeeded = isNeeded || listed[s.topics.of[node]] <= 2
		}
		if i < size || isNeeded {
			list = append(list, node)
		}
	}
	return list
}

const maxBundle = 3

// bundle returns node with the sentences that it leans on and the set lacks, or
// nothing if together they would not read well.
func (s *selection) bundle(node int32, nodes []int32) (bundle []int32, words, size int) {
	for ; node != noNode && !s.chosen[node]; node = s.candidates[node].needs {
		c := s.candidates[node]
		if len(nodes) == maxBundle || c.flaw > leadIn || !c.essential && s.repeats.has(node) {
			return nil, 0, 0
		}
		for _, later := range nodes {
			if s.alike(node, later) {
				return nil, 0, 0
			}
		}
		nodes, words, size = append(nodes, node), words+int(c.words), size+int(c.size)
	}
	return nodes, words, size
}

// alike reports whether two sentences repeat each other.
func (s *selection) alike(a, b int32) bool {
	s.pair.clear()
	s.pair.add(a)
	return s.pair.has(b)
}

// appeal corrects salience for the best extracts' liking for scraps, with which they top up a score.
func (s *selection) appeal(node int32) float32 {
	return s.Salience[node] * float32(min(s.candidates[node].size, typicalSize))
}
