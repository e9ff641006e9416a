package rewrite

import (
	"slices"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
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
	modifier grade = iota // only for a headline, or if the writer drops it
	optional              // a careful editor would cut it
	noise                 // the sentence is better without it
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
		if modifies, plain := s.isOptional(int32(i)); modifies && w.Sure >= minSure && s.isStatement() && !s.holdsRelative(w.Subtree) {
			if isVital := s.isVital(w.Subtree); plain && !isVital && s.isSurelyBounded(w.Subtree) {
				offer(part{w.Subtree, optional})
			} else if !isVital || plain && s.confines(int32(i)) {
				offer(part{w.Subtree, modifier})
			}
		}
	}
	for _, m := range mentions {
		if span, ok := s.description(m); ok && !s.isVital(span) {
			offer(part{span, optional})
		}
	}
	slices.SortStableFunc(parts, func(a, b part) int { return a.Len() - b.Len() })
	return parts[max(0, len(parts)-64):]
}

func crosses(a, b text.Span) bool {
	return a.Start < b.Start && b.Start < a.End && a.End < b.End || b.Start < a.Start && a.Start < b.End && b.End < a.End
}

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
	apart, fronted := s.isSetOff(i) && closed, i < w.Head && s.separates(w.Subtree.End) && w.Subtree.End <= s.subjectOf(w.Head)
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
		plain = s.isIndefinite(w.Head) && w.Keep < spareKeep
	case syntax.AdverbClause:
		// In "She was cycling when a coach hit her", the clause is the news.
		isCondition := (first == "when" || first == "where") && (!s.isPast(w.Head) || i > w.Head && (strings.HasSuffix(s.word(w.Head), "ing") || s.isPredicate(w.Head)))
		isPurpose := first == "to" && s.isComplete(w.Head, i) && s.Words[w.Head].Class != syntax.AdjectiveClass
		plain = apart || fronted || (adjuncts[first] || first == "when") && w.Subtree.Len() > 3 && s.isComplete(w.Head, i)
		modifies = !isCondition && head.Class != syntax.AdverbClass && (plain || isPurpose || isSpare && first != "than" || first == "in" && s.word(w.Subtree.Start+1) == "order")
		plain = plain || w.Sure > 0.9
	case syntax.Oblique:
		modifies = !s.isMeasure(i) && (apart || fronted || s.isComplete(w.Head, i) || s.isTime(i) && circumstances[first])
		modifies = modifies && !s.isIdiom(i) && !s.isDeadline(i)
		// Outside a story, "in mice" or "during sleep" is the scope of a general claim.
		isStory := s.isPast(w.Head) || s.isTime(i)
		plain = isStory && (apart || fronted || circumstances[first] && (s.isTime(i) || !s.isBound(i))) || isSpare && !fronted
	case syntax.BareOblique:
		modifies, plain = s.isTime(i) && !s.isMeasure(i) && !s.isDeadline(i) && head.Class != syntax.AdverbClass && s.word(w.Head) != "old", true
	case syntax.NounModifier:
		modifies = !s.isMeasure(i) && (apart || first != "of" && first != "between" && first != "than" && !s.isGeneric(w.Head) && !s.isPredicate(w.Head))
		plain = apart || isSpare || circumstances[first] && (w.Class == syntax.ProperNoun || s.isTime(i))
	case syntax.Conjunct:
		only := s.Child(w.Head, syntax.Conjunct) == i && !s.hasConjunctAfter(i)
		modifies, plain = only && first == "and" && (s.isFinite(i) || s.isVerb(i) && s.isFinite(w.Head)) && s.isComplete(w.Head, i), true
	case syntax.Adverb:
		modifies, plain = fillers[s.word(i)] || strings.HasSuffix(s.word(i), "ly") && s.isVerb(w.Head), fillers[s.word(i)] || isSpare
		if w.Subtree.Len() == 1 && linkers[s.word(i)] {
			return s.word(i-1) != "but", true
		}
	case syntax.Adjective:
		modifies = i < w.Head && head.Class == syntax.Noun && !redefining[s.word(i)] && !s.scopes(i) && !s.isGeneric(w.Head) && !s.isPredicate(w.Head)
		plain = isSpare && w.Keep < spareKeep/2 || s.word(i) == "old" && s.word(i-2) == "year"
	}
	modifies = modifies && !s.narrows(i)
	return modifies, modifies && plain
}

// A part is spare if the chance that a short form keeps it is under spareKeep, and that for its head over heldKeep.
const spareKeep, heldKeep = 0.3, 0.6

// isStatement reports whether the sentence parses as a whole one. If not, its tree is a poor guide.
func (s sentence) isStatement() bool { return s.subjectOf(s.Root) >= 0 && s.isFinite(s.Root) }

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

// isIdiom matches the likes of "on fire" and "on their way", which complete a verb.
func (s sentence) isIdiom(i int32) bool {
	w := s.Words[i]
	isBare := w.Class == syntax.Noun && w.Subtree.Start == i-1 && !strings.HasSuffix(s.word(i), "s") && !s.isTime(i)
	isParticle := s.word(w.Subtree.Start) == "in" && (s.word(w.Subtree.Start+1) == "last" || s.word(w.Subtree.Start+1) == "this") // "came in last week"
	return s.word(w.Subtree.Start) == "as" || w.Head < i && !s.isSetOff(i) && (isBare || isParticle || s.word(i) == "way" || w.Class == syntax.Pronoun)
}

// isDeadline matches the time in "The contract expires next year", without which the present tense is false.
func (s sentence) isDeadline(i int32) bool {
	head := s.Words[i].Head
	return s.isTime(i) && s.Words[head].Class == syntax.Verb && !s.isPast(head) && s.Child(head, syntax.Object) < 0
}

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
			if verb < child && child < i && !s.isTime(child) {
				return true
			}
		}
	}
	// People who shorten sentences know which verbs can stand alone.
	return s.Words[i].Keep < 0.25*s.Words[verb].Keep && s.Words[verb].Keep > 0.7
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
	return isSubject(w.Relation) && !s.isPast(w.Head)
}

var pastForms = text.NewSet(`was were had did said told took made came went gave found got left began became won lost fell rose ran saw
	brought held kept met paid sent spent stood struck threw wrote broke bought caught drove fled flew led shot sold spoke has`)

func (s sentence) isPast(verb int32) bool {
	for s.Words[verb].Class != syntax.Verb && s.Words[verb].Head >= 0 && s.subjectOf(verb) < 0 {
		verb = s.Words[verb].Head
	}
	for child := range s.Children(verb) {
		if relation := s.Words[child].Relation; relation == syntax.Auxiliary || relation == syntax.Copula {
			return pastForms[s.word(child)]
		}
	}
	return pastForms[s.word(verb)] && s.word(verb) != "has" || strings.HasSuffix(s.word(verb), "ed")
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
