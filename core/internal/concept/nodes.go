package concept

import (
	"cmp"
	"slices"
	"strings"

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

// absorb takes over the mentions of other. If they stand for c, they do not name it.
func (c *concept) absorb(other *concept, stand bool) {
	for _, m := range other.mentions {
		m.concept, m.stands = c, m.stands || stand
	}
	c.mentions, other.mentions, c.appeal = append(c.mentions, other.mentions...), nil, max(c.appeal, other.appeal)
}

// mergeNamesakes labels the concepts, and makes one of those that a reader could not tell apart.
func (s *survey) mergeNamesakes() {
	known := map[string]*concept{}
	s.concepts = slices.DeleteFunc(s.concepts, func(c *concept) bool {
		c.label = s.labelOf(c)
		key := singular(text.Fold(c.label))
		if short := strings.TrimSuffix(c.label, "s"); short == strings.ToUpper(short) {
			key = singular(text.Fold(short)) // "APs"
		}
		other := known[key]
		if other == nil || other.kind == Person && c.label == strings.ToLower(c.label) && other.label != c.label { // Rose is no rose
			known[key] = cmp.Or(other, c)
			return c.label == ""
		}
		if c.kind == Term && len(c.mentions) > len(other.mentions) { // a common noun, taken for a name where it has a capital
			other.kind, other.label, other.appeal = c.kind, c.label, c.appeal
		}
		other.absorb(c, false)
		return true
	})
	for _, c := range s.concepts {
		slices.SortStableFunc(c.mentions, func(a, b *mention) int { return cmp.Compare(a.tokens.Start, b.tokens.Start) })
		s.settleKind(c)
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
		opens := m.tokens.Start == s.speech(m.sentence).Start && first.Shape == text.Capital && first.IsCommon()
		if rest, ok := strings.CutPrefix(spelling, first.Text); ok && c.kind == Term && opens && rest == strings.ToLower(rest) {
			spelling = strings.ToLower(first.Text) + rest
		}
		isFull := m.tokens.Len() > 1 && s.Corpus.FormAt(m.tokens.End-1).Shape != text.Lower
		if votes[spelling]++; isFull && c.kind == Person {
			votes[spelling] += 15 * min(m.tokens.Len()-1, 2)
		} else if isFull && c.kind != Term {
			votes[spelling] += 4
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
