package anonymize

import (
	"strings"
	"unicode"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// known is the names that are hidden somewhere, and the telling words in them.
type known struct {
	terms []string
	as    []entity.Mention // by term: the type and confidence that it passes on
	seen  map[string]int
	rare  map[string]int // the terms that are one word found in no dictionary
}

func (k *known) add(term string, as entity.Mention) int {
	folded := text.Fold(term)
	i, ok := k.seen[folded]
	if !ok {
		i = len(k.terms)
		k.seen[folded], k.terms, k.as = i, append(k.terms, term), append(k.as, as)
	}
	k.as[i].Confidence = max(k.as[i].Confidence, as.Confidence)
	return i
}

func (k *known) learn(name string, as entity.Mention, lexicon *text.Lexicon) {
	if t := as.Type; t == entity.Date || t == entity.Age || t == entity.Amount || len(name) < 2 || !t.IsName() && len(name) < 4 {
		return
	}
	if k.add(name, as); !as.Type.IsName() {
		return
	}
	if acronym := entity.Acronym(name); as.Type != entity.Person && len(acronym) >= 3 {
		k.add(acronym, as)
	}
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.-_*()", r) }) {
		folded := text.Fold(word)
		isParticle := word == folded && name != text.Fold(name)
		if rare := lexicon.Lacks(folded) && len(word) >= 4 && unicode.IsLetter([]rune(word)[0]); rare {
			k.rare[folded] = k.add(word, as)
		} else if as.Type == entity.Person && len(word) > 1 && !isParticle {
			k.add(word, as)
		}
	}
}

// sweepNames hides everywhere what is hidden once, here or in the key.
func (a *assignment) sweepNames() {
	n := len(a.linker.Entities)
	k := known{terms: make([]string, 0, n), as: make([]entity.Mention, 0, n), seen: map[string]int{}, rare: map[string]int{}}
	for _, f := range a.findings {
		if a.pace.Step(4); !f.dropped {
			as := f.Mention
			if t := a.linker.Entities[f.Entity].Type; a.Types[t] {
				as.Type = t
			}
			k.learn(f.Text, as, a.lexicon)
		}
	}
	for id := range int32(len(a.entries)) {
		e := &a.key.entries[a.entries[id]]
		for _, spelling := range e.Spellings {
			if a.pace.Step(4); a.Types[e.kind] {
				k.learn(spelling, entity.Mention{Type: e.kind, Confidence: 1}, a.lexicon)
			}
		}
	}
	newMatcher(k.terms, a.lexicon, a.pace).find(a.Detection, func(match text.Span, term int) bool {
		m := k.as[term]
		if m.Tokens = match; m.Type.IsName() && a.isEverydayUse(match, k.terms[term]) {
			return false
		}
		a.cover(m)
		return true
	})
	a.sweepCompounds(&k)
}

// isEverydayUse tells the verb "will" from the name Will, and "us" from the US.
func (a *assignment) isEverydayUse(match text.Span, term string) bool {
	first := a.corpus.FormAt(match.Start)
	if match.Len() > 1 {
		for i := match.Start; i < match.End; i++ {
			if form := a.corpus.FormAt(i); form.Shape > text.Lower || form.IsContent() && form.Shape == text.Lower {
				return false
			}
		}
		return true
	}
	switch {
	case term == strings.ToUpper(term) && (len(term) <= 3 || first.IsCommon() && len(term) <= 5) && first.Shape != text.Upper:
		return first.Rank >= 0 && (first.Shape == text.Lower || !first.Name) || len(term) <= 2
	case !first.IsCommon():
		return false
	case first.Shape == text.Lower:
		return true
	}
	return first.Shape == text.Capital && entity.IsFunctionWord(first.Folded)
}

// sweepCompounds hides words such as "PriyaOsterholt", "osterholt99" and
// "Osterholts", which start or end with a rare name or set one off by case.
func (a *assignment) sweepCompounds(k *known) {
	terms := make([]int, len(a.corpus.Forms)) // from 1
	for id, form := range a.corpus.Forms {
		word := form.Folded
		if a.pace.Step(len(word)); form.Rank >= 0 || form.Shape == text.Mark || len(word) > 64 {
			continue
		}
		for n := 5; n < len(word) && terms[id] == 0; n++ {
			for _, part := range []string{word[:n], word[len(word)-n:]} {
				if term, ok := k.rare[part]; ok {
					terms[id] = term + 1
				}
			}
		}
		for part := range humps(form.Text) {
			if term, ok := k.seen[text.Fold(part)]; ok && len(part) > 2 && k.as[term].Type.IsName() && !a.lexicon.IsCommon(text.Fold(part)) {
				terms[id] = term + 1
			}
		}
	}
	for i, token := range a.corpus.Tokens {
		a.pace.Step(1)
		if term := terms[token.Form]; term > 0 && a.owners[i] == 0 {
			m := k.as[term-1]
			m.Tokens = text.Span{Start: int32(i), End: int32(i + 1)}
			a.add(m)
		}
	}
}

// humps yields the parts of a word between its capitals, digits and apostrophes.
func humps(word string) func(func(string) bool) {
	return func(yield func(string) bool) {
		start, previous := 0, 'A'
		for i, r := range word {
			if unicode.IsUpper(r) && unicode.IsLower(previous) || unicode.IsLetter(r) != unicode.IsLetter(previous) {
				if !yield(word[start:i]) {
					return
				}
				start = i
			}
			previous = r
		}
		yield(word[start:])
	}
}
