package concept

import (
	"cmp"
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// The words that mark a clause which the text does not itself vouch for.
const (
	reportedly = "reportedly"
	possibly   = "possibly"
)

func (r *reading) stem(i int32) string {
	if stem := r.Form(i).Stem; stem >= 0 {
		return r.Corpus.Stems[stem]
	}
	return ""
}

// isOpen reports whether the sentence asks or supposes. It goes by the words alone, as a wrong parse
// must not turn a condition into a fact.
func (r *reading) isOpen() bool {
	for i := range int32(len(r.Words)) {
		next := r.word(i + 1)
		switch word := r.word(i); {
		case word == "?", conditions[word], (word == "provided" || word == "providing" || word == "event" || word == "condition") && next == "that",
			word == "long" && next == "as", word == "in" && next == "case", word == "subject" && next == "to":
			return true
		case (word == "had" || word == "should" || word == "were") && (i == 0 || r.word(i-1) == `"` || subjectPronouns[next]):
			return true // "Had she known, ..."
		}
	}
	return false
}

// stance tells whether the text states the clause that word i heads, and the word that must mark it if
// that is on someone's word or as a guess.
func (r *reading) stance(i int32) (mark string, stated bool) {
	if r.reported[i] || r.hasAttribution(i) {
		mark = reportedly
	}
	for at := i; ; at = r.Words[at].Head {
		w := r.Words[at]
		if r.isQualified(at) {
			return "", false
		}
		if w.Head < 0 {
			return mark, true
		}
		switch w.Relation {
		case syntax.Clause:
			own, ok := r.stanceUnder(w.Head)
			if mark = cmp.Or(own, mark); !ok || r.has(questionWords, w.Subtree.Start, w.Subtree.Start+1) {
				return "", false
			}
		case syntax.AdverbClause:
			if !factualMarkers[r.childWord(at, syntax.Marker)] || r.isUnreal(w.Head) {
				return "", false
			}
		case syntax.RelativeClause:
			if r.word(w.Subtree.Start+1) == "which" && r.Form(w.Subtree.Start).Shape != text.Mark {
				return "", false // "a claim in which someone shows that ..."
			}
		case syntax.Conjunct:
			if r.childWord(at, syntax.Conjunction) == "or" {
				return "", false
			}
		case syntax.NounClause, syntax.OpenClause:
			if r.SubjectOf(at) >= 0 || r.has(modals, 0, at) || r.childWord(at, syntax.Marker) != "" {
				return "", false // "the claim that ...", "would need a road built by ..."
			}
		case syntax.Subject, syntax.PassiveSubject:
			if r.SubjectOf(at) >= 0 {
				return "", false // "That she left is false"
			}
		}
	}
}

var questionWords, subjectPronouns = text.NewSet("how why what when where who which"), text.NewSet("i he she we they")

// stanceUnder is stance for the clause that a verb such as "said" takes.
func (r *reading) stanceUnder(verb int32) (mark string, stated bool) {
	switch stem := r.stem(verb); {
	case r.isUnreal(verb):
		return "", false
	case saying[stem]:
		return reportedly, true
	case guessing[stem]:
		return possibly, true
	default:
		return "", proving[stem]
	}
}

// isUnreal reports whether a verb is denied, or only might happen.
func (r *reading) isUnreal(verb int32) bool {
	from := r.Words[verb].Subtree.Start
	if subject := r.SubjectOf(verb); subject >= 0 && subject < verb {
		from = r.Words[subject].Subtree.Start
	}
	return r.has(negations, from, verb+2) || modals[r.childWord(verb, syntax.Auxiliary)] || r.childWord(verb, syntax.Marker) == "to"
}

// hasAttribution finds "according to", and a verb of saying that does not govern the clause, as in "..., police said".
func (r *reading) hasAttribution(clause int32) bool {
	for i, w := range r.Words {
		if i := int32(i); i != clause && saying[r.stem(i)] && (w.Class == syntax.Verb && w.Relation != syntax.Root || r.word(i) == "according") {
			return true
		}
	}
	return false
}

// isQualified reports whether a clause is one of two alternatives, or holds only at certain times.
func (r *reading) isQualified(head int32) bool {
	for k := range r.Children(head) {
		switch w := r.Words[k]; {
		case w.Relation == syntax.Conjunct && r.childWord(k, syntax.Conjunction) == "or" && w.Class != syntax.Noun && w.Class != syntax.ProperNoun:
			return true
		case w.Relation == syntax.AdverbClause && provisos[r.word(w.Subtree.Start)] && !r.isPast(k):
			return true
		}
	}
	return false
}

var provisos, pasts = text.NewSet("when once until where"), text.NewSet("was were had did")

func (r *reading) isPast(verb int32) bool {
	word := r.word(verb)
	if auxiliary := cmp.Or(r.childWord(verb, syntax.Auxiliary), r.childWord(verb, syntax.Copula)); auxiliary != "" {
		return pasts[auxiliary]
	}
	return pasts[word] || strings.HasSuffix(word, "ed")
}
