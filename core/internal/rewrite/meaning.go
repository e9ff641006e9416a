package rewrite

import (
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// The words on which a sentence's truth turns. No part that holds one is dropped.
var (
	negations = text.NewSet(`not n't no never cannot without neither nor none nobody nothing nowhere hardly scarcely barely rarely
		seldom non`)
	conditions = text.NewSet(`if unless until till provided providing whether except excluding assuming depending subject conditional
		otherwise only once whenever pending notwithstanding contingent condition`)
	hedges = text.NewSet(`may might could should possibly probably perhaps maybe apparently allegedly reportedly supposedly presumably
		seemingly purportedly arguably potentially likely unlikely alleged suspected reported supposed presumed purported apparent
		possible probable potential proposed estimated approximately roughly nearly almost partly partially largely mostly mainly
		average slightly sparingly narrowly briefly usually often sometimes generally typically preliminary tentatively unconfirmed rumoured rumored believed thought falsely
		wrongly mistakenly temporarily initially originally previously formerly according`)

	// saying are the verbs that give a claim its source.
	saying = text.NewSet(`say says said saying tell tells told claim claims claimed claiming report reports reported add adds added
		announce announces announced write writes wrote warn warns warned argue argues argued insist insists insisted believe believes
		believed allege alleges alleged suggest suggests suggested heard stated states confirmed revealed explained noted notes
		estimate estimates estimated found show shows showed fear fears feared think thinks thought`)

	// Under these, less is not implied by more: "the first woman in Britain" is not "the first woman".
	scoping = text.NewSet(`first second third last only most least best worst more less fewer than all every each any anyone anything
		everyone few too enough must shall can ban bans banned prohibit prohibits prohibited forbid forbids prevent prevents prevented
		deny denies denied refuse refuses refused fail fails failed stop stops stopped avoid avoids lack lacks illegal unable
		impossible require requires required allow allows allowed permit permits permitted reject rejects rejected oppose opposes opposed
		against cleared record limit limits limited same`)
)

// sentence is a parsed sentence.
type sentence struct {
	*syntax.Tree
	size  int32 // in tokens
	index int32 // in the corpus
}

func (s sentence) word(i int32) string { return s.Form(i).Folded }

func (s sentence) isMark(i int32) bool { return i >= 0 && i < s.size && s.Form(i).Shape == text.Mark }

// qualifies reports whether word i is a negation, a condition or a hedge.
func (s sentence) qualifies(i int32) bool {
	word := s.word(i)
	if word == "may" && s.Words[i].Class == syntax.ProperNoun {
		return false
	}
	isPair := func(first, second string) bool { return word == first && s.word(i+1) == second }
	return negations[word] || conditions[word] || hedges[word] || isPair("as", "long") || isPair("so", "long") || isPair("at", "least") || isPair("at", "most") || isPair("in", "case") || isPair("the", "event")
}

// attributes reports whether word i gives the source of a claim that lies beside it, and not under it.
func (s sentence) attributes(i int32) bool {
	return saying[s.word(i)] && s.Words[i].Class == syntax.Verb && s.Child(i, syntax.Clause) < 0 && s.Child(i, syntax.Object) < 0
}

// isVital reports whether a span holds a word that must never be dropped.
func (s sentence) isVital(span text.Span) bool {
	for i := span.Start; i < span.End; i++ {
		if s.qualifies(i) || s.attributes(i) {
			return true
		}
	}
	return false
}

// confines reports whether any negations and hedges in the phrase of word i bear on
// that phrase alone. One that opens it, a condition or a source may reach further.
func (s sentence) confines(i int32) bool {
	span := s.Words[i].Subtree
	for k := span.Start; k < span.End; k++ {
		if conditions[s.word(k)] || s.word(k) == "according" || s.attributes(k) || (k == span.Start || k == i) && s.qualifies(k) {
			return false
		}
	}
	return true
}

// scopes reports whether word i makes whatever narrows its phrase part of the claim.
func (s sentence) scopes(i int32) bool {
	word := s.word(i)
	if word == "last" && s.word(i-1) != "the" {
		return false // "last week"
	}
	isSuperlative := s.Words[i].Class == syntax.AdjectiveClass && len(word) > 5 && word[len(word)-3:] == "est"
	isOrdinal := s.Words[i].Class == syntax.AdjectiveClass && s.Form(i).Shape == text.Number
	return negations[word] || conditions[word] || scoping[word] || isSuperlative || isOrdinal
}

// narrows reports whether to drop word i would widen a claim that must stay
// narrow: it is under a negation, a condition, a superlative or a duty.
func (s sentence) narrows(i int32) bool {
	for from, head := i, s.Words[i].Head; head >= 0; from, head = head, s.Words[head].Head {
		if relation := s.Words[from].Relation; from != i && (relation == syntax.Aside || s.isSetOff(from) && relation != syntax.Clause) {
			return false
		}
		if s.scopes(head) {
			return true
		}
		for child := range s.Children(head) {
			if child == from || s.Words[child].Relation == syntax.Conjunct {
				continue
			}
			if s.scopes(child) {
				return true
			}
			// "No player won in May", "is the tallest building in Leeds"
			if relation := s.Words[child].Relation; from == i && (relation.IsSubject() || relation == syntax.Object) {
				for k := range s.Children(child) {
					if s.scopes(k) && s.word(k) != "more" {
						return true
					}
				}
			}
		}
	}
	return false
}

// isSetOff reports whether a comma, a dash or a bracket parts the phrase of word i from its head before it.
func (s sentence) isSetOff(i int32) bool {
	start := s.Words[i].Subtree.Start
	return s.Words[i].Head < i && (s.separates(start-1) || s.word(start-1) == "(")
}

// separates reports whether token i is a mark that parts phrases. A hyphen does not.
func (s sentence) separates(i int32) bool {
	word := s.word(i)
	return word == "," || word == ";" || word == "-" && (s.Form(i).Text != "-" && s.Form(i).Text != "–" || !s.Touches(i) && !s.Touches(i+1))
}

func (s sentence) isVerb(i int32) bool {
	return s.Words[i].Class >= syntax.Verb && s.Words[i].Class <= syntax.AuxiliaryVerb
}
