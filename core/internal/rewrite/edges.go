package rewrite

import (
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// quoted reports, for each token, whether a quotation is open before it. The last entry is for the sentence's end.
func (s sentence) quoted() []bool {
	open := make([]bool, s.size+1)
	for i := range s.size {
		word := s.word(i)
		opens, closes := !s.Touches(i) || s.isMark(i-1) && i+1 < s.size && !s.isMark(i+1) && s.Touches(i+1), s.Touches(i)
		switch open[i+1] = open[i]; {
		case word != `"` && word != "'":
		case !open[i] && opens:
			open[i+1] = true
		case open[i] && (closes || word == `"`):
			open[i+1] = false
		case word == `"` || s.isMark(i-1): // it closes one that began in an earlier sentence
			for k := range i + 1 {
				open[k] = true
			}
		}
	}
	return open
}

// bracketed returns the span from a bracket to its mate, unless it numbers or cites a clause, as "(b)" does.
func (s sentence) bracketed(open int32) (text.Span, bool) {
	for i := open + 1; s.word(open) == "(" && !s.Touches(open) && i < s.size && s.word(i) != "("; i++ {
		if s.word(i) == ")" {
			isLabel := i == open+2 && (len(s.word(open+1)) < 4 || s.Form(open+1).Shape == text.Upper)
			class := s.Words[max(0, open-1)].Class // after one of these, what is bracketed is the noun
			isNeeded := class == syntax.DeterminerClass || class == syntax.Preposition || (class == syntax.AdjectiveClass || class == syntax.Participle) && !s.endsAt(i)
			return text.Span{Start: open, End: i + 1}, !isLabel && !isNeeded && i > open+1
		}
	}
	return text.Span{}, false
}

// widen takes into a span the marks that belong to it: the mate of a quotation
// mark or a bracket within it, and the stop of an abbreviation.
func (s sentence) widen(span text.Span, quoted []bool) text.Span {
	for span.Start > 0 && quoted[span.Start] && s.isMark(span.Start-1) && !quoted[span.Start-1] && s.word(span.End) != s.word(span.Start-1) {
		span.Start--
	}
	for end := span.End; s.isMark(end) && s.Touches(end) && (quoted[span.End] || s.depth(span) > 0); end++ {
		if wider := (text.Span{Start: span.Start, End: end + 1}); !quoted[wider.End] && s.depth(wider) == 0 {
			span = wider
		}
	}
	if s.word(span.End) == "." && s.Touches(span.End) && !s.endsAt(span.End) {
		span.End++
	}
	return span
}

// depth returns how many more brackets a span opens than closes.
func (s sentence) depth(span text.Span) (depth int) {
	for i := span.Start; i < span.End && depth >= 0; i++ {
		switch s.word(i) {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
	}
	return depth
}

// endsAt reports whether no word lies at or after token i.
func (s sentence) endsAt(i int32) bool {
	for s.isMark(i) {
		i++
	}
	return i >= s.size
}

// comesAway reports whether a span leaves clean edges. Quotations are never altered.
func (s sentence) comesAway(span text.Span, quoted []bool) bool {
	before := !s.Touches(span.Start) || s.separates(span.Start-1)
	after := !s.Touches(span.End) || s.separates(span.End) || s.isMark(span.End) && s.endsAt(span.End)
	holdsRoot := span.Start <= s.Root && s.Root < span.End
	return before && after && !holdsRoot && !quoted[span.Start] && !quoted[span.End] && s.depth(span) == 0 && s.word(span.End) != "'s" && s.word(span.End) != ":"
}

// isSurelyBounded reports whether the parser is sure of where the words on either side of a span's end belong.
func (s sentence) isSurelyBounded(span text.Span) bool {
	next := span.End
	for s.isMark(next) {
		next++
	}
	if next == span.End && next < s.size && s.Words[next].Class == syntax.Participle && s.Words[next].Head >= 0 && s.Words[next].Head < span.Start {
		return false // "with a team called the Rocks"
	}
	for next < s.size && s.Words[next].Head > next && s.Words[s.Words[next].Head].Subtree.Start >= span.End {
		next = s.Words[next].Head
	}
	if next == s.size {
		return true
	}
	// A phrase that trails the span, and might be its own, would be left on the wrong word.
	w := s.Words[next]
	trails := w.Head >= 0 && w.Head < span.Start && (w.Relation == syntax.RelativeClause || w.Relation == syntax.NounClause || w.Relation == syntax.Apposition)
	return w.Sure >= minSure && (!trails || w.Sure > 0.95 && s.separates(span.End))
}

var pronouns = text.NewSet("he she they it him her them his its their there")

// strandsPronoun reports whether a later pronoun could mean nothing but a noun of the span.
func (s sentence) strandsPronoun(span text.Span, start int32) bool {
	hasNoun := false
	for i := start; i < s.size; i++ {
		isNoun := s.Words[i].Class == syntax.ProperNoun || s.Words[i].Class == syntax.Noun && !s.isTime(i)
		switch inside := span.Start <= i && i < span.End; {
		case inside:
			hasNoun = hasNoun || isNoun
		case isNoun && (s.Words[i].Class == syntax.ProperNoun || s.Words[i].Relation.IsSubject()):
			return false
		case pronouns[s.word(i)] && s.word(i) != "there":
			return hasNoun
		}
	}
	return false
}
