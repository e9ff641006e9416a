package pick

import (
	"strings"

	"pith/core/internal/text"
)

// flaw is why a sentence would read badly in a summary, the least serious
// first. A flawed sentence is chosen only if the budget demands it.
type flaw uint8

const (
	none       flaw = iota
	dependent       // needs an earlier sentence: the one before, or the one that leads into its list
	leadIn          // needs what follows it
	repeated        // says what the summary already does
	fragment        // is no whole statement
	furniture       // belongs to the page and not to the text
	misleading      // is refuted, superseded or withdrawn
)

// maxUnfit is the network's doubt past which a sentence counts as misleading or
// furniture. Raising it lets more of those through, and loses fewer good ones.
const maxUnfit = 0.8

// judge sets the flaw that each sentence has whatever else is chosen.
func (p *Picker) judge() {
	var style styleCounts
	doubted := 0
	for node := range p.sentences {
		if style.add(p.reading(node)); p.scores.Unfit[node] > maxUnfit {
			doubted += int(p.candidates[node].words)
		}
	}
	// A text that is mostly like an advertisement is one, and is to be summarized all the same.
	trustsDoubt := p.corpus.English && doubted*2 < p.words
	isReport := style.reported*12 > style.sentences && len(p.corpus.Speakers) == 1
	var open []listLevel
	inQuote := false
	for node := range p.sentences {
		r, c := p.reading(node), &p.candidates[node]
		follows := node > 0 && p.candidates[node-1].words > 0 && p.source(node-1).Document == r.Document
		if !follows {
			open = open[:0]
		}
		open, c.needs = r.placeIn(open), noNode
		isPartial, quoteGoesOn := r.isPartial(style), inQuote && !r.Opens && !r.quoted
		inQuote = r.endsInQuote(quoteGoesOn)
		switch {
		case p.scores.Unfit[node] > maxUnfit && trustsDoubt, r.isFurniture(), isReport && r.describesScene():
			c.flaw = furniture
		case r.isEmpty(), r.isLabel(style), r.isDefinition(), r.isMissplit():
			c.flaw = fragment
		case len(open) > 0 && (isPartial || r.Opens && r.lacksAuxiliary()):
			c.flaw, c.needs = dependent, open[len(open)-1].leadIn
		case isPartial && !r.leadsIn():
			c.flaw = fragment
		case follows && (r.pointsBack() || quoteGoesOn):
			c.flaw, c.needs = dependent, node-1
		case !follows && r.word(0) != "this" && r.pointsBack():
			c.flaw = fragment // what it means comes later, or is in the heading
		}
		if r.leadsIn() {
			if open = append(open[:min(len(open), maxDepth)], listLevel{leadIn: node}); c.flaw != furniture {
				c.flaw = leadIn
			}
		}
	}
	p.markBackMatter()
	p.markQuotedMail()
	p.markCorrections()
	p.markOutcomes()
	p.markBlemishes(isReport)
}

const noNode, maxDepth = -1, 6

// listLevel is a list that is under way.
type listLevel struct {
	leadIn int32
	marker byte // that of its items, or 0 before the first
}

// placeIn returns the lists that r is in, given those that the sentence before was in or opened.
func (r reading) placeIn(open []listLevel) []listLevel {
	if !r.Opens {
		return open
	}
	if n := len(open); n > 0 && open[n-1].marker == 0 {
		if r.marker == 0 {
			return open[:0]
		}
		open[n-1].marker = r.marker
		return open
	}
	for len(open) > 0 && open[len(open)-1].marker != r.marker {
		open = open[:len(open)-1]
	}
	return open
}

// markerOf tells the numberings "(1)", "(a)", "(A)" and "(ii)" apart.
func markerOf(form *text.Form) byte {
	switch {
	case form.Shape == text.Number:
		return '1'
	case form.Shape != text.Lower:
		return 'A'
	case strings.Trim(form.Folded, "ivx") == "":
		return 'i'
	}
	return 'a'
}

// LeansBack reports whether a sentence needs an earlier one.
func (p *Picker) LeansBack(node int32) bool { return p.candidates[node].needs != noNode }
