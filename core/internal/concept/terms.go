package concept

import (
	"strings"
	"unicode/utf8"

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
	// Of the last word: the commonest key phrase that ends with it, and the occurrences of all such.
	usual    *phrase
	modified int32
	core     bool // it was a subject or an object somewhere
	concept  *concept
}

type step struct {
	parent *phrase
	word   int32
}

// occurrence is a noun phrase, and where each of the shorter phrases in it starts: the shortest first.
type occurrence struct {
	sentence, end int32
	starts        []int32
	core          bool // it is a subject or an object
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
		last.core = last.core || o.core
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
}

func (g *glossary) numberWords() {
	numbers := map[string]int32{}
	for _, form := range g.Corpus.Forms {
		g.pace.Step(1)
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
	if rest, ok := strings.CutSuffix(word, "ium"); ok {
		return rest + "ia"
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
		if last := p.last; p != last && p.isKey() {
			if p.parent == last || p.parent.parent == last && !p.parent.whole {
				last.modified += p.count
			}
			if last.usual == nil || p.count >= last.usual.count {
				last.usual = p
			}
		}
	}
}

// isKey reports whether a phrase recurs enough to be a concept apart from its last word.
func (p *phrase) isKey() bool {
	return p.whole && (p.count == p.last.count || p.count >= 2 && p.count*4 >= p.parent.count || p.count >= 6)
}

// full returns the phrase that a bare noun is short for: "the turbines" are the "tidal turbines"
// if the text brings them in so, and seldom has another kind. Failing that it returns p.
func (p *phrase) full() *phrase {
	if long := p.usual; long != nil && long.count*3 >= p.modified*2 && long.first == p.first && (long.count*2 >= p.count || p.definite*3 >= p.heads) {
		return long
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
	p := own
	if len(o.starts) == 1 && (start == 0 || !indefinites[g.Corpus.FormAt(start-1).Folded]) { // "a generic process" is another one
		p = own.full()
	}
	if p.concept == nil && sampled && p == own {
		if appeal := g.appealOf(tokens); appeal > 0 {
			p.concept = g.newConcept(Term, appeal*p.standing())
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

// standing is below 1 for a phrase that is said once, that only ever gives circumstances, or that
// is the bare noun of fuller ones.
func (p *phrase) standing() float32 {
	standing := float32(1)
	for _, isWeak := range []bool{p.count == 1, !p.last.core, p.modified*3 > p.count} {
		if isWeak {
			standing *= 0.75
		}
	}
	return standing
}

// isSymbol tells a letter or a Roman numeral.
func isSymbol(form *text.Form) bool {
	return utf8.RuneCountInString(form.Text) == 1 && !isIdeograph(form) || strings.Trim(form.Folded, "ivx") == ""
}

// appealOf favours rare words and phrases of several. It is 0 for what names nothing.
func (s *survey) appealOf(tokens text.Span) float32 {
	rarest := uint8(0)
	for at := tokens.Start; at < tokens.End; at++ {
		if form := s.Corpus.FormAt(at); form.Shape >= text.Lower && !form.Slight && !vague[singular(form.Folded)] {
			rarest = max(rarest, min(form.Rarity, 8))
		}
	}
	if rarest == 0 || tokens.Len() == 1 && (rarest < 3 || isSymbol(s.Corpus.FormAt(tokens.Start))) {
		return 0
	}
	if tokens.Len() > 1 {
		rarest += 3
	}
	return float32(3+rarest) / 13
}
