package pick

import (
	"cmp"
	"slices"
)

// Lead is a sentence that a headline might be cut from.
type Lead struct {
	Node, Sentence int32
	Worth          float32                     // besides what it covers
	Stands         func(opening int32) bool    // whether it reads well without the tokens before opening
	Gains          func(tokens []int32) []Gain // what those would cover of a short summary
}

const maxLeads, leadLength = 16, 25

// What a lead gains, in stems, by being sure to be in the best extract, and by opening the summary.
const salienceWorth, firstWorth = 2, 1

// Leads returns the sentences that best say what the text is about, the best first.
func (p *Picker) Leads() []Lead {
	nodes := p.Select(Budget{})
	if len(nodes) == 0 {
		return nil
	}
	s, first := p.newSelection(leadLength*(1.1-p.brevity())/1.1), nodes[0]
	var leads []Lead
	for _, node := range slices.Concat(nodes, slices.DeleteFunc(s.shortlist(), func(node int32) bool { return slices.Contains(nodes, node) })) {
		worth := float32(salienceWorth*p.Salience[node]) + (s.bonus(node)-p.OpeningCost(node))/2
		if node == first {
			worth += firstWorth
		}
		leads = append(leads, Lead{node, p.graph.Sentences[node].Source, worth, func(opening int32) bool { return p.standsFrom(node, opening) }, s.Gains})
	}
	slices.SortStableFunc(leads, func(a, b Lead) int { return cmp.Compare(b.Worth, a.Worth) })
	return leads[:min(len(leads), maxLeads)]
}
