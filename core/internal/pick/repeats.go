package pick

import (
	"slices"

	"pith/core/internal/text"
)

// repeats is a set of sentences that can tell which of them another overlaps.
type repeats struct {
	picker  *Picker
	nodes   []int32
	sizes   []int32   // by member: distinct terms
	shared  []int32   // by member: terms in common with the sentence in hand
	holders [][]int32 // by term: the members that hold it
	seen    []bool    // by term
	terms   []int32
	found   []overlap
}

// overlap compares a sentence with one in the set, in distinct terms.
type overlap struct{ node, member, shared, size, otherSize int32 }

func newRepeats(p *Picker) repeats { return repeats{picker: p} }

// termsOf returns the distinct terms of node, until the next call.
func (r *repeats) termsOf(node int32) []int32 {
	if r.seen == nil {
		r.seen, r.holders = make([]bool, r.picker.terms.count), make([][]int32, r.picker.terms.count)
	}
	r.terms = r.terms[:0]
	words := r.picker.wordsOf(node)
	for i := range words {
		if words[i].Stem < 0 {
			continue
		}
		for _, term := range r.picker.terms.of[words[i].Stem] {
			if !r.seen[term] {
				r.terms, r.seen[term] = append(r.terms, term), true
			}
		}
	}
	for _, term := range r.terms {
		r.seen[term] = false
	}
	return r.terms
}

// maxHolders bounds the members that one term recalls, which keeps a very long
// summary linear.
const maxHolders = 24

func (r *repeats) add(node int32) {
	terms := r.termsOf(node)
	for _, term := range terms {
		if len(r.holders[term]) < maxHolders {
			r.holders[term] = append(r.holders[term], int32(len(r.nodes)))
		}
	}
	r.nodes, r.sizes, r.shared = append(r.nodes, node), append(r.sizes, int32(len(terms))), append(r.shared, 0)
}

func (r *repeats) clear() {
	for _, node := range r.nodes {
		for _, term := range r.termsOf(node) {
			r.holders[term] = r.holders[term][:0]
		}
	}
	r.nodes, r.sizes, r.shared = r.nodes[:0], r.sizes[:0], r.shared[:0]
}

// overlaps returns the members that share a term with node, until the next call.
func (r *repeats) overlaps(node int32) []overlap {
	r.found = r.found[:0]
	if len(r.nodes) == 0 {
		return nil
	}
	terms := r.termsOf(node)
	for _, term := range terms {
		for _, member := range r.holders[term] {
			if r.shared[member]++; r.shared[member] == 1 {
				r.found = append(r.found, overlap{node: r.nodes[member], member: member, size: int32(len(terms)), otherSize: r.sizes[member]})
			}
		}
	}
	for i := range r.found {
		o := &r.found[i]
		o.shared, r.shared[o.member] = r.shared[o.member], 0
	}
	return r.found
}

// has reports whether node says what the set already does: it shares half the
// terms of the shorter with a member, and agrees with it. Another
// author words a fact differently, so across documents two fifths will do. A rival
// account is news once, but a third of one pattern is not.
func (r *repeats) has(node int32) bool {
	alike := 0
	for _, o := range r.overlaps(node) {
		shorter, isRetold := min(o.size, o.otherSize), r.picker.source(node).Document != r.picker.source(o.node).Document
		if o.shared > 1 && o.shared*2 >= shorter || isRetold && o.shared > 3 && o.shared*5 >= shorter*2 {
			if alike++; alike > 1 || !r.picker.disagree(node, o.node) {
				return true
			}
		}
	}
	return false
}

// claims are the parts of a sentence on which two that look alike may differ.
type claims struct {
	numbers []string
	negated []int32 // the stems that follow a negation
	stems   []int32
}

func (p *Picker) claimsOf(node int32) claims {
	c, known := p.claims[node]
	if known {
		return c
	}
	r, negating := p.reading(node), 0
	if r.marker == '1' && r.start >= r.Tokens.Start+3 {
		c.numbers = append(c.numbers, "("+p.corpus.FormAt(r.start-2).Folded) // clauses are worded alike, and each says its own thing
	}
	for i := range r.size() {
		switch form := r.form(i); {
		case form.Shape == text.Mark:
		case negations[form.Folded]:
			negating = 2
		case form.Shape == text.Number || figures[form.Folded] != "":
			c.numbers = append(c.numbers, numberKey(form.Folded))
		default:
			if c.stems = append(c.stems, form.Stem); negating > 0 && (form.Rarity > 0 || !form.Slight) {
				c.negated, negating = append(c.negated, form.Stem), negating-1
			}
		}
	}
	p.claims[node] = c
	return c
}

// disagree reports whether each sentence has a number that the other lacks, or
// one denies a word that the other affirms.
func (p *Picker) disagree(a, b int32) bool {
	x, y := p.claimsOf(a), p.claimsOf(b)
	hasOwnNumber := func(x, y claims) bool {
		return slices.ContainsFunc(x.numbers, func(n string) bool { return !slices.Contains(y.numbers, n) })
	}
	denies := func(x, y claims) bool {
		// Where both deny something, only the very next word tells that it is not the same thing.
		denied := x.negated
		if len(y.negated) > 0 {
			denied = denied[:min(len(denied), 1)]
		}
		return slices.ContainsFunc(denied, func(s int32) bool { return slices.Contains(y.stems, s) && !slices.Contains(y.negated, s) })
	}
	return hasOwnNumber(x, y) && hasOwnNumber(y, x) || denies(x, y) || denies(y, x)
}

var negations = text.NewSet("not n't no never cannot without neither nor none nobody nothing denied denies denying failed fails failing refused refuses refusing")

// numberKey spells "1,000" as "1000", and "three" as "3".
func numberKey(word string) string {
	if figure := figures[word]; figure != "" {
		return figure
	}
	return string(slices.DeleteFunc([]byte(word), func(c byte) bool { return c == ',' }))
}

var figures = map[string]string{
	"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10",
	"eleven": "11", "twelve": "12", "thirteen": "13", "fourteen": "14", "fifteen": "15", "sixteen": "16", "seventeen": "17",
	"eighteen": "18", "nineteen": "19", "twenty": "20", "thirty": "30", "forty": "40", "fifty": "50", "sixty": "60",
	"seventy": "70", "eighty": "80", "ninety": "90", "hundred": "100", "thousand": "1000", "million": "1e6", "billion": "1e9",
}

// Support returns, for each sentence node, the index of the chosen one that it
// is a source for, or -1. A source holds over half of that one's terms,
// and agrees with it.
func (p *Picker) Support(chosen []int32) []int32 {
	points, support := newRepeats(p), make([]int32, len(p.candidates))
	for _, node := range chosen {
		points.add(node)
	}
	for node := range support {
		support[node] = -1
	}
	for node := range p.sentences {
		most := int32(2)
		for _, o := range points.overlaps(node) {
			if o.shared > most && o.shared*2 > o.otherSize && p.candidates[node].flaw != misleading && !p.disagree(node, o.node) {
				support[node], most = o.member, o.shared
			}
		}
	}
	for i, node := range chosen {
		support[node] = int32(i)
	}
	return support
}
