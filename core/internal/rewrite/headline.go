package rewrite

import (
	"slices"

	"pith/core/internal/pick"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// Headline returns, unless there are no leads, the best line of at most limit
// words that any of them can be cut to. It cuts deeper only where it must.
func (r *Rewriter) Headline(leads []pick.Lead, limit int) []Point {
	if len(leads) == 0 {
		return nil
	}
	best := r.bestOf(leads, limit, modifier)
	if best.Line == nil {
		best = r.bestOf(leads[:min(len(leads), minLeads)], limit, dependent)
	}
	if p := r.plan(leads[0].Sentence); best.Line == nil {
		if best.Node = leads[0].Node; p.Words != nil { // it may lean on another
			best.Line, _ = p.squeeze(leads[0].Gains, limit, dependent)
		}
		if best.Line == nil {
			best.Line = p.topic(leads[0].Gains, limit)
		}
	}
	return []Point{best}
}

// bestOf returns the best of the leads that stand alone, and that fit without some parts of that grade or more.
func (r *Rewriter) bestOf(leads []pick.Lead, limit int, least grade) (best Point) {
	var most float32
	for k, lead := range leads {
		if best.Line != nil && k >= minLeads {
			break
		}
		if p := r.plan(lead.Sentence); p.Words != nil && lead.Stands(p.start) {
			// To keep to the best lead is worth a deeper cut.
			deepest := least
			if k == 0 {
				deepest = dependent
			}
			line, worth := p.squeeze(lead.Gains, limit, deepest)
			if !p.isStatement() {
				worth -= fragmentCost
			}
			if worth += lead.Worth; line != nil && (best.Line == nil || worth > most) {
				best, most = Point{Node: lead.Node, Line: line}, worth
			}
		}
	}
	return best
}

// fragmentCost is what a headline loses, in stems, by lacking a subject or a verb.
const fragmentCost = 2

// minLeads is how many sentences are tried, if one of them fits.
const minLeads = 5

// In stems: what a word is worth if any short form would keep it, what it costs
// at the least, and the costs of the cuts that are not plainly optional, and of dropping the articles.
const keepWorth, leastPrice, modifierCost, dependentCost, terseCost = 0.6, 0.3, 0.3, 0.8, 1

// withKeep returns the gains of tokens, with what it is worth that people keep them.
func (p *plan) withKeep(gainsOf func([]int32) []pick.Gain, tokens []int32) []pick.Gain {
	gains := gainsOf(tokens)
	for i, token := range tokens {
		if at := token - p.Sentence.Tokens.Start; at >= 0 && gains[i].IsWord {
			gains[i].Stem += float32(keepWorth * p.Words[at].Keep)
		}
	}
	return gains
}

// squeeze returns the best form of the sentence within the limit, if there is one, and its worth.
func (p *plan) squeeze(gainsOf func([]int32) []pick.Gain, limit int, least grade) (best Line, most float32) {
	tokens := p.line(0).tokens()
	gains, cuts := p.withKeep(gainsOf, tokens), make([]pick.Cut, len(p.parts))
	for k, part := range p.parts {
		cuts[k] = pick.Cut{Tokens: p.tokensOf(part), Cost: [noise + 1]float32{dependent: dependentCost, modifier: modifierCost}[part.grade]}
		if part.grade < least {
			cuts[k].Cost = looseCost
		}
	}
	var tried []uint64
	for price := float32(leastPrice); price < 4; price *= 1.12 {
		made := pick.Cheapest(cuts, tokens, gains, price)
		if slices.Contains(tried, made) {
			continue
		}
		tried = append(tried, made)
		line, worth := p.line(made)[p.label:], float32(0)
		if last := len(line) - 1; line[last].Text == "." && (last < 3 || line[last-2].Text != "." || line[last-1].Spaced) {
			line = line[:last]
		}
		for k, cut := range cuts {
			if made>>k&1 == 1 {
				worth -= cut.Cost
			}
		}
		for _, token := range line.tokens() {
			if gain := gains[slices.Index(tokens, token)]; gain.IsWord {
				worth += gain.Stem + gain.Pair/2 - leastPrice
			}
		}
		if line.Words() > limit {
			line, worth = p.withoutArticles(line), worth-terseCost
		}
		if line.Words() <= limit && (best == nil || worth > most) {
			best, most = line, worth
		}
	}
	return best, most
}

// withoutArticles puts a line as headlines are put.
func (p *plan) withoutArticles(line Line) Line {
	quoted := p.quoted()
	line = slices.DeleteFunc(line, func(piece Piece) bool {
		at := piece.Token - p.Sentence.Tokens.Start
		word, next := p.word(at), p.word(at+1)
		isArticle := word == "the" || (word == "a" || word == "an") && next != "few" && next != "little" && next != "lot"
		return isArticle && p.Words[at].Relation == syntax.Determiner && !quoted[at] && !p.Touches(at) && !p.Touches(at+1) && p.Words[p.Words[at].Head].Relation != syntax.BareOblique
	})
	line.capitalize(0)
	return line
}

// topic is the last resort: the sentence's weightiest noun phrase that fits, which
// claims nothing, or else its first words and an ellipsis.
func (p *plan) topic(gainsOf func([]int32) []pick.Gain, limit int) (best Line) {
	var most float32
	for i, w := range p.Words {
		if w.Class != syntax.Noun && w.Class != syntax.ProperNoun || w.Relation == syntax.Compound && limit > 2 {
			continue
		}
		start := max(w.Subtree.Start, p.start)
		for start < int32(i) && (p.isMark(start) || p.Words[start].Head == int32(i) && p.Words[start].Relation != syntax.Compound && p.Words[start].Relation != syntax.Adjective && p.Words[start].Relation != syntax.Quantity && p.Words[start].Relation != syntax.Possessor && !p.qualifies(start)) {
			start++
		}
		for _, span := range []text.Span{{Start: start, End: w.Subtree.End}, {Start: start, End: int32(i + 1)}} {
			var line Line
			for at := span.Start; at < span.End; at++ {
				line = append(line, p.piece(at))
			}
			worth := float32(0)
			for _, gain := range p.withKeep(gainsOf, line.tokens()) {
				worth += gain.Stem + gain.Pair
			}
			if line.Words() <= limit && worth > most && p.depth(span) == 0 && p.Child(int32(i), syntax.Copula) < 0 {
				best, most = line, worth
			}
		}
	}
	if best != nil {
		best.capitalize(0)
		return best
	}
	best = p.line(0)[p.label:]
	for end, words := 1, 1; end < len(best); end++ {
		if best[end].Spaced {
			words++
		}
		if words > limit || end >= 4*limit { // scripts without spaces get four characters a word
			return append(best[:end], Piece{Text: "…", Token: added})
		}
	}
	return best
}
