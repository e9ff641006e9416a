package pick

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/graph"
	"pith/core/internal/text"
)

// The prices of blemishes, in covered stems. A typical point covers about ten.
const (
	surnameCost     = 1.5 // of a surname whose owner the summary has not introduced
	anaphorCost     = 2   // of "this area" or "the firm" without what it means
	cutCost         = 1   // of an item that ends in "and", or an open quotation, without the next
	kickerCost      = 1.5 // of what may be a caption
	amendmentCost   = 3   // of an edit to a text that the reader lacks
	stumbleCost     = 0.4 // of each "um" or doubled word
	brokenCost      = 1.5 // of talk that starts or stops in mid-sentence
	midwayCost      = 4   // of a first point that seems to go on from something
	danglingCost    = 15  // of one that opens with a pronoun or a connective
	announcingWorth = 2   // taken off one that states the subject
	buriedCost      = 1.5 // of one from deep in one of several documents
	mastheadCost    = 6   // of one from above the abstract
	offTopicCost    = 2   // of one that has none of the text's key words
)

// markBlemishes prices what is amiss with each sentence that may be chosen.
func (p *Picker) markBlemishes(isReport bool) {
	if !p.corpus.English {
		return
	}
	subjects := p.markSurnames()
	for node := range p.sentences {
		r, c := p.reading(node), &p.candidates[node]
		if c.flaw > leadIn {
			continue
		}
		if c.needs != node-1 {
			p.markAnaphors(node, r, subjects)
		}
		if last := r.word(r.size() - 1); (last == "and" || last == "or") && r.marker != 0 && int(node)+1 < len(p.candidates) {
			c.wants = append(c.wants, want{node, noStem, node + 1, cutCost})
		}
		switch {
		case r.Speaker > 0:
			c.always = r.roughness()
		case r.refersElsewhere():
			c.always = anaphorCost
		case r.marker != 0 && (r.hasRun("by", "striking") || r.hasRun("by", "inserting") || r.hasRun("by", "redesignating")):
			c.always = amendmentCost
		case isReport && r.hasKicker() && !c.isOutcome:
			c.always = kickerCost
		case r.endsInQuote(false) && c.needs == noNode && int(node)+1 < len(p.candidates):
			c.wants = append(c.wants, want{node, noStem, node + 1, cutCost})
		}
		if r.opensLoosely() {
			c.asFirst = danglingCost
		} else if r.goesOn() || slices.ContainsFunc(c.wants, func(w want) bool { return w.stem != noStem }) {
			c.offTopic = midwayCost
		}
	}
}

const noStem = -2 // no word has it, as marks have -1

// markSurnames makes a lone surname want the given name that came with it earlier.
// It returns a stem of each sentence's first name, or noStem.
func (p *Picker) markSurnames() (subjects []int32) {
	subjects = slices.Repeat([]int32{noStem}, len(p.candidates))
	family, words := p.graph.Families[graph.SameEntity], p.graph.Words
	full := make([]graph.Member, family.Hubs)
	for _, m := range family.Members {
		c, known, stem := &p.candidates[m.Sentence], &full[m.Hub], words[m.Words.End-1].Stem
		r := reading{Sentence: p.source(m.Sentence), corpus: p.corpus, start: p.source(m.Sentence).Tokens.Start}
		last := int(m.Words.End - 1 - p.graph.Sentences[m.Sentence].Words.Start)
		if r.form(last).Shape < text.Capital {
			continue
		}
		if subjects[m.Sentence] == noStem {
			subjects[m.Sentence] = stem
		}
		if m.Words.Len() > 1 && words[m.Words.Start].Stem >= 0 {
			*known = m
		} else if known.Words.Len() > 1 && known.Sentence != m.Sentence && words[known.Words.End-1].Stem == stem && r.word(last-1) != "the" {
			if w := (want{m.Sentence, words[known.Words.Start].Stem, noNode, surnameCost}); len(c.wants) < 2 && !slices.Contains(c.wants, w) {
				c.wants = append(c.wants, w)
			}
		}
	}
	return subjects
}

// markAnaphors makes "these mice" want the sentence before or another that speaks
// of mice, and "the firm" the name that the text was last about.
func (p *Picker) markAnaphors(node int32, r reading, subjects []int32) {
	c := &p.candidates[node]
	if node == 0 || p.candidates[node-1].words == 0 {
		return
	}
	if r.word(0) == "the" && standIns[r.word(1)] && r.form(1).Shape == text.Lower && !qualifiers[r.word(2)] {
		for before := node - 1; before >= max(0, node-3); before-- {
			if subjects[before] != noStem {
				c.wants = append(c.wants, want{node, subjects[before], node - 1, anaphorCost})
				return
			}
		}
	}
	if noun := r.demonstrated(); noun != nil && r.Speaker == 0 {
		c.wants = append(c.wants, want{node, noun.Stem, node - 1, anaphorCost})
	}
}

// roughness prices the stumbles and loose ends of talk.
func (r reading) roughness() float32 {
	cost, first := float32(0), ""
	for i := range r.size() {
		form := r.form(i)
		if r.stumblesAt(i) {
			cost += stumbleCost
		}
		if first == "" && form.Shape != text.Mark && !hesitations[form.Folded] && !talkOpeners[form.Folded] {
			first = form.Folded
		}
	}
	if pronouns[first] || first == "it" || first == "that" || first == "this" {
		cost += anaphorCost
	}
	if r.form(0).Shape == text.Lower {
		cost += brokenCost
	}
	if !text.EndsSentence(r.Text) {
		cost += brokenCost
	}
	return cost
}

// goesOn reports whether the sentence takes for granted that something came before:
// "The island became", "Khan also has".
func (r reading) goesOn() bool {
	if r.has(additives, 8) || r.quoted && r.marker == 0 || r.afterAdverb().start > r.start || r.word(0) == "note" && r.word(1) == "that" {
		return true
	}
	for i := 1; i < r.size() && r.form(i).Shape < text.Capital && r.form(0).IsCommon(); i++ {
		if r.word(i) == "he" || r.word(i) == "him" || r.word(i) == "she" { // before any name
			return r.word(0) != "a"
		}
	}
	for i := 1; r.word(0) == "the" && i < 4 && r.form(i).Shape == text.Lower && !qualifiers[r.word(i)]; i++ {
		if next := r.word(i + 1); auxiliaries[next] || next == "," || next == "'s" || strings.HasSuffix(next, "ed") || next == "said" || next == "became" {
			return true
		}
	}
	return false
}

// announces matches the ways that a text states its subject: "This paper proposes", "Here we show", "Skerrow is an".
func (r reading) announces() bool {
	for i := range min(r.size(), 7) {
		switch word, next := r.word(i), r.word(i+1); {
		case word == "this" && i == 0 && documentKinds[next] && presenting[r.word(i+2)],
			word == "we" && presenting[next],
			word == "is" && (next == "a" || next == "an") && r.form(i-1).Shape >= text.Capital && !r.form(i-1).Slight:
			return true
		}
	}
	return false
}

// maxMasthead is the most nodes above an abstract that can be a masthead and not the text.
const maxMasthead = 20

// markMasthead prices the few lines above an abstract, which are about the publication.
func (p *Picker) markMasthead() {
	abstract, trust := p.ownSummary()
	if start := slices.Index(abstract, 1); trust == abstractTrust && start <= maxMasthead && start*5 < len(abstract) {
		for node := range start {
			p.candidates[node].offTopic += mastheadCost
		}
	}
}

// maxKeys is how many stems say what a text is about, and maxTitle the most tokens of a title that count.
const maxKeys, maxTitle = 4, 24

// titleWeight is how many times more a word of the title counts towards that.
const titleWeight = 3

// keyStems returns the stems that a summary is most expected to hold, with their shares.
func (p *Picker) keyStems() (keys []weightedStem) {
	title := p.graph.WordsOf(0)
	title = title[:min(len(title), maxTitle)]
	if p.source(0).Role == text.Body {
		title = nil
	}
	for i := range p.corpus.Forms {
		form := &p.corpus.Forms[i]
		if form.Slight || form.Shape < text.Lower || slices.ContainsFunc(keys, func(k weightedStem) bool { return k.stem == form.Stem }) {
			continue
		}
		key := weightedStem{form.Stem, p.rates[form.Stem]}
		if slices.ContainsFunc(title, func(w graph.Word) bool { return w.Stem == key.stem }) {
			key.weight *= titleWeight
		}
		if len(keys) < maxKeys || key.weight > keys[maxKeys-1].weight {
			keys = append(keys[:min(len(keys), maxKeys-1)], key)
			slices.SortStableFunc(keys, func(a, b weightedStem) int { return cmp.Compare(b.weight, a.weight) })
		}
	}
	total := float32(1e-20)
	for _, key := range keys {
		total += key.weight
	}
	for i := range keys {
		keys[i].weight /= total
	}
	return keys
}

// markOffTopic prices a first point that holds less than minOnTopic of the key stems, by their weight,
// and favours one that announces them.
func (p *Picker) markOffTopic() {
	if p.words == 0 || len(p.corpus.Speakers) > 1 { // whose key stems would be the speakers' names
		return
	}
	for document := range p.documents {
		for node := document.Start + 3; node < document.End && len(p.graph.Documents) > 1; node++ {
			p.candidates[node].offTopic += buriedCost
		}
	}
	p.markMasthead()
	keys := p.keyStems()
	for node := range p.sentences {
		held := float32(0)
		for _, key := range keys {
			if p.holds(node, key.stem) {
				held += key.weight
			}
		}
		if c := &p.candidates[node]; !c.isOutcome && !c.essential && held < minOnTopic {
			c.offTopic += float32(offTopicCost * (1 - held/minOnTopic))
		} else if held >= minOnTopic && c.flaw == none && p.reading(node).announces() {
			c.offTopic -= announcingWorth
		}
	}
}

const minOnTopic = 0.2

// OpeningCost returns how badly a sentence would open a summary.
func (p *Picker) OpeningCost(node int32) float32 {
	c := &p.candidates[node]
	if p.relevance != nil { // the query says what the summary is about
		return c.asFirst
	}
	return c.asFirst + c.offTopic
}

var (
	// standIns are the nouns that a writer uses so as not to repeat a name.
	standIns = text.NewSet(`firm company group club team organisation organization agency charity retailer airline band bank
		man woman boy girl teenager victim suspect suspects star singer actor actress striker midfielder defender
		island city town village area region site building school hospital laboratory`)
	// qualifiers start a phrase that says which one is meant.
	qualifiers = text.NewSet("of for that which who in on at behind between to from with")
	presenting = text.NewSet(`propose proposes present presents introduce introduces describe describes report reports
		show shows defines specifies adds provides`)
	additives = text.NewSet("also again another therefore thus then later further too")
)
