package rewrite

import (
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// isStatement reports whether the sentence parses as a whole one. If not, its tree is a poor guide.
func (s sentence) isStatement() bool { return s.SubjectOf(s.Root) >= 0 && s.isFinite(s.Root) }

var relatives = text.NewSet("who whom whose which where")

// holdsRelative matches the "in which" of a clause that goes on past the span.
func (s sentence) holdsRelative(span text.Span) bool {
	for i := span.Start; i < span.End; i++ {
		if relatives[s.word(i)] && span.End-i < 3 {
			return true
		}
	}
	return false
}

// isIdiom matches the likes of "on fire" and "on their way", which complete a verb, and "under the plan", which frames it.
func (s sentence) isIdiom(i int32) bool {
	w := s.Words[i]
	isBare := w.Class == syntax.Noun && w.Subtree.Start == i-1 && !strings.HasSuffix(s.word(i), "s") && !s.isTime(i)
	isParticle := s.word(w.Subtree.Start) == "in" && (s.word(w.Subtree.Start+1) == "last" || s.word(w.Subtree.Start+1) == "this") // "came in last week"
	return s.word(w.Subtree.Start) == "as" || s.word(w.Subtree.Start) == "under" || w.Head >= 0 && w.Head < i && !s.isSetOff(i) && (isBare || isParticle || s.word(i) == "way" || w.Class == syntax.Pronoun)
}

// isOccasion matches a "when" that is a condition, or the news, as in "She was cycling when a coach hit her".
func (s sentence) isOccasion(i int32) bool {
	w := s.Words[i]
	first := s.word(w.Subtree.Start)
	return w.Relation == syntax.AdverbClause && (first == "when" || first == "where") &&
		(!s.isPast(w.Head) || i > w.Head && (strings.HasSuffix(s.word(w.Head), "ing") || s.isPredicate(w.Head)))
}

// isDeadline matches the time in "The contract expires next year", without which the present tense is false.
func (s sentence) isDeadline(i int32) bool {
	head := s.Words[i].Head
	return s.isTime(i) && s.Words[head].Class == syntax.Verb && !s.isPast(head) && s.Child(head, syntax.Object) < 0
}

func (s sentence) hasConjunctAfter(i int32) bool {
	for child := range s.Children(s.Words[i].Head) {
		if child > i && s.Words[child].Relation == syntax.Conjunct && !s.attributes(child) {
			return true
		}
	}
	return false
}

// isComplete reports whether a verb has said something before the phrase of word i, which then only adds to it.
func (s sentence) isComplete(verb, i int32) bool {
	for child := range s.Children(verb) {
		switch s.Words[child].Relation {
		case syntax.Object, syntax.Clause, syntax.OpenClause, syntax.Agent:
			return true
		case syntax.Copula:
			return s.Words[verb].Class != syntax.AdjectiveClass || s.Words[i].Subtree.Start > verb+1
		case syntax.Oblique:
			if verb < child && child < i {
				return true
			}
		}
	}
	return i < verb || s.attributes(verb)
}

// isBound reports whether a phrase completes its verb, as in "puts pressure on the bank", as far as Keep can tell.
func (s sentence) isBound(i int32) bool {
	w := s.Words[i]
	return w.Class != syntax.ProperNoun && w.Keep > 0.6*s.Words[w.Head].Keep
}

func (s sentence) isTime(i int32) bool {
	word := s.word(i)
	isYear := len(word) == 4 && s.Form(i).Shape == text.Number && (word[:2] == "19" || word[:2] == "20")
	return times[word] || months[word] && s.Form(i).Shape > text.Lower || isYear
}

var months = text.NewSet("january february march april may june july august september october november december")

// isMeasure matches the "a year" of "$5 a year", and the ends of a range.
func (s sentence) isMeasure(i int32) bool {
	w := s.Words[i]
	first := s.word(w.Subtree.Start)
	isAmount := func(i int32) bool { return s.Words[i].Class == syntax.Numeral || s.Child(i, syntax.Quantity) >= 0 }
	return first == "per" || first == "a" || first == "an" || first == "each" || first == "every" || first == "out" ||
		w.Head >= 0 && !s.isSetOff(i) && (s.Words[w.Head].Class == syntax.Numeral || (first == "to" || first == "from" || first == "by" || first == "within") && (isAmount(i) || s.isTime(i)))
}

func (s sentence) isPredicate(noun int32) bool { return s.Child(noun, syntax.Copula) >= 0 }

func (s sentence) isIndefinite(noun int32) bool {
	article := s.word(s.Child(noun, syntax.Determiner))
	return article == "a" || article == "an"
}

// isGeneric reports whether a subject may stand for its whole kind, as in "People who smoke die young".
func (s sentence) isGeneric(noun int32) bool {
	w := s.Words[noun]
	return w.Relation.IsSubject() && !s.isPast(w.Head)
}

var pastForms = text.NewSet(`was were had did said told took made came went gave found got left began became won lost fell rose ran saw
	brought held kept met paid sent spent stood struck threw wrote broke bought caught drove fled flew led shot sold spoke has`)

func (s sentence) isPast(verb int32) bool {
	for s.Words[verb].Class != syntax.Verb && s.Words[verb].Head >= 0 && s.SubjectOf(verb) < 0 {
		verb = s.Words[verb].Head
	}
	for child := range s.Children(verb) {
		if relation := s.Words[child].Relation; relation == syntax.Auxiliary || relation == syntax.Copula {
			return pastForms[s.word(child)]
		}
	}
	return pastForms[s.word(verb)] && s.word(verb) != "has" || strings.HasSuffix(s.word(verb), "ed")
}
