package rewrite

import (
	"slices"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// part is a span of a sentence that can go.
type part struct {
	text.Span
	grade grade
}

// grade is how readily a part goes.
type grade uint8

const (
	dependent grade = iota // only to make a headline fit
	modifier               // for a headline, or if the writer drops it
	optional               // a careful editor would cut it
	noise                  // the sentence is better without it
)

// minSure is the parser's confidence from which a part is trusted.
const minSure = 0.7

// parts returns what the sentence can do without, from its word start on. They
// nest or lie apart, and the smallest come first.
func (s sentence) parts(start int32, mentions []entity.Mention) (parts []part) {
	quoted, base := s.quoted(), s.Sentence.Tokens.Start
	offer := func(p part) {
		p.Span = s.widen(p.Span, quoted)
		splitsName := slices.ContainsFunc(mentions, func(m entity.Mention) bool {
			return crosses(p.Span, text.Span{Start: m.Tokens.Start - base, End: m.Tokens.End - base}) ||
				m.Tokens.Start-base <= p.Start && p.End <= m.Tokens.End-base && m.Tokens.Len() > p.Len()
		})
		clashes := slices.ContainsFunc(parts, func(q part) bool { return q.Span == p.Span || crosses(p.Span, q.Span) })
		if p.Start >= start && p.Len() > 0 && !splitsName && !clashes && s.comesAway(p.Span, quoted) && !s.strandsPronoun(p.Span, start) {
			parts = append(parts, p)
		}
	}
	for open := start; open < s.size; open++ {
		if span, ok := s.bracketed(open); ok && !s.isVital(span) {
			offer(part{span, optional})
		}
	}
	for i := start; i < s.size; i++ {
		if span, ok := s.stumble(i); ok {
			offer(part{span, noise})
		}
	}
	for i, w := range s.Words {
		if modifies, plain := s.isOptional(int32(i)); modifies && s.isSurelyParsed(int32(i)) && !s.isVital(w.Subtree) {
			if plain {
				offer(part{w.Subtree, optional})
			} else {
				offer(part{w.Subtree, modifier})
			}
		}
	}
	for _, m := range mentions {
		if span, ok := s.description(m); ok && !s.isVital(span) {
			offer(part{span, optional})
		}
	}
	for i, w := range s.Words {
		if s.isDependent(int32(i)) && s.isSurelyParsed(int32(i)) {
			offer(part{w.Subtree, dependent})
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return a.Len() - b.Len() })
	return parts[max(0, len(parts)-64):]
}

func crosses(a, b text.Span) bool {
	return a.Start < b.Start && b.Start < a.End && a.End < b.End || b.Start < a.Start && a.Start < b.End && b.End < a.End
}

// isSurelyParsed reports whether the phrase of word i is sure to be just what the tree says.
func (s sentence) isSurelyParsed(i int32) bool {
	w := s.Words[i]
	// Before a bare "he wrote" stands what he wrote, whatever the tree calls it.
	isClaim := i < w.Head && s.attributes(w.Head)
	return w.Sure >= minSure && !isClaim && s.isStatement() && s.isSurelyBounded(w.Subtree) && !s.holdsRelative(w.Subtree)
}
