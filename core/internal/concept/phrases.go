package concept

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// nounPhrases returns each noun of r that heads a phrase, with the adjectives and nouns before it.
func (s *survey) nounPhrases(r *reading) (found []occurrence) {
	joined := func(i int32) bool { // word i follows a hyphen within a word
		return r.word(i-1) == "-" && s.Corpus.Touches(r.token(i)) && s.Corpus.Touches(r.token(i-1)) && r.Form(i-2).Shape != text.Mark
	}
	for head, w := range r.Words {
		i := int32(head)
		isModifier := w.Relation == syntax.Compound || w.Relation == syntax.Adjective || w.Relation == syntax.Piece || w.Relation == syntax.BareOblique
		if w.Class != syntax.Noun && w.Class != syntax.ProperNoun || isModifier || s.names[r.token(i)] != nil || r.Form(i).Shape < text.Lower || times[singular(r.word(i))] {
			continue
		}
		end := i + 1
		if int(end)+1 < len(r.Words) && joined(end+1) && r.Words[end+1].Class != syntax.Noun {
			end += 2 // "start-up", "IL-2"
		}
		if r.word(end) == "-" && s.Corpus.Touches(r.token(end)) && (int(end)+1 == len(r.Words) || !joined(end+1)) {
			continue // "sub- and supra-"
		}
		relation := r.Words[r.firstConjunct(i)].Relation
		o := occurrence{sentence: r.index, end: r.token(end), core: relation >= syntax.Root && relation <= syntax.Object || relation == syntax.Possessor}
		for at := i; at >= 0 && end-at <= maxTerm; at-- {
			if joined(at) {
				at--
				continue
			}
			if at < i && !joined(at+2) && (at < w.Subtree.Start || !r.modifies(at)) {
				break
			}
			if name := s.names[r.token(at)]; at == 0 || name == nil || name != s.names[r.token(at-1)] {
				o.starts = append(o.starts, r.token(at))
			}
		}
		if o.starts != nil && !s.isFragment(text.Span{Start: o.starts[0], End: o.end}) {
			found = append(found, o)
		}
	}
	return found
}

// modifies reports whether word i says what kind of thing the noun after it is.
func (r *reading) modifies(i int32) bool {
	w := r.Words[i]
	return (w.Relation == syntax.Compound || w.Relation == syntax.Adjective) && w.Head > i && r.Form(i).Shape >= text.Lower &&
		!plainAdjectives[r.word(i)] && !articles[r.word(i)] && !smallWords[r.word(i)]
}

var joiners = text.NewSet(`@ / \ _ . = : # { } < > $`)

// isFragment tells a part of an address, a path, a formula or a name in code.
func (s *survey) isFragment(tokens text.Span) bool {
	c := s.Corpus
	if c.Touches(tokens.Start) && joiners[c.FormAt(tokens.Start-1).Folded] {
		return true
	}
	return c.Touches(tokens.End+1) && c.Touches(tokens.End) && joiners[c.FormAt(tokens.End).Folded] && c.FormAt(tokens.End+1).Shape != text.Mark
}

// recurringRuns stands in for noun phrases where there is no parse. It returns the longest runs of
// content words that recur, and the longer single words.
func (g *glossary) recurringRuns() (found []occurrence) {
	const maxRun, maxRead = 4, 400
	counts := map[[maxRun]int32]int{}
	runs := func(start, end int32, use func(key [maxRun]int32, end int32)) {
		var key [maxRun]int32
		for at := start; at < min(end, start+maxRun); at++ {
			form := g.Corpus.FormAt(at)
			isShort := form.Shape == text.Lower && len(form.Folded) < 5 && !isIdeograph(form)
			if form.Shape < text.Lower || form.Slight || isShort || g.names[at] != nil {
				return
			}
			key[at-start] = g.step(nil, at).word + 1
			use(key, at+1)
		}
	}
	for pass := range 2 {
		for _, i := range g.unparsed {
			tokens := g.speech(i)
			tokens.End = min(tokens.End, tokens.Start+max(maxRead, int32(maxRead*maxParsed/10/len(g.unparsed))))
			for at := tokens.Start; at < tokens.End; at++ {
				if pass == 0 {
					runs(at, tokens.End, func(key [maxRun]int32, _ int32) { counts[key]++ })
					continue
				}
				end, most := at, 0
				runs(at, tokens.End, func(key [maxRun]int32, to int32) {
					if n := counts[key]; to == at+1 && !isIdeograph(g.Corpus.FormAt(at)) || to > at+1 && n >= 2 && n*2 >= most {
						end, most = to, max(most, n)
					}
				})
				if end > at {
					found, at = append(found, occurrence{i, end, []int32{at}, true}), end-1
				}
			}
		}
	}
	return found
}

// isIdeograph tells the tokens that are one character of a word.
func isIdeograph(form *text.Form) bool {
	r, size := utf8.DecodeRuneInString(form.Text)
	return size == len(form.Text) && unicode.In(r, unicode.Han, unicode.Katakana)
}

// mergeAcronyms makes one concept of a phrase and of the acronym that follows it in brackets.
func (s *survey) mergeAcronyms() {
	for _, r := range s.readings {
		for i := int32(2); r != nil && int(i) < len(r.Words); i++ {
			short, long := r.phrases[i], r.phrases[i-2]
			if short == nil || long == nil || short.concept == long.concept || r.word(i-1) != "(" || r.word(i+1) != ")" || !s.abbreviates(r.Form(i).Text, long.tokens) {
				continue
			}
			long.absorb(short.concept, true)
		}
	}
}

// abbreviates reports whether the capitals of short are the initials of the words of a phrase.
func (s *survey) abbreviates(short string, tokens text.Span) bool {
	initials := ""
	for at := tokens.Start; at < tokens.End; at++ {
		if form := s.Corpus.FormAt(at); form.Shape >= text.Lower && (!form.Slight || len(form.Folded) > 3) {
			initials += form.Folded[:1]
		}
	}
	return len(initials) > 1 && strings.TrimSuffix(short, "s") == strings.ToUpper(initials)
}
