package concept

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// concept is an entity or a key phrase, with every mention of it.
type concept struct {
	kind     Kind
	label    string
	mentions []*mention // in order, once they are all found
	appeal   float32    // how much it tells a reader, however often it occurs; 1 for a name
	weight   float32
	node     int // in the program, or -1
}

type mention struct {
	*concept
	sentence int32
	tokens   text.Span
	stands   bool // it is a pronoun, an acronym or a part of the phrase, and so no label
	speaks   bool // the sentence is what the concept said
}

func (s *survey) newConcept(kind Kind, appeal float32) *concept {
	s.concepts = append(s.concepts, &concept{kind: kind, appeal: appeal, node: -1})
	return s.concepts[len(s.concepts)-1]
}

// mention adds a mention of c, and ties it to the word that heads it if its sentence was parsed.
func (s *survey) mention(c *concept, sentence int32, tokens text.Span) *mention {
	m := &mention{concept: c, sentence: sentence, tokens: tokens}
	c.mentions = append(c.mentions, m)
	if r := s.readings[sentence]; r != nil && tokens.Start >= r.token(0) {
		start, end := tokens.Start-r.token(0), tokens.End-r.token(0)
		for i := end - 1; i >= start; i-- {
			if head := r.Words[i].Head; (head < start || head >= end) && r.Form(i).Shape != text.Mark {
				r.phrases[i] = m
				break
			}
		}
	}
	return m
}

var kinds = map[entity.Type]Kind{
	entity.Person: Person, entity.Organization: Organization, entity.Location: Place, entity.Country: Place, entity.Name: Name, entity.Group: Name,
}

// The recognizer would rather hide a word than miss a name. The map takes only the names that it is fairly sure of.
const minConfidence = 0.6

// maxName is the most tokens in a name. A longer run of capitals is a heading or a list.
const maxName = 10

func (s *survey) addNames() {
	c := s.Corpus
	doubt, concepts := make([]float32, len(s.Mentions)), make([]*concept, len(s.Mentions))
	for _, m := range s.Mentions {
		doubt[m.Entity] += minConfidence - m.Confidence
	}
	sentence := int32(0)
	for _, m := range s.Mentions {
		for c.Sentences[sentence].Tokens.End <= m.Tokens.Start {
			sentence++
		}
		isAdjective := m.Type == entity.Group && !strings.HasSuffix(c.FormAt(m.Tokens.End-1).Folded, "s")
		if kinds[m.Type] == "" || isAdjective || doubt[m.Entity] > 0 || m.Tokens.Len() > maxName || m.Tokens.Start < s.speech(sentence).Start || s.isFragment(m.Tokens) {
			continue
		}
		if concepts[m.Entity] == nil {
			concepts[m.Entity] = s.newConcept(kinds[m.Type], 1)
		}
		s.mention(concepts[m.Entity], sentence, m.Tokens)
		for at := m.Tokens.Start; at < m.Tokens.End; at++ {
			s.names[at] = concepts[m.Entity]
		}
	}
}

// addSpeakers makes each speaker of a transcript present in what they say.
func (s *survey) addSpeakers() {
	s.speakers = make([]*concept, len(s.Corpus.Speakers))
	for i, sentence := range s.Corpus.Sentences {
		if label := (text.Span{Start: sentence.Tokens.Start, End: s.speech(int32(i)).Start - 1}); label.Len() > 0 {
			if s.speakers[sentence.Speaker] == nil {
				s.speakers[sentence.Speaker] = s.newConcept(Person, 0.5)
			}
			s.mention(s.speakers[sentence.Speaker], int32(i), label).speaks = true
		}
	}
}

// mergeNamesakes labels the concepts, and makes one of those that a reader could not tell apart.
func (s *survey) mergeNamesakes() {
	known := map[string]*concept{}
	s.concepts = slices.DeleteFunc(s.concepts, func(c *concept) bool {
		c.label = s.labelOf(c)
		key := singular(text.Fold(c.label))
		other := known[key]
		if other == nil || other.kind == Person && c.label == strings.ToLower(c.label) && other.label != c.label { // Rose is no rose
			known[key] = cmp.Or(other, c)
			return c.label == ""
		}
		for _, m := range c.mentions {
			m.concept = other
		}
		other.mentions = append(other.mentions, c.mentions...)
		return true
	})
	for _, c := range s.concepts {
		slices.SortStableFunc(c.mentions, func(a, b *mention) int { return cmp.Compare(a.tokens.Start, b.tokens.Start) })
	}
}

// maxLabel is the most bytes in a label.
const maxLabel = 80

// labelOf returns the commonest spelling in running text, preferring a name in full. It is "" if none will do.
func (s *survey) labelOf(c *concept) (label string) {
	votes, most := map[string]int{}, 0
	for _, m := range c.mentions {
		if m.stands {
			continue
		}
		spelling, sentence := s.spell(m.sentence, indices(m.tokens)), &s.Corpus.Sentences[m.sentence]
		if len(spelling) > maxLabel || sentence.Role != text.Body {
			continue
		}
		first := s.Corpus.FormAt(m.tokens.Start)
		opens := m.tokens.Start == s.speech(m.sentence).Start
		if rest, ok := strings.CutPrefix(spelling, first.Text); ok && c.kind == Term && opens && first.Shape == text.Capital && first.IsCommon() && rest == strings.ToLower(rest) {
			spelling = strings.ToLower(first.Text) + rest
		}
		if votes[spelling]++; c.kind != Term && m.tokens.Len() > 1 {
			votes[spelling] += 20
		}
		if c.kind != Term && s.Placeholder != nil && s.Placeholder(sentence.Document, m.tokens.End-1) != "" {
			votes[spelling] += 1000 // a name that is hidden anywhere stays hidden
		}
		if votes[spelling] > most {
			label, most = spelling, votes[spelling]
		}
	}
	return label
}

// share is a concept's weight within one document.
type share struct {
	*concept
	part float32
}

// weigh sums the worth of each concept's sentences, with diminishing returns. A long document
// counts for little more than a short one.
func (s *survey) weigh() {
	if n := int32(len(s.Corpus.Sentences)); n > 0 {
		s.shares = make([][]share, s.document(n-1)+1)
	}
	for _, c := range s.concepts {
		sum := float32(0)
		for k, m := range c.mentions {
			if k == 0 || c.mentions[k-1].sentence != m.sentence {
				sum += s.worth[m.sentence]
			}
			if d := s.document(m.sentence); k+1 == len(c.mentions) || s.document(c.mentions[k+1].sentence) != d {
				s.shares[d], sum = append(s.shares[d], share{c, c.appeal * sqrt(sum) * sqrt(sqrt(sum))}), 0
			}
		}
	}
	for _, shares := range s.shares {
		slices.SortStableFunc(shares, func(a, b share) int { return cmp.Compare(b.part, a.part) })
		for _, own := range shares {
			top := shares[min(2, len(shares)-1)].part + 0.1
			own.weight += own.part / (sqrt(top) * sqrt(sqrt(top)))
		}
	}
	slices.SortStableFunc(s.concepts, func(a, b *concept) int { return cmp.Compare(b.weight, a.weight) })
}

// leads returns the main concept of each document that is not about an earlier one of them, the weightiest first.
func (s *survey) leads() (leads []*concept) {
	const leading = 5 // the concepts that a document is about
	mains := map[*concept][]int{}
	for d, shares := range s.shares {
		for _, own := range shares[:min(leading, len(shares))] {
			if own.part*2 >= shares[0].part {
				mains[own.concept] = append(mains[own.concept], d)
			}
		}
	}
	covered := make([]bool, len(s.shares))
	for _, c := range s.concepts {
		if slices.ContainsFunc(mains[c], func(d int) bool { return !covered[d] }) {
			leads = append(leads, c)
			for _, d := range mains[c] {
				covered[d] = true
			}
		}
	}
	return leads
}

// perPlace is how many concepts compete for each place in the map.
const perPlace = 4

// addCandidates makes nodes of the leads, which are the program's roots, and of the weightiest other concepts.
func (g *Graph) addCandidates(leads []*concept) {
	for k, c := range g.concepts {
		if isLead := slices.Contains(leads, c); isLead || k < perPlace*g.Budget {
			if c.node = len(g.candidates); isLead {
				g.Roots = append(g.Roots, c.node)
			}
			g.candidates = append(g.candidates, c)
		}
	}
	for _, c := range g.candidates {
		g.Values = append(g.Values, g.value(c.weight))
	}
}

// unit is the value of the weakest concept that the budget has room for.
const unit = 1000

func (g *Graph) value(weight float32) int {
	return int(unit * weight / g.candidates[min(g.Budget, len(g.candidates))-1].weight)
}
