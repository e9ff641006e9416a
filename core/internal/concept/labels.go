package concept

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// maxWords is the most words in an edge's label.
const maxWords = 7

// relate adds the relation to the concept at word i, if its label is short and leaves nothing out.
func (c *clause) relate(m *mention, i int32, words []int32, sure float32) {
	for at := c.from; at < i; at++ {
		if (negations[c.word(at)] || hedges[c.word(at)] || c.word(at) == "together") && !slices.Contains(words, at) {
			return
		}
	}
	words = c.trim(words)
	isLimited := false
	for _, at := range words {
		if c.Form(at).Shape == text.Mark && !c.isInWord(at) || c.Words[at].Relation == syntax.Subject || unfit[c.word(at)] {
			return
		}
		isLimited = isLimited || negations[c.word(at)] || c.word(at) == "only"
	}
	if len(words) == 0 || c.word(words[len(words)-1]) == "-" || c.isOneOfSeveral(i) || isLimited && !c.endsClause(i) || c.goesOn(m) {
		return
	}
	if len(c.subjects) > 1 && (isLimited || c.isName(i) && c.firstConjunct(i) == c.head) {
		return // "Ann and Eve do not share a room" and "... are Maura and Kate" say nothing of Ann alone
	}
	label := c.label(c.reading, words)
	size := strings.Count(label, " ") + 1
	if size > maxWords || len(label) > maxLabel {
		return
	}
	if c.mark != "" && !slices.ContainsFunc(words, func(at int32) bool { return hedges[c.word(at)] }) {
		label = marked(label, c.mark)
	}
	strength := sure * 8 / float32(6+max(2, size))
	if m.kind == Term && c.word(m.tokens.End-c.token(0)) == "of" {
		strength /= 2 // "is used in production" says little
	}
	for _, subject := range c.subjects {
		// What "optimized code" does not do, other code may.
		if before := subject.tokens.Start - c.token(1); !isLimited || subject.kind != Term || before < 0 || !c.modifies(before) {
			c.found = append(c.found, relation{subject.concept, m.concept, label, strength})
		}
	}
}

// goesOn reports whether a noun or a name follows a mention, which then is only the start of its phrase.
func (r *reading) goesOn(m *mention) bool {
	next := m.tokens.End - r.token(0)
	if quotes[r.word(next)] && !r.Corpus.Touches(r.token(next)) {
		next++
	}
	return int(next) < len(r.Words) && (r.Words[next].Class == syntax.Noun || r.Words[next].Class == syntax.ProperNoun) && !times[r.word(next)]
}

// endsClause reports whether nothing after word i narrows the clause. "Did not run twice" does not say "did not run".
func (c *clause) endsClause(i int32) bool {
	next := c.phrases[i].tokens.End - c.token(0)
	return int(next) >= len(c.Words) || breaks[c.word(next)]
}

var breaks = text.NewSet(`. , ; ! " and but because`)

// marked puts the mark of a stance where an adverb goes.
func marked(label, mark string) string {
	if first, rest, _ := strings.Cut(label, " "); auxiliaries[first] {
		return strings.TrimSpace(first + " " + mark + " " + rest)
	}
	return mark + " " + label
}

var auxiliaries = text.NewSet("is are was were will would can could may might should must")

// isOneOfSeveral tells the first of "A or B" and of "between A and B".
func (r *reading) isOneOfSeveral(i int32) bool {
	i = r.firstConjunct(i)
	other := r.Child(i, syntax.Conjunct)
	return other >= 0 && r.SubjectOf(other) < 0 && (r.childWord(i, syntax.Case) == "between" || r.has(alternatives, i, r.Words[i].Subtree.End))
}

var alternatives = text.NewSet("or")

// isInWord tells the marks of "$5", "5%" and "two-year".
func (r *reading) isInWord(i int32) bool {
	word := r.word(i)
	return word == "-" && r.Form(i).Text != "—" && r.Corpus.Touches(r.token(i)) || word == "$" || word == "£" || word == "€" || word == "%"
}

// trim drops the words that a label can do without: fillers, quotation marks and the article of what follows.
func (r *reading) trim(words []int32) []int32 {
	words = slices.DeleteFunc(words, func(at int32) bool {
		return r.word(at) == `"` || fillers[r.word(at)] && r.Words[at].Relation == syntax.Adverb && !negations[r.word(at-1)] && !times[singular(r.word(at-1))]
	})
	if n := len(words); n > 0 && articles[r.word(words[n-1])] {
		return words[:n-1]
	}
	return words
}

// label spells words of r, without the capital that opens it or a contraction that lacks its first half.
func (s *survey) label(r *reading, words []int32) string {
	tokens := make([]int32, len(words))
	for k, at := range words {
		tokens[k] = r.token(at)
	}
	label := s.spell(r.index, tokens)
	first := r.Form(words[0])
	if rest, shown := strings.CutPrefix(label, first.Text); shown && (words[0] == 0 && first.IsCommon() || contractions[first.Folded] != "") {
		return cmp.Or(contractions[first.Folded], first.Folded) + rest
	}
	return label
}

var contractions = map[string]string{"'ll": "will", "'re": "are", "'m": "is", "am": "is", "'ve": "have"}
