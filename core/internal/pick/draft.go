package pick

import (
	"slices"

	"pith/core/internal/graph"
)

// Draft is a summary of shortened sentences.
type Draft struct {
	*selection
	shorten   func(sentence int32) Shortening // by index in the corpus
	wordPrice float32                         // what a stem must be expected to cover to earn its place
}

// maxShortlisted is how many sentences, besides those of the extract, are shortened for the search to choose from.
const maxShortlisted = 7

// A word's price is a multiple of the extract's yield: its expected F-measure
// or, under a budget of words, what it covers a word. Raising them cuts more.
const freePrice, budgetPrice = 1.3, 0.7

// priceShare is how much of thrift goes to cutting harder. Leaving out a weak sentence loses less.
const priceShare = 0.4

// Draft selects sentences and the parts of them to drop together, so that the
// words saved buy another fact. thrift, from 0, shortens the whole.
//
// It starts from the extract, whose yield sets that price. The likeliest
// sentences lose the parts that do not pay it, and the search is run on those.
// Then each one chosen is cut again in the light of the others.
func (p *Picker) Draft(b Budget, shorten func(sentence int32) Shortening, thrift float32) *Draft {
	own := *p
	own.candidates, own.wordings = slices.Clone(p.candidates), make([]*wording, len(p.candidates))
	d := &Draft{selection: own.newSelection(p.length), shorten: shorten}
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
	for _, node := range slices.Concat(extract, shortlist[:min(len(shortlist), int(maxShortlisted)+len(extract)/2)]) {
		d.trim(node, maxInt)
	}
	d.selection = own.start(b)
	d.retrim(b.Words)
	d.TopUp(b)
	if d.beforeAdd = func(node int32) { d.trim(node, maxInt) }; b.Words > 0 {
		price := d.wordPrice
		d.wordPrice = 0 // what room is left goes to the best of the parts that were dropped
		d.retrim(b.Words)
		d.wordPrice = price
	}
	d.finish(b)
	return d
}

const maxInt = 1<<31 - 1

// retrim cuts each sentence of the set again, given the others, within a budget of words unless that is 0.
func (d *Draft) retrim(budget int) {
	for _, node := range slices.Clone(d.nodes) {
		room := int32(maxInt)
		if budget > 0 {
			room = d.candidates[node].words + int32(max(0, budget-d.words))
		}
		d.count(node, -1)
		d.words -= int(d.candidates[node].words)
		d.trim(node, room)
		d.words += int(d.candidates[node].words)
		d.count(node, 1)
	}
	d.repeats = newRepeats(d.Picker)
	for _, node := range d.nodes {
		d.repeats.add(node)
	}
}

// trim drops the parts of a sentence that add too little to the set, which it
// is not counted in. If that leaves more than room words, it is left as it was.
func (d *Draft) trim(node, room int32) {
	w, c := wording{}, &d.candidates[node]
	if d.wordings[node] != nil {
		w = *d.wordings[node]
	} else {
		w.Shortening = d.shorten(d.graph.Sentences[node].Source)
	}
	whole, _ := w.Word(0)
	gains := d.Gains(whole)
	for price := d.wordPrice; price < 4; price += 0.05 + price/8 {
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

// put makes tokens the wording of a sentence that is not counted in the set.
func (d *Draft) put(node int32, w wording, tokens []int32, words int) {
	c := &d.candidates[node]
	w.words, c.words, c.size = d.wordsAt(tokens), int32(words), 0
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
	if c.flaw != dependent || c.needs != node-1 || !r.pointsBack() {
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

// Worth returns what a row of tokens would add to the draft, less the price of its words.
func (d *Draft) Worth(tokens []int32, words int) float32 {
	return d.worth(d.wordsAt(tokens), words)
}

func (d *Draft) worth(words []graph.Word, count int) float32 {
	worth := -float32(d.wordPrice * float32(count))
	for _, gain := range d.gainsOf(words) {
		worth += gain.Stem + gain.Pair
	}
	return worth
}

// Opening is the place of some points that have been taken out of a draft.
type Opening struct {
	Worth, Price float32 // of those points, and of a word
	Room         int     // for words
}

// Revise takes a group of points out of the draft, and puts in the tokens that
// write returns, under the last of them. If it returns none, the points go back.
func (d *Draft) Revise(group []Choice, b Budget, write func(Opening) (tokens []int32, words int)) {
	var old []graph.Word
	others := d.words
	for _, choice := range group {
		d.count(choice.Node, -1)
		old, others = append(old, d.wordsOf(choice.Node)...), others-int(d.candidates[choice.Node].words)
	}
	o := Opening{d.worth(old, d.words-others), d.wordPrice, maxInt}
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
		d.beforeAdd = func(node int32) { d.trim(node, d.candidates[node].words) }
		d.fill(b.Words)
	}
}
