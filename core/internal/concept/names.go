package concept

import (
	"slices"
	"strings"
	"unicode"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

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
	// The linker settles a surname document by document. Here all are read together, so one that two
	// people share stays a concept of its own.
	bearer, surnames := map[int32]int32{}, map[int32]*concept{} // by form
	for _, m := range s.Mentions {
		doubt[m.Entity] += minConfidence - m.Confidence
		if last := c.Tokens[m.Tokens.End-1].Form; m.Type == entity.Person && m.Tokens.Len() > 1 {
			if other, known := bearer[last]; known && other != m.Entity && surnames[last] == nil {
				surnames[last] = s.newConcept(Person, 1)
			}
			bearer[last] = m.Entity
		}
	}
	sentence := int32(0)
	for _, m := range s.Mentions {
		for c.Sentences[sentence].Tokens.End <= m.Tokens.Start {
			sentence++
		}
		if doubt[m.Entity] > 0 || m.Tokens.Start < s.speech(sentence).Start || !s.namesSomething(m) {
			continue
		}
		named := surnames[c.Tokens[m.Tokens.Start].Form]
		if named == nil || m.Tokens.Len() > 1 || m.Type != entity.Person {
			if concepts[m.Entity] == nil {
				concepts[m.Entity] = s.newConcept(kinds[m.Type], 1)
			}
			named = concepts[m.Entity]
		}
		own := s.mention(named, sentence, m.Tokens)
		for at := m.Tokens.Start; at < m.Tokens.End; at++ {
			s.names[at] = own
		}
	}
}

// namesSomething tells a whole name from a date, an adjective, a symbol or a piece of a longer word.
func (s *survey) namesSomething(m entity.Mention) bool {
	c, last := s.Corpus, s.Corpus.FormAt(m.Tokens.End-1)
	isAdjective := m.Type == entity.Group && !strings.HasSuffix(last.Folded, "s")
	isWord := m.Tokens.Len() == 1 && (isSymbol(last) || vague[last.Folded] || times[last.Folded] && m.Type != entity.Person)
	isCutShort := c.Touches(m.Tokens.End+1) && c.FormAt(m.Tokens.End).Folded == "-" && last.Shape == text.Lower // "Omar al" of "al-Bashir"
	return kinds[m.Type] != "" && m.Tokens.Len() <= maxName && !isAdjective && !isWord && !isCutShort && !s.isFragment(m.Tokens)
}

// addSpeakers makes each speaker of a transcript present in what they say.
func (s *survey) addSpeakers() {
	s.speakers = make([]*mention, len(s.Corpus.Speakers))
	for i, sentence := range s.Corpus.Sentences {
		if label := (text.Span{Start: sentence.Tokens.Start, End: s.speech(int32(i)).Start - 1}); label.Len() > 0 {
			turn := s.speakers[sentence.Speaker]
			if turn == nil {
				turn = &mention{concept: s.newConcept(Person, 0.3)}
			}
			turn = s.mention(turn.concept, int32(i), label)
			turn.speaks, s.speakers[sentence.Speaker] = true, turn
		}
	}
}

// mergeShortNames joins what the linker, which must not guess, leaves apart: a name and the only
// longer one that ends with it, if they are in the same documents.
func (s *survey) mergeShortNames() {
	type ending struct {
		words    string
		document int32
	}
	wordsOf := func(tokens text.Span) string {
		s.pace.Step(tokens.Len())
		return text.Fold(entity.Spelling(s.Corpus, tokens))
	}
	longer, present := map[string]*concept{}, map[ending]bool{} // longer is nil where there are several
	for _, c := range s.concepts {
		for _, m := range c.mentions {
			for start := m.tokens.Start + 1; start < m.tokens.End && (c.kind == Person || c.kind == Organization || start+1 < m.tokens.End && c.kind != Place); start++ {
				words := wordsOf(text.Span{Start: start, End: m.tokens.End})
				if other, known := longer[words]; known && other != c {
					longer[words] = nil
				} else {
					longer[words], present[ending{words, s.document(m.sentence)}] = c, true
				}
			}
		}
	}
	for _, c := range s.concepts {
		var full *concept
		isShort := c.kind != Place && !slices.ContainsFunc(c.mentions, func(m *mention) bool {
			words := wordsOf(m.tokens)
			own := longer[words]
			isTitled := honorifics[s.before(m, 1)] || honorifics[s.before(m, 2)] // "Mrs Lee" may not be Bob Lee
			differs := own == nil || !present[ending{words, s.document(m.sentence)}] || own == c || full != nil && own != full || isTitled
			full = own
			return differs
		})
		if isShort && full != nil && full.mentions != nil {
			full.absorb(c, false)
		}
	}
}

// mergePlaces makes "the island" mean Skerrow where the text brings it in as "the island of Skerrow".
func (s *survey) mergePlaces() {
	for _, c := range s.concepts {
		if c.kind != Term || c.mentions == nil || s.readings[c.mentions[0].sentence] == nil {
			continue
		}
		r := s.readings[c.mentions[0].sentence]
		noun := c.mentions[0].tokens.End - 1 - r.token(0)
		if !territories[r.word(noun)] || r.word(noun-1) != "the" || r.word(noun+1) != "of" || int(noun)+2 >= len(r.Words) || s.names[r.token(noun+2)] == nil {
			continue
		}
		// Only "the island" is that one. "An island" and "other islands" stay a term.
		name := s.names[r.token(noun+2)].concept
		c.mentions = slices.DeleteFunc(c.mentions, func(m *mention) bool {
			if s.document(m.sentence) != r.Sentence.Document || s.before(m, 1) != "the" || s.Corpus.FormAt(m.tokens.End-1).Folded != r.word(noun) {
				return false
			}
			m.concept, m.stands, name.mentions = name, true, append(name.mentions, m)
			return true
		})
	}
}

// settleKind corrects a kind that the text does not bear out. The recognizer calls most rare words
// people or organizations, and a plain name is never wrong.
func (s *survey) settleKind(c *concept) {
	// Of its mentions: those after an article, spelt as a code, unlike a person's name, and tagged as a
	// proper noun; and the signs that it speaks or is spoken of as a person; and its lines in a dialogue.
	var mentions, articled, odd, rare, proper, acts, lines int
	for _, m := range c.mentions {
		first, before := s.Corpus.FormAt(m.tokens.Start), s.before(m, 1)
		if m.speaks || genders[first.Folded] != 0 || honorifics[before] {
			acts += 2
		}
		if m.stands || s.Corpus.Sentences[m.sentence].Role != text.Body {
			continue
		}
		mentions++
		if back := 1 + count(before == "the"); s.before(m, back) == "said" && quotes[s.before(m, back+1)] {
			lines++
		}
		articled += count(before == "the" || before == "a")
		rare += count(m.tokens.Len() == 1 && first.Rank < 0 || premises[s.Corpus.FormAt(m.tokens.End-1).Folded])
		odd += count(first.Rank < 0 && (first.Shape == text.Upper || strings.ContainsFunc(first.Text, unicode.IsDigit)))
		if r := s.readings[m.sentence]; r != nil && !m.speaks {
			w := r.Words[m.tokens.End-1-r.token(0)]
			proper += count(w.Class == syntax.ProperNoun && first.Shape == text.Capital && m.tokens.Start > r.token(0)) - count(first.Shape == text.Lower)
			acts += count(w.Relation == syntax.Subject && w.Head >= 0 && saying[r.stem(w.Head)])
		}
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(c.label, "["), "_")
	switch hidden, _ := entity.ParseType(name); {
	case s.Placeholder != nil && strings.HasPrefix(c.label, "["+hidden.String()) && strings.Count(c.label, " ") == 0 && kinds[hidden] != "":
		c.kind = kinds[hidden] // a placeholder says what it is
	case lines >= 2 && (c.kind != Term || proper > 0):
		c.kind = Person // "..." said the Hatter
	case c.kind == Term && proper > 0,
		c.kind == Person && acts < 2 && (articled*2 > mentions || odd*2 > mentions || rare == mentions && acts == 0),
		(c.kind == Organization || c.kind == Place) && acts == 0 && odd*2 > mentions:
		c.kind = Name
	}
}

// before returns the folded word that comes n before a mention.
func (s *survey) before(m *mention, n int) string {
	s.pace.Step(1)
	if at := m.tokens.Start - int32(n); at >= 0 {
		return s.Corpus.FormAt(at).Folded
	}
	return ""
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
