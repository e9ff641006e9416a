package rewrite

import (
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

var (
	// circumstances are the prepositions that mostly tell when, where or why.
	circumstances = text.NewSet("in at on during after before since near despite following amid outside inside across around throughout via ahead due because including")
	// adjuncts are the words that open a clause that its sentence can do without.
	adjuncts = text.NewSet("after before because since although though while whilst as despite following whereas")
	// linkers can go wherever they stand, and fillers unless they narrow a claim.
	linkers = text.NewSet("also actually basically however therefore thus meanwhile indeed additionally furthermore moreover obviously")
	fillers = text.NewSet(`currently recently today yesterday already very really simply successfully finally eventually quickly then
		certainly definitely totally absolutely extremely quite`)
	times = text.NewSet(`monday tuesday wednesday thursday friday saturday sunday today yesterday tonight morning afternoon evening night
		weekend week month year season summer winter spring autumn`)
	// shells are nouns that say little without the clause that follows them.
	shells = text.NewSet("way time period moment place thing group number kind type form part point case situation model method mechanism rule approach system proces feature step")
	// Without one of these adjectives, a noun means something else.
	redefining = text.NewSet(`former ex fake false future attempted planned would other next late acting assistant deputy vice prime supreme
		attorney high middle human real social civil public general great half many several much own such various previous past following
		artificial counterfeit fictional imaginary virtual so called average total annual maximum minimum`)
)

// isOptional reports whether the phrase of word i merely modifies its head, and
// whether it is of a kind that a careful editor would cut.
func (s sentence) isOptional(i int32) (modifies, plain bool) {
	w := s.Words[i]
	if w.Head < 0 || w.Class == syntax.Mark {
		return false, false
	}
	head, first := s.Words[w.Head], s.word(w.Subtree.Start)
	closed := s.separates(w.Subtree.End) || s.endsAt(w.Subtree.End)
	apart, fronted := s.isSetOff(i) && closed, i < w.Head && s.separates(w.Subtree.End) && w.Subtree.End <= s.SubjectOf(w.Head)
	// People who shorten sentences drop this and keep its head.
	isSpare := w.Keep < spareKeep && head.Keep > heldKeep
	switch w.Relation {
	case syntax.Apposition:
		// In "his wife, Ann," it is the name that says who.
		return apart, apart && w.Class != syntax.ProperNoun && s.Child(w.Head, syntax.Conjunct) < 0
	case syntax.Aside:
		return apart || fronted, true
	case syntax.RelativeClause, syntax.NounClause:
		if apart {
			return true, true
		}
		isComplement := w.Relation == syntax.NounClause && (w.Class != syntax.Participle || s.Child(i, syntax.Marker) >= 0)
		modifies = !isComplement && head.Class == syntax.Noun && w.Subtree.Len() > 1 && !s.isPredicate(w.Head) && !s.isGeneric(w.Head) && !shells[strings.TrimSuffix(s.word(w.Head), "s")]
		plain = s.isIndefinite(w.Head) && w.Keep < spareKeep && head.Relation != syntax.Oblique
	case syntax.AdverbClause:
		isPurpose := first == "to" && s.isComplete(w.Head, i) && s.Words[w.Head].Class != syntax.AdjectiveClass
		plain = apart || fronted || (adjuncts[first] || first == "when") && w.Subtree.Len() > 3 && s.isComplete(w.Head, i)
		modifies = !s.isOccasion(i) && (s.isVerb(w.Head) || s.isPredicate(w.Head)) && (plain || isPurpose || isSpare && first != "than" || first == "in" && s.word(w.Subtree.Start+1) == "order")
		plain = plain || w.Sure > 0.9
	case syntax.Oblique:
		modifies = !s.isMeasure(i) && s.isComplete(w.Head, i)
		modifies = modifies && !s.isIdiom(i) && !s.isDeadline(i)
		// Outside a story, "in mice" or "during sleep" is the scope of a general claim.
		isStory := s.isPast(w.Head) || s.isTime(i)
		plain = isStory && (apart || fronted || circumstances[first] && (s.isTime(i) || !s.isBound(i))) || isSpare && !fronted
	case syntax.BareOblique:
		modifies, plain = s.isTime(i) && s.isComplete(w.Head, i) && !s.isMeasure(i) && !s.isDeadline(i) && head.Class != syntax.AdverbClass && s.word(w.Head) != "old", true
	case syntax.NounModifier:
		modifies = !s.isMeasure(i) && (apart || first != "of" && first != "between" && first != "than" && !s.isGeneric(w.Head) && !s.isPredicate(w.Head))
		plain = apart || isSpare || circumstances[first] && (w.Class == syntax.ProperNoun || s.isTime(i))
	case syntax.Conjunct:
		only := s.Child(w.Head, syntax.Conjunct) == i && !s.hasConjunctAfter(i)
		modifies, plain = only && first == "and" && (s.isFinite(i) || s.isVerb(i) && s.isFinite(w.Head)) && s.isComplete(w.Head, i), true
	case syntax.Adverb:
		modifies, plain = fillers[s.word(i)] || strings.HasSuffix(s.word(i), "ly") && s.isVerb(w.Head) && s.isComplete(w.Head, i), fillers[s.word(i)] || isSpare
		if w.Subtree.Len() == 1 && linkers[s.word(i)] {
			return s.word(i-1) != "but", true
		}
	case syntax.Adjective:
		modifies = i < w.Head && head.Class == syntax.Noun && !redefining[s.word(i)] && !s.scopes(i) && !s.isGeneric(w.Head) && !s.isPredicate(w.Head)
		plain = isSpare && w.Keep < spareKeep/2 || s.word(i) == "old" && s.word(i-2) == "year"
	}
	modifies = modifies && !s.narrows(i) && !s.qualifies(w.Head)
	return modifies, modifies && plain
}

// isDependent reports whether the sentence stays true without the phrase of word i, though it may say much less.
func (s sentence) isDependent(i int32) bool {
	w := s.Words[i]
	switch w.Relation {
	case syntax.Adjective, syntax.Compound:
		if redefining[s.word(i)] || s.scopes(i) || s.Words[w.Head].Class != syntax.Noun || s.Child(i, syntax.Conjunct) >= 0 {
			return false
		}
	case syntax.Conjunct:
		if s.word(w.Subtree.Start) != "and" || s.hasConjunctAfter(i) || s.Child(w.Head, syntax.Conjunct) != i || s.Words[w.Head].Relation.IsSubject() {
			return false
		}
	case syntax.Oblique, syntax.NounModifier:
		if s.isIdiom(w.Head) || s.word(w.Subtree.Start) == "as" || s.Words[w.Head].Relation == syntax.AdverbClause && !s.isComplete(w.Head, i) {
			return false // "in line with", "referring to"
		}
	case syntax.BareOblique, syntax.Agent, syntax.Apposition, syntax.AdverbClause, syntax.NounClause, syntax.RelativeClause:
	default:
		return false
	}
	isLikelyKept := w.Keep > 0.9 || w.Keep > 0.5 && s.word(w.Subtree.Start) == "of"
	isSound := s.Words[w.Head].Class != syntax.AdverbClass && s.Words[w.Head].Class != syntax.Preposition
	return isSound && !isLikelyKept && !s.qualifies(w.Head) && !s.isOccasion(i) && s.confines(i) && !s.isMeasure(i) && !s.isDeadline(i) &&
		(s.isSetOff(i) || !s.narrows(i) && !(s.isGeneric(w.Head) && s.Words[w.Head].Class == syntax.Noun && s.Child(w.Head, syntax.Determiner) < 0))
}

// A part is spare if the chance that a short form keeps it is under spareKeep, and that for its head over heldKeep.
const spareKeep, heldKeep = 0.3, 0.6

var hesitations = text.NewSet("uh um er erm hmm mm")

// stumble returns the "um", the "you know," or the first of a doubled word that starts at token i of talk.
func (s sentence) stumble(i int32) (span text.Span, ok bool) {
	switch word := s.word(i); {
	case s.Sentence.Speaker == 0 || s.isMark(i):
	case hesitations[word], s.word(i+1) == word && s.Form(i).Slight && word != "that" && word != "had", s.word(i+1) == "," && s.word(i+2) == word && s.Form(i).Slight:
		return text.Span{Start: i, End: i + 1}, true
	case (word == "you" && s.word(i+1) == "know" || word == "i" && s.word(i+1) == "mean") && s.word(i+2) == "," && s.word(i-1) != "do":
		return text.Span{Start: i, End: i + 2}, true
	}
	return span, false
}

// description returns the "Leeds striker" of "Leeds striker Ann Lee".
func (s sentence) description(m entity.Mention) (span text.Span, ok bool) {
	base := s.Sentence.Tokens.Start
	name := m.Tokens.End - 1 - base
	span = text.Span{Start: m.Tokens.Start - base, End: m.Tokens.Start - base}
	if m.Type != entity.Person || span.End == 0 || s.Words[span.End-1].Class != syntax.Noun && s.Words[span.End-1].Class != syntax.ProperNoun {
		return span, false
	}
	for child := range s.Children(name) {
		switch w := s.Words[child]; {
		case child >= span.End, w.Relation == syntax.Punctuation:
		case w.Relation == syntax.Compound, w.Relation == syntax.Adjective, w.Relation == syntax.Determiner, w.Relation == syntax.Possessor:
			span.Start = min(span.Start, w.Subtree.Start)
		default:
			span.Start = span.End
		}
	}
	// A lone surname needs its title.
	return span, span.Len() > 0 && m.Tokens.Len() > 1 && s.word(span.End-1) != "sir" && s.isSurelyBounded(span)
}
