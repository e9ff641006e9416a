package pick

import "slices"

// A flaw bars a sentence. The lesser faults here have a price, in covered stems,
// and most depend on what else is in the summary.

// blemishes is what a sentence may cost a reader.
type blemishes struct {
	always   float32
	asFirst  float32 // as the first point
	offTopic float32 // as the first point, for not saying what the text is about
	wants    []want
}

// want is something that a sentence takes as known. It is met by an earlier point
// that holds the stem, or by the sentence named.
type want struct {
	of, stem, node int32
	cost           float32
}

// coherence is the state of a selection that the price of a further sentence depends on.
type coherence struct {
	first int32 // valid unless the set is empty
	unmet []want
}

// Only so many points and unmet wants are looked through, which keeps a very long summary linear.
const maxRecalled, maxUnmet = 32, 8

func (p *Picker) meets(node int32, w want) bool {
	// Points from several documents are not shown in the order of their nodes.
	if node == w.node || node >= w.of && p.source(node).Document == p.source(w.of).Document {
		return node == w.node
	}
	return p.holds(node, w.stem)
}

func (p *Picker) holds(node, stem int32) bool {
	words := p.graph.WordsOf(int(node))
	for i := range words {
		if words[i].Stem == stem {
			return true
		}
	}
	return false
}

func (p *Picker) anyMeets(nodes []int32, w want) bool {
	return slices.ContainsFunc(nodes, func(node int32) bool { return p.meets(node, w) })
}

func (s *selection) isMet(w want) bool {
	if w.node != noNode && s.chosen[w.node] {
		return true
	}
	return w.stem >= 0 && s.held[w.stem] > 0 && (len(s.nodes) > maxRecalled || s.anyMeets(s.nodes, w))
}

// price returns how much worse the set reads with nodes in it. That is negative
// where they supply what another point wants, or make a better opening.
func (s *selection) price(nodes []int32) (cost float32) {
	for _, node := range nodes {
		cost += s.candidates[node].always
		for _, w := range s.candidates[node].wants {
			if !s.isMet(w) && !s.anyMeets(nodes, w) {
				cost += w.cost
			}
		}
	}
	for _, w := range s.unmet {
		if s.anyMeets(nodes, w) {
			cost -= w.cost
		}
	}
	if first := slices.Min(nodes); len(s.nodes) == 0 {
		cost += s.OpeningCost(first)
	} else if first < s.first {
		cost += s.OpeningCost(first) - s.OpeningCost(s.first)
	}
	return cost
}

// admit records a sentence that is about to join the set.
func (s *selection) admit(node int32) {
	if len(s.nodes) == 0 {
		s.first = node
	}
	s.first = min(s.first, node)
	s.unmet = slices.DeleteFunc(s.unmet, func(w want) bool { return s.meets(node, w) })
	for _, w := range s.candidates[node].wants {
		if len(s.unmet) < maxUnmet && !s.isMet(w) {
			s.unmet = append(s.unmet, w)
		}
	}
}
