package concept

import (
	"cmp"
	"slices"
)

// share is a concept's weight within one document.
type share struct {
	*concept
	part float32
}

// weigh sums the worth of each concept's sentences, with diminishing returns. One that fills a single
// stretch, as a book's licence does, gains less than one that recurs throughout. A long document
// counts for little more than a short one.
func (s *survey) weigh() {
	const stretch = 200 // sentences
	if n := int32(len(s.Corpus.Sentences)); n > 0 {
		s.shares = make([][]share, s.document(n-1)+1)
	}
	for _, c := range s.concepts {
		sum, burst := float32(0), 0
		for k, m := range c.mentions {
			if sum == 0 || c.mentions[k-1].sentence/stretch != m.sentence/stretch {
				burst = 0
			}
			if k == 0 || c.mentions[k-1].sentence != m.sentence {
				burst++
				sum += s.worth[m.sentence] / float32(1+burst/12)
			}
			if d := s.document(m.sentence); k+1 == len(c.mentions) || s.document(c.mentions[k+1].sentence) != d {
				s.shares[d], sum = append(s.shares[d], share{c, c.appeal * sqrt(sum) * sqrt(sqrt(sum))}), 0
			}
		}
	}
	for _, shares := range s.shares {
		slices.SortStableFunc(shares, func(a, b share) int { return cmp.Compare(b.part, a.part) })
		for _, own := range shares {
			top := shares[min(2, len(shares)-1)].part + 0.1
			own.weight += own.part / (sqrt(top) * sqrt(sqrt(top)))
		}
	}
	slices.SortStableFunc(s.concepts, func(a, b *concept) int { return cmp.Compare(b.weight, a.weight) })
}

// leads returns the main concept of each document that is not about an earlier one of them, the weightiest first.
func (s *survey) leads() (leads []*concept) {
	const leading = 5 // the concepts that a document is about
	mains := map[*concept][]int{}
	for d, shares := range s.shares {
		for _, own := range shares[:min(leading, len(shares))] {
			if own.part*2 >= shares[0].part && !s.isScrap(d) {
				mains[own.concept] = append(mains[own.concept], d)
			}
		}
	}
	covered := make([]bool, len(s.shares))
	for _, c := range s.concepts {
		if leads == nil || slices.ContainsFunc(mains[c], func(d int) bool { return !covered[d] }) {
			leads = append(leads, c)
			for _, d := range mains[c] {
				covered[d] = true
			}
		}
	}
	return leads
}

// isScrap tells a document such as a one-line review, among so many that it needs no place of its own.
func (s *survey) isScrap(document int) bool {
	return len(s.shares[document]) < 8 && len(s.shares) > 12
}

// perPlace is how many concepts compete for each place in the map.
const perPlace = 4

// addCandidates makes nodes of the leads, which are the program's roots, and of the weightiest other concepts.
func (g *Graph) addCandidates(leads []*concept) {
	for k, c := range g.concepts {
		if isLead := slices.Contains(leads, c); isLead || k < perPlace*g.Budget {
			if c.node = len(g.candidates); isLead {
				g.Roots = append(g.Roots, c.node)
			}
			g.candidates = append(g.candidates, c)
		}
	}
	for _, c := range g.candidates {
		g.Values = append(g.Values, g.value(c.weight))
	}
}

// unit is the value of the weakest concept that the budget has room for.
const unit = 1000

func (g *Graph) value(weight float32) int {
	return int(unit * weight / g.candidates[min(g.Budget, len(g.candidates))-1].weight)
}
