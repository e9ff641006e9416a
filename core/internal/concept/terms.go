package concept

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// phrase is a run of words. Phrases form a tree that grows leftwards from each last word, so
// "turbine" is the parent of "tidal turbine".
type phrase struct {
	parent, last *phrase
	whole        bool  // it was seen as a noun phrase, or as the end of one
	count        int32 // occurrences in the whole text
	first        int32 // the token that ends the first of them
	// Of the last word, in parsed sentences: its occurrences, those that head a phrase, and those with "the" right before.
	seen, heads, definite int32
	longer                []*phrase // of the last word: the key phrases that end with it
	concept               *concept
}

type step struct {
	parent *phrase
	word   int32
}

// occurrence is a noun phrase, and where each of the shorter phrases in it starts: the shortest first.
type occurrence struct {
	sentence, end int32
	starts        []int32
}

// glossary finds the key phrases.
type glossary struct {
	*survey
	words   []int32 // by form; singular and plural share one
	phrases map[step]*phrase
	all     []*phrase
}

// maxTerm is the most tokens in a key phrase.
const maxTerm = 5

// addTerms finds noun phrases in the sample, counts them in the whole text, and gives each the
// concept of its longest part that recurs.
func (s *survey) addTerms() {
	g := &glossary{survey: s, phrases: map[step]*phrase{}}
	g.numberWords()
	var found []occurrence
	for _, r := range s.readings {
		if r != nil {
			found = append(found, s.nounPhrases(r)...)
		}
	}
	if s.foreign || len(found) == 0 {
		found = append(found, g.recurringRuns()...)
	}
	for _, o := range found {
		for _, start := range o.starts {
			g.enter(start, o.end).whole = true
		}
		last := g.enter(o.end-1, o.end)
		if last.heads++; o.end >= 2 && s.Corpus.FormAt(o.end-2).Folded == "the" {
			last.definite++
		}
	}
	g.count()
	settled := make([]bool, len(s.Corpus.Sentences))
	for _, o := range found {
		g.add(o, true)
		settled[o.sentence] = true
	}
	for i := range int32(len(settled)) {
		if !settled[i] && s.readings[i] == nil {
			g.match(i)
		}
	}
	s.mergeAcronyms()
}

func (g *glossary) numberWords() {
	numbers := map[string]int32{}
	for _, form := range g.Corpus.Forms {
		word := singular(form.Folded)
		if !g.Corpus.English && form.Stem >= 0 {
			word = g.Corpus.Stems[form.Stem]
		}
		if _, known := numbers[word]; !known {
			numbers[word] = int32(len(numbers))
		}
		g.words = append(g.words, numbers[word])
	}
}

// singular gives a noun and its plural one key. A stem would also join "generator" to "general".
func singular(word string) string {
	if one, ok := irregulars[word]; ok {
		return one
	}
	if len(word) < 4 || strings.HasSuffix(word, "ss") {
		return word
	}
	word = strings.TrimSuffix(word, "s")
	if rest, ok := strings.CutSuffix(word, "ie"); ok {
		return rest + "y"
	}
	for _, ending := range []string{"sse", "xe", "che", "she", "oe"} {
		if strings.HasSuffix(word, ending) {
			return word[:len(word)-1]
		}
	}
	return word
}

var irregulars = map[string]string{"men": "man", "women": "woman", "children": "child", "mice": "mouse", "feet": "foot", "teeth": "tooth"}

func (g *glossary) step(parent *phrase, token int32) step {
	return step{parent, g.words[g.Corpus.Tokens[token].Form]}
}

// enter returns the phrase of a range of tokens, adding it if it is new.
func (g *glossary) enter(start, end int32) (p *phrase) {
	for at := end - 1; at >= start; at-- {
		key := g.step(p, at)
		if p = g.phrases[key]; p == nil {
			p = &phrase{parent: key.parent}
			if p.last = p; key.parent != nil {
				p.last = key.parent.last
			}
			g.phrases[key], g.all = p, append(g.all, p)
		}
	}
	return p
}

// ending yields the start of each known phrase that ends at a token, the shortest first.
func (g *glossary) ending(tokens text.Span, last int32) func(yield func(int32, *phrase) bool) {
	return func(yield func(int32, *phrase) bool) {
		var p *phrase
		for at := last; at >= tokens.Start; at-- {
			if p = g.phrases[g.step(p, at)]; p == nil || !yield(at, p) {
				return
			}
		}
	}
}

func (g *glossary) count() {
	for i := range int32(len(g.worth)) {
		tokens := g.speech(i)
		for at := tokens.Start; at < tokens.End && g.worth[i] > 0; at++ {
			for _, p := range g.ending(tokens, at) {
				if g.names[at] != nil {
					break
				}
				if p.count++; p.count == 1 {
					p.first = at
				}
				if p.parent == nil && g.readings[i] != nil {
					p.seen++
				}
			}
		}
	}
	for _, p := range g.all {
		if p.parent != nil && p.isKey() {
			p.last.longer = append(p.last.longer, p)
		}
	}
}

// isKey reports whether a phrase recurs enough to be a concept apart from its last word.
func (p *phrase) isKey() bool {
	return p.whole && (p.count == p.last.count || p.count >= 2 && p.count*4 >= p.parent.count || p.count >= 6)
}

// full returns the phrase that a bare noun is short for: "the turbines" are the "tidal turbines"
// if the text brings them in so, and has no other kind. Failing that it returns p.
func (p *phrase) full() *phrase {
	if len(p.longer) == 1 {
		if long := p.longer[0]; long.first == p.first && (long.count*2 >= p.count || p.definite*3 >= p.heads) {
			return long
		}
	}
	return p
}

// add makes a mention of the longest key phrase in o. Only a phrase from the sample may start a new concept.
func (g *glossary) add(o occurrence, sampled bool) {
	start := o.starts[0]
	for _, at := range o.starts[1:] {
		if g.enter(at, o.end).isKey() {
			start = at
		}
	}
	tokens, own := text.Span{Start: start, End: o.end}, g.enter(start, o.end)
	p := own.full()
	if p.concept == nil && sampled && p == own {
		if appeal := g.appealOf(tokens); appeal > 0 {
			p.concept = g.newConcept(Term, appeal)
		}
	}
	if p.concept != nil {
		g.mention(p.concept, o.sentence, tokens).stands = p != own
	}
}

// match finds the known phrases in a sentence that was not parsed, if their last word mostly heads a phrase.
func (g *glossary) match(sentence int32) {
	tokens := g.speech(sentence)
	for at := tokens.Start; at < tokens.End; at++ {
		o := occurrence{sentence: sentence, end: at + 1}
		for start, p := range g.ending(tokens, at) {
			if p.whole && p.last.heads*2 > p.last.seen && g.names[at] == nil {
				o.starts = append(o.starts, start)
			}
		}
		if o.starts != nil {
			g.add(o, false)
		}
	}
}

// appealOf favours rare words and phrases of several. It is 0 for what names nothing.
func (s *survey) appealOf(tokens text.Span) float32 {
	rarest := uint8(0)
	for at := tokens.Start; at < tokens.End; at++ {
		if form := s.Corpus.FormAt(at); form.Shape >= text.Lower && !form.Slight && !vague[singular(form.Folded)] {
			rarest = max(rarest, min(form.Rarity, 8))
		}
	}
	if rarest == 0 || tokens.Len() == 1 && (rarest < 3 || len(s.Corpus.FormAt(tokens.Start).Text) < 2) {
		return 0
	}
	if tokens.Len() > 1 {
		rarest += 3
	}
	return float32(3+rarest) / 13
}

// nounPhrases returns each noun of r that heads a phrase, with the adjectives and nouns before it.
func (s *survey) nounPhrases(r *reading) (found []occurrence) {
	joined := func(i int32) bool { // word i follows a hyphen within a word
		return r.word(i-1) == "-" && touches(s.Corpus, r.token(i)) && touches(s.Corpus, r.token(i-1)) && r.Form(i-2).Shape != text.Mark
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
		o := occurrence{sentence: r.index, end: r.token(end)}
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
	return (w.Relation == syntax.Compound || w.Relation == syntax.Adjective) && w.Head > i && r.Form(i).Shape >= text.Lower && !plainAdjectives[r.word(i)]
}

var joiners = text.NewSet(`@ / \ _ . = : # { } < > $`)

// isFragment tells a part of an address, a path, a formula or a name in code.
func (s *survey) isFragment(tokens text.Span) bool {
	c := s.Corpus
	if touches(c, tokens.Start) && joiners[c.FormAt(tokens.Start-1).Folded] {
		return true
	}
	return touches(c, tokens.End+1) && touches(c, tokens.End) && joiners[c.FormAt(tokens.End).Folded] && c.FormAt(tokens.End+1).Shape != text.Mark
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
					found, at = append(found, occurrence{i, end, []int32{at}}), end-1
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
			acronym := short.concept
			for _, m := range acronym.mentions {
				m.concept, m.stands = long.concept, true
			}
			long.mentions, acronym.mentions = append(long.mentions, acronym.mentions...), nil
			long.appeal = max(long.appeal, acronym.appeal)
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
