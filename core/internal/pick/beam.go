package pick

import (
	"cmp"
	"slices"
)

// beamWidth is how many sets the search keeps at each size.
const beamWidth = 4

var stretch = tune("STRETCH", 1)

// partial is a set in the search.
type partial struct {
	nodes      []int32
	gain, size float32
}

// search makes the selection the best set it can find of at most limit words.
// That is the set that covers most if fill is set, and otherwise the one with
// the highest expected F-measure.
func (s *selection) search(limit int, fill bool) {
	shortlist := s.shortlist()
	// Against half the length, sets of unlike sizes compare as if both were filled.
	offset := s.length * stretch
	if fill {
		offset = s.length / 2
	}
	promise := func(p partial) float32 { return p.gain / (p.size + offset) }
	worth := promise
	if fill {
		worth = func(p partial) float32 { return p.gain }
	}
	var best partial
	for beam := []partial{{}}; len(beam) > 0; {
		var grown []partial
		for _, p := range beam {
			s.reset(p.nodes)
			for _, node := range shortlist {
				if c := s.candidates[node]; !s.chosen[node] && s.words+int(c.words) <= limit && s.flawOf(node) == none {
					grown = append(grown, partial{append(slices.Clip(p.nodes), node), p.gain + s.gain(node), p.size + float32(c.size)})
				}
			}
		}
		improved := false
		for _, p := range grown {
			if worth(p) > worth(best) {
				best, improved = p, true
			}
		}
		if !improved && !fill {
			break
		}
		slices.SortStableFunc(grown, func(a, b partial) int { return cmp.Compare(promise(b), promise(a)) })
		beam = beam[:0]
		for i := 0; i < len(grown) && len(beam) < beamWidth; i++ {
			slices.Sort(grown[i].nodes)
			if !slices.ContainsFunc(beam, func(p partial) bool { return slices.Equal(p.nodes, grown[i].nodes) }) {
				beam = append(beam, grown[i])
			}
		}
	}
	s.reset(best.nodes)
}

// shortlist returns the sentences that the network likes best, about ten for
// each that the summary has room for.
func (s *selection) shortlist() []int32 {
	nodes := slices.DeleteFunc(s.everyNode(), func(node int32) bool { return s.candidates[node].flaw > dependent })
	slices.SortFunc(nodes, func(a, b int32) int { return cmp.Or(cmp.Compare(s.scores.Labels[b], s.scores.Labels[a]), int(a-b)) })
	return nodes[:min(len(nodes), max(16, int(s.length/tune("SHORT", 3))))]
}
