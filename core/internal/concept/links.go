package concept

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// link is all the relations of one label between two candidates.
type link struct {
	from, to  int
	label     string
	tier      tier
	weight    float32
	sentences []int32
}

// tier is how much a link says. Between two nodes, only the link of the highest tier is kept.
type tier int

const (
	nearby   tier = iota // in sentences that follow each other
	together             // in one sentence
	spoken               // one speaks of the other
	attached             // a noun phrase holds both
	stated               // a clause or an apposition relates them
)

// tiers holds what a link is worth in the program, next to a concept's unit. Raising a value
// lets a concept with such a link displace a more salient one.
var tiers = [...]struct {
	label       string
	base, bonus int // the bonus is earned by weight
	strength    float32
}{
	nearby:   {"appears near", -unit, unit / 10, 0.02},
	together: {"appears with", -unit * 6 / 10, unit / 4, 0.05},
	spoken:   {"speaks of", -unit * 3 / 10, unit / 4, 0.15},
	attached: {"", -unit * 3 / 10, unit * 2 / 3, 0},
	stated:   {"", -unit * 2 / 10, unit * 3 / 4, 0},
}

// linker gathers links.
type linker struct {
	*Graph
	index map[linkKey]int
	all   []link
}

type linkKey struct {
	from, to int
	label    string
}

// addLinks gives the program the best link between each two candidates. The weak tiers are
// AMRSum's graph expansion: they keep every document connected.
func (g *Graph) addLinks() {
	l := linker{Graph: g, index: map[linkKey]int{}}
	for _, r := range g.readings {
		if r == nil {
			continue
		}
		for _, found := range append(g.clauseRelations(r), g.roleRelations(r)...) {
			l.add(found, stated, r.index)
		}
		for _, found := range g.nounRelations(r) {
			l.add(found, attached, r.index)
		}
		l.addSpeech(r)
	}
	l.addNeighbours()
	slices.SortStableFunc(l.all, func(a, b link) int { return cmp.Or(cmp.Compare(b.tier, a.tier), cmp.Compare(b.weight, a.weight)) })
	taken := map[[2]int]bool{}
	for _, best := range l.all {
		if pair := [2]int{min(best.from, best.to), max(best.from, best.to)}; !taken[pair] {
			taken[pair], g.links = true, append(g.links, best)
		}
	}
	slices.SortStableFunc(g.links, func(a, b link) int { return b.value() - a.value() })
	for _, best := range g.links {
		g.Edges = append(g.Edges, Arc{best.from, best.to, best.value()})
	}
}

func (l link) value() int {
	t := tiers[l.tier]
	return t.base + int(float32(t.bonus)*l.weight/(l.weight+1))
}

func (l *linker) add(r relation, t tier, sentences ...int32) {
	from, to := r.from.node, r.to.node
	if from < 0 || to < 0 || from == to {
		return
	}
	if t < attached {
		r.label, r.strength = tiers[t].label, tiers[t].strength
	}
	if t <= together && from > to {
		from, to = to, from
	}
	key := linkKey{from, to, r.label}
	k, known := l.index[key]
	if !known {
		k = len(l.all)
		l.index[key], l.all = k, append(l.all, link{from: from, to: to, label: r.label, tier: t})
	}
	if own := &l.all[k]; !known || own.sentences[len(own.sentences)-1] != sentences[len(sentences)-1] {
		own.weight, own.sentences = own.weight+float32(r.strength*max(l.worth[sentences[0]], 0.01)), append(own.sentences, sentences...)
	}
}

// addSpeech links whoever is quoted or reported to the concepts in what they say.
func (l *linker) addSpeech(r *reading) {
	for verb := range int32(len(r.Words)) {
		subject, said := r.SubjectOf(verb), r.Child(verb, syntax.Clause)
		speaks := saying[r.stem(verb)] && !strings.HasPrefix(r.word(verb), "hear")
		if !speaks || subject < 0 || said < 0 || r.Words[subject].Relation != syntax.Subject || r.isUnreal(verb) || r.Words[subject].Sure < minSure {
			continue
		}
		if mark, ok := r.stance(verb); !ok || mark != "" {
			continue
		}
		for _, speaker := range r.referents(subject, verb) {
			for _, m := range r.phrases[r.Words[said].Subtree.Start:r.Words[said].Subtree.End] {
				if m != nil && !m.stands {
					l.add(relation{from: speaker.concept, to: m.concept}, spoken, r.index)
				}
			}
		}
	}
}

// addNeighbours links each mention of a candidate to the few before it in its sentence, or else to the last in its document.
func (l *linker) addNeighbours() {
	const reach = 4
	var mentions []*mention
	for _, c := range l.candidates {
		mentions = append(mentions, c.mentions...)
	}
	mentions = slices.DeleteFunc(mentions, func(m *mention) bool { return m.speaks || l.Corpus.Sentences[m.sentence].Role != text.Body })
	slices.SortStableFunc(mentions, func(a, b *mention) int { return cmp.Compare(a.tokens.Start, b.tokens.Start) })
	for k, m := range mentions {
		if speaker := l.speakers[l.Corpus.Sentences[m.sentence].Speaker]; speaker != nil {
			l.add(relation{from: speaker.concept, to: m.concept}, spoken, m.sentence)
		}
		for j := k - 1; j >= max(0, k-reach); j-- {
			if other := mentions[j]; other.sentence == m.sentence {
				l.add(relation{from: other.concept, to: m.concept}, together, m.sentence)
			} else if j == k-1 && l.document(other.sentence) == l.document(m.sentence) {
				l.add(relation{from: other.concept, to: m.concept}, nearby, other.sentence, m.sentence)
			}
		}
	}
}

// drawn returns the links to draw between the chosen nodes: a tree that joins all that can be joined,
// and the best of the other stated relations, up to half as many again.
func (g *Graph) drawn(chosen []bool) (links []link) {
	parts, spare := newForest(len(chosen)), g.Budget/2
	for _, l := range g.links {
		if !chosen[l.from] || !chosen[l.to] {
			continue
		}
		if parts.join(l.from, l.to) {
			links = append(links, l)
		} else if l.tier == stated && spare > 0 {
			links, spare = append(links, l), spare-1
		}
	}
	return links
}
