package pick

import (
	"math"
	"slices"

	"pith/core/internal/text"
)

// Draft is a summary of shortened sentences.
type Draft struct {
	*selection
	shortener Shortener
	wordPrice float32 // what a stem must be expected to cover to earn its place
}

// maxShortlisted is how many sentences, besides those of the extract, are shortened for the search to choose from.
const maxShortlisted = 7

// A word's price is a multiple of the extract's yield: its expected F-measure
// or, under a budget of words, what it covers a word. Raising them cuts more.
const freePrice, budgetPrice = 1.3, 0.7

// priceShare is how much of thrift goes to cutting harder. Leaving out a weak sentence loses less.
const priceShare = 0.15

// Draft selects sentences and the parts of them to drop together, so that the
// words saved buy another fact. thrift, from 0, shortens the whole.
//
// It starts from the extract, whose yield sets that price. The likeliest
// sentences lose the parts that do not pay it, and the search is run on those.
// Then each one chosen is cut again in the light of the others.
func (p *Picker) Draft(b Budget, shortener Shortener, thrift float32) *Draft {
	own := *p
	own.candidates, own.wordings = slices.Clone(p.candidates), make([]*wording, len(p.candidates))
	d := &Draft{selection: own.newSelection(p.length), shortener: shortener}
	if p.words == 0 {
		return d
	}
	if d.selection = own.start(b); b.Words >= p.words {
		return d // a text that is shorter than the request comes back whole
	}
	extract := slices.Clone(d.nodes)
	d.reset(nil)
	gain, size := float32(0), float32(0)
	for _, node := range extract {
		covered, _ := d.gain(node)
		gain, size = gain+covered, size+float32(d.candidates[node].size)
		d.add(node)
	}
	if d.wordPrice = freePrice * gain / (size + d.length); b.Words > 0 {
		d.wordPrice = budgetPrice * gain / (size + 1)
	}
	d.wordPrice, own.thrift = d.wordPrice*(1+float32(thrift*priceShare)), thrift

	d.reset(nil)
	shortlist := slices.DeleteFunc(d.shortlist(), func(node int32) bool { return slices.Contains(extract, node) })
	for _, node := range slices.Concat(extract, shortlist[:min(len(shortlist), maxShortlisted+len(extract)/2)]) {
		if d.trim(node, math.MaxInt32, d.wordPrice); b.Words > 0 && int(d.candidates[node].words) > b.Words {
			d.trim(node, int32(b.Words), d.wordPrice)
		}
	}
	d.selection = own.start(b)
	d.retrim(b.Words, d.wordPrice)
	d.TopUp(b)
	if d.beforeAdd = func(node int32) { d.trim(node, math.MaxInt32, d.wordPrice) }; b.Words > 0 {
		d.retrim(b.Words, 0) // what room is left goes to the best of the parts that were dropped
	}
	d.finish(b)
	return d
}

// retrim cuts each sentence of the set again, given the others, within a budget of words unless that is 0.
func (d *Draft) retrim(budget int, price float32) {
	for _, node := range d.nodes {
		room := int32(math.MaxInt32)
		if budget > 0 {
			room = d.candidates[node].words + int32(max(0, budget-d.words))
		}
		d.count(node, -1)
		d.words -= int(d.candidates[node].words)
		d.trim(node, room, price)
		d.words += int(d.candidates[node].words)
		d.count(node, 1)
	}
	d.repeats = newRepeats(d.Picker)
	for _, node := range d.nodes {
		d.repeats.add(node)
	}
}

// trim drops the parts of a sentence that add less than the price of their words to the set, which it
// is not counted in. It raises the price until room words hold the sentence, or else leaves it as it was.
func (d *Draft) trim(node, room int32, price float32) {
	w, c := wording{}, &d.candidates[node]
	if d.wordings[node] != nil {
		w = *d.wordings[node]
	} else {
		w.Shortening = d.shortener.Shorten(d.graph.Sentences[node].Source)
	}
	whole, _ := w.Word(0)
	gains, least := d.Gains(whole), min(d.leastWords(d.source(node)), int(room))
	for ; price > 0.02; price *= 0.85 {
		if _, words := w.Word(Cheapest(w.Cuts, whole, gains, price)); words >= least {
			break
		}
	}
	for ; price < 4; price += 0.05 + price/8 {
		w.cuts = Cheapest(w.Cuts, whole, gains, price)
		tokens, words := w.Word(w.cuts)
		if int32(words) > room {
			continue
		}
		d.put(node, w, tokens, words)
		if d.standsFrom(node, w.Opening) {
			c.flaw, c.needs = none, noNode
		}
		return
	}
}

// leastWords is how far a sentence of a longer text may be cut. What covers
// little may be its very news: "Thousands stormed a jail" is not why it was written.
func (d *Draft) leastWords(s *text.Sentence) int {
	return int(float32(max(min(9, s.Words-2), s.Words*2/5)) * (1 - d.brevity()))
}

// put makes tokens the wording of a sentence that is not counted in the set.
func (d *Draft) put(node int32, w wording, tokens []int32, words int) {
	c := &d.candidates[node]
	w.tokens, w.words, c.words, c.size = tokens, d.wordsAt(tokens), int32(words), 0
	for _, word := range w.words {
		if word.Stem >= 0 {
			c.size++
		}
	}
	d.wordings[node] = &w
}

// standsFrom reports whether a sentence reads well by itself without the tokens before opening.
func (p *Picker) standsFrom(node, opening int32) bool {
	c, r := p.candidates[node], p.reading(node)
	isTied := c.flaw == dependent && c.needs == node-1 || c.flaw == fragment && !r.isEmpty() && text.EndsSentence(r.Text)
	if !isTied || !r.pointsBack() {
		return c.flaw == none
	}
	r.start = max(r.start, r.Tokens.Start+opening)
	return !r.pointsBack()
}

// Choice is a sentence of a draft, by its node and its index in the corpus, and the cuts made in it.
type Choice struct {
	Node, Sentence int32
	Cuts           uint64
	Whole          bool // it is not shortened at all, even at its opening
}

// Choices returns the draft's sentences in the order of the text.
func (d *Draft) Choices() (choices []Choice) {
	for _, node := range slices.Sorted(slices.Values(d.nodes)) {
		if choice := (Choice{Node: node, Sentence: d.graph.Sentences[node].Source}); d.candidates[node].words > 0 {
			if w := d.wordings[node]; w != nil {
				choice.Cuts = w.cuts
			} else {
				choice.Whole = true
			}
			choices = append(choices, choice)
		}
	}
	return choices
}

// In a text of under briefText words nearly all is expected in a summary, so coverage tells less and less about what to cut.
const briefText = 160

// brevity is 0 for a text of briefText words or more, and 1 for one of a sentence or two.
func (p *Picker) brevity() float32 { return max(0, min(1, 1.5*(1-float32(p.words)/briefText))) }

// Gains returns what each of a row of tokens would add to the draft. In a brief
// text a word pays its price if a person would more likely keep it than not.
func (d *Draft) Gains(tokens []int32) []Gain {
	gains, share := d.selection.Gains(tokens), d.brevity()
	for i := 0; i < len(gains) && share > 0; i++ {
		if g := &gains[i]; g.IsWord {
			g.Stem, g.Pair = float32((1-share)*g.Stem)+float32(share*2*d.wordPrice*d.shortener.Keep(tokens[i])), (1-share)*g.Pair
		}
	}
	return gains
}

// Worth returns what a row of tokens would add to the draft, less the price of its words.
func (d *Draft) Worth(tokens []int32, words int) float32 {
	worth := -float32(d.wordPrice * float32(words))
	for _, gain := range d.Gains(tokens) {
		worth += gain.Stem + gain.Pair
	}
	return worth
}

// Opening is the place of some points that have been taken out of a draft.
type Opening struct {
	Worth, Price float32 // of those points, and of a word
	Least, Room  int     // the fewest words that will do, and the most
}

// Revise takes a group of points out of the draft, and puts in the tokens that
// write returns, under the last of them. If it returns none, the points go back.
func (d *Draft) Revise(group []Choice, b Budget, write func(Opening) (tokens []int32, words int)) {
	var old []int32
	others := d.words
	for _, choice := range group {
		d.count(choice.Node, -1)
		old, others = append(old, d.wordings[choice.Node].tokens...), others-int(d.candidates[choice.Node].words)
	}
	o := Opening{d.Worth(old, d.words-others), d.wordPrice, min(d.words-others, d.leastWords(d.source(group[len(group)-1].Node))), math.MaxInt32}
	if b.Words > 0 {
		o.Room = b.Words - others
	}
	if tokens, words := write(o); tokens != nil {
		for _, choice := range group {
			d.put(choice.Node, wording{}, nil, 0)
		}
		d.put(group[len(group)-1].Node, wording{}, tokens, words)
		d.words = others + words
	}
	for _, choice := range group {
		d.count(choice.Node, 1)
	}
}

// TopUp spends what is left of a budget of words on further sentences.
func (d *Draft) TopUp(b Budget) {
	if b.Words > 0 && b.Words < d.Picker.words {
		d.beforeAdd = func(node int32) { d.trim(node, d.candidates[node].words, d.wordPrice) }
		d.fill(b.Words)
	}
}
