package rewrite

import (
	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// people are nouns that a "he" or a "she" might mean in place of a name.
var people = text.NewSet(`man woman boy girl child baby father mother dad mum mom son daughter brother sister wife husband partner
	boyfriend girlfriend friend neighbour neighbor uncle aunt cousin grandfather grandmother officer doctor nurse judge lawyer attorney
	spokesman spokeswoman spokesperson victim suspect driver student teacher colleague boss manager coach player president minister
	official king queen teenager teen patient stranger someone person he she him her`)

// referent returns the name that the "he" or "she" at word i is sure to mean:
// it is the subject of its sentence, and the subject of the sentence before is
// the only person there. Through one more such pronoun, it may be further back.
func (r *Rewriter) referent(index, i int32) (name Line) {
	s := r.sentence(index)
	pronoun := s.word(i)
	if pronoun != "he" && pronoun != "she" || s.Sentence.Speaker > 0 || !s.Words[i].Relation.IsSubject() {
		return nil
	}
	for back := index - 1; back >= max(0, index-2); back-- {
		if c := &r.corpus.Sentences[back]; c.Role != text.Body || c.Document != s.Sentence.Document || c.Heading != s.Sentence.Heading {
			return nil
		}
		before := r.sentence(back)
		if before.Words == nil || before.SubjectOf(before.Root) < 0 {
			return nil
		}
		subject := before.SubjectOf(before.Root)
		for k := range before.size {
			isOwn := before.word(k) == pronoun || before.Governs(subject, k) && before.Words[k].Relation != syntax.Possessor && before.Words[before.Words[k].Head].Class == syntax.ProperNoun
			if people[before.word(k)] && !isOwn && before.Words[k].Relation != syntax.Possessor {
				return nil
			}
		}
		var person *entity.Mention
		for _, m := range r.mentionsIn(before.Sentence) {
			if m.Type == entity.Person || m.MaybePerson {
				if person != nil || m.Type != entity.Person || m.Tokens.End-1 != before.Sentence.Tokens.Start+subject || before.Child(subject, syntax.Conjunct) >= 0 {
					return nil
				}
				person = &m
			}
		}
		if person != nil {
			return r.nameOf(before, *person, pronoun)
		} else if before.word(subject) != pronoun {
			return nil
		}
	}
	return nil
}

// nameOf returns a mention with its title, unless that rules the pronoun out.
func (r *Rewriter) nameOf(s sentence, m entity.Mention, pronoun string) (name Line) {
	gender, start := entity.ReferenceTo(r.corpus, m).Gender, m.Tokens.Start-s.Sentence.Tokens.Start
	if gender != "" && (gender == "m") != (pronoun == "he") {
		return nil
	} else if gender != "" {
		if start--; s.isMark(start) {
			start--
		}
	}
	for i := start; i < m.Tokens.End-s.Sentence.Tokens.Start; i++ {
		name = append(name, s.piece(i))
	}
	name[0].Spaced = true
	return name
}
