package concept

import (
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

var genders = map[string]int{"he": 1, "him": 1, "his": 1, "she": -1, "her": -1}

// addPronouns resolves "I" in a transcript, and "he" or "she" where the last subject is a named
// person and nobody else has come up since the sentence before.
func (s *survey) addPronouns() {
	type guess struct {
		*reading
		word   int32
		person *concept
	}
	var guesses []guess
	votes := map[*concept]int{}
	var carried *concept // the sole person of the sentence before, and its subject
	for _, r := range s.readings {
		if r == nil {
			carried = nil
			continue
		}
		person, present, gender, crowded := carried, false, 0, false
		for i := range int32(len(r.Words)) {
			w, m := r.Words[i], r.phrases[i]
			isSubject := w.Relation.IsSubject()
			switch own := genders[r.word(i)]; {
			case r.word(i) == "i" && s.speakers[r.Sentence.Speaker] != nil && !r.reported[i]:
				s.mention(s.speakers[r.Sentence.Speaker].concept, r.index, text.Span{Start: r.token(i), End: r.token(i + 1)}).stands = true
			case own != 0 && person != nil && !crowded && !r.reported[i] && own*gender >= 0 && (isSubject || w.Relation == syntax.Possessor):
				guesses, present, gender = append(guesses, guess{r, i, person}), true, own
				votes[person] += own
			case own != 0 && !r.reported[i]:
				crowded = true
			case m != nil && m.kind == Person && (isSubject && !present || m.concept == person):
				person, present = m.concept, true
			case m != nil && (m.kind == Person || m.kind == Name), w.Class == syntax.Noun && isPersonNoun(r.word(i)) && !r.describesName(i):
				crowded = true
			}
		}
		if carried = nil; present && !crowded {
			carried = person
		}
	}
	for _, g := range guesses {
		if votes[g.person]*genders[g.reading.word(g.word)] > 0 {
			s.mention(g.person, g.index, text.Span{Start: g.token(g.word), End: g.token(g.word + 1)}).stands = true
		}
	}
}

func isPersonNoun(word string) bool {
	for _, ending := range []string{"er", "or", "ist", "man", "ian", "ant", "dent", "ee"} {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return people[word]
}

// describesName tells a title or an apposition from a mention of someone else.
func (r *reading) describesName(i int32) bool {
	return r.Words[i].Relation == syntax.Compound || r.Words[i].Relation == syntax.Apposition
}
