package entity

import (
	"slices"

	"pith/core/internal/nn"
	"pith/core/internal/text"
)

// A token is part of a name if the network gives that more than a threshold
// chance. A missed name is a leak, so the thresholds are low. Raising them
// hides fewer ordinary words and misses more names.
const (
	nameThreshold   = 0.3
	personThreshold = 0.03
	rareThreshold   = 0.01 // for a word that looks like a name anywhere
	// A name whose likeliest type has less than this chance is a plain Name.
	typeThreshold = 0.65
)

// Find returns the names and dates of c, in order and linked. They do not overlap.
func (r *Recognizer) Find(c *text.Corpus, tick text.Tick) (mentions []Mention, err error) {
	if !c.English {
		return nil, nil
	}
	err = text.Paced(tick, func(pace *text.Pace) {
		found := r.detect(newInput(c, false, pace), dateRules, pace)
		linker := NewLinker(r.lexicon)
		for i, entity := range linker.Link(len(found), func(i int) Reference { return ReferenceTo(c, found[i]) }, pace) {
			found[i].Entity, found[i].Type = entity, linker.Entities[entity].Type
		}
		mentions = found
	})
	return mentions, err
}

// Detect returns the mentions of every type that is not a pattern, in order
// and not yet linked. They do not overlap.
func (r *Recognizer) Detect(c *text.Corpus, tick text.Tick) (mentions []Mention, err error) {
	err = text.Paced(tick, func(pace *text.Pace) { mentions = r.detect(newInput(c, true, pace), allRules, pace) })
	return mentions, err
}

func (r *Recognizer) detect(in *Input, rules []rule, pace *text.Pace) []Mention {
	var names []Mention
	r.tag(in, pace, func(window text.Span, chances nn.Matrix) { names = in.decode(names, window, chances) })
	return applyRules(in.corpus, names, rules, pace)
}

// decode appends the names that the chances of a window spell out.
func (in *Input) decode(names []Mention, window text.Span, chances nn.Matrix) []Mention {
	var votes [len(tagTypes)]float32
	m := Mention{Tokens: text.Span{Start: window.Start, End: window.Start}}
	finish := func() {
		if m.Tokens.Len() > 0 {
			most := slices.Max(votes[:])
			m.Type = tagTypes[slices.Index(votes[:], most)]
			m.Confidence, m.MaybePerson = m.Confidence/float32(m.Tokens.Len()), m.Type == Person || votes[0] > personThreshold*float32(m.Tokens.Len())*4
			if most < typeThreshold*float32(m.Tokens.Len()) {
				m.Type = Name
			}
			m = tidy(in.corpus, m)
			if n := len(names) - 1; n >= 0 && in.thorough && in.isGivenName(names[n], m) {
				names[n].Tokens.End, names[n].Type, names[n].Confidence = m.Tokens.End, Person, m.Confidence
			} else if m.Tokens.Len() > 0 {
				names = append(names, m)
			}
		}
		m, votes = Mention{}, [len(tagTypes)]float32{}
	}
	for i := window.Start; i < window.End; i++ {
		p := chances.Row(int(i - window.Start))
		var begins, inside float32
		for t := range tagTypes {
			begins, inside = begins+p[1+2*t], inside+p[2+2*t]
		}
		if !in.isName(i, 1-p[0], p[1]+p[2]) {
			finish()
			continue
		}
		if m.Tokens.Len() == 0 || begins > inside && !(m.Tokens.Len() > 1 && continuesCompound(in.corpus, i)) || in.places[i]&opensSentence != 0 {
			finish()
			m.Tokens.Start = i
		}
		m.Tokens.End, m.Confidence = i+1, m.Confidence+1-p[0]
		for t := range votes {
			votes[t] += p[1+2*t] + p[2+2*t]
		}
	}
	finish()
	return names
}

// isGivenName reports whether a doubtful word, such as "Will", opens the surname right after it.
func (in *Input) isGivenName(word, surname Mention) bool {
	return word.Type == Name && word.MaybePerson && word.Tokens.Len() == 1 && surname.Type == Person && surname.Tokens.Len() == 1 &&
		word.Tokens.End == surname.Tokens.Start && in.places[surname.Tokens.Start]&opensSentence == 0
}

// continuesCompound matches the second half of "al-Qaeda" and "Irranca-Davies",
// but not of "London-Paris".
func continuesCompound(c *text.Corpus, i int32) bool {
	first := c.FormAt(i - 2)
	return c.FormAt(i-1).Folded == "-" && c.Touches(i) && c.Touches(i-1) && (c.FormAt(i).Rank < 0 || first.Rank < 0 || len(first.Text) == 2)
}

// isName judges token i by its chances of being in any name, and in a person's.
func (in *Input) isName(i int32, name, person float32) bool {
	switch form := in.corpus.FormAt(i); {
	case name >= nameThreshold:
		return true
	case form.Shape < text.Lower:
		return false
	case form.Rank < 0 && form.Shape == text.Capital && in.places[i]&(upperCase|firstWord) == 0 && len(form.Folded) > 2:
		return true // a rare word with a capital in mid-sentence
	case form.Name, form.Rank < 0 && form.Shape == text.Capital:
		return name >= rareThreshold
	case form.Shape == text.Lower && (form.Rank >= 0 || in.places[i]&lowerCase == 0):
		return person >= 4*personThreshold
	}
	return person >= personThreshold
}

// tidy trims the marks, titles and possessives at the ends of a name, and tells countries from other places.
func tidy(c *text.Corpus, m Mention) Mention {
	t := &m.Tokens
	if t.Len() > 1 && m.Type != Address && sureTitles[c.FormAt(t.Start).Folded] {
		m.Type = Person
	}
	for t.Len() > 0 {
		first := c.FormAt(t.Start)
		if first.Shape != text.Mark && first.Folded != "'s" && first.Folded != "the" && !(m.Type == Person && titles[first.Folded]) {
			break
		}
		t.Start++
	}
	for t.Len() > 0 {
		last := c.FormAt(t.End - 1)
		isInitial := last.Folded == "." && t.Len() > 2 && len(c.FormAt(t.End-2).Text) == 1 && c.FormAt(t.End-3).Folded == "."
		if isInitial || last.Shape != text.Mark && (last.Folded != "'s" || m.Type == Organization) && !joints[last.Folded] {
			break
		}
		t.End--
	}
	if t.Len() == 1 && (fieldNames[c.FormAt(t.Start).Folded] || titles[c.FormAt(t.Start).Folded]) {
		t.End = t.Start
	}
	if m.Type == Organization && t.Len() > 1 && int(t.End)+1 < len(c.Tokens) && shortForms[c.FormAt(t.End-1).Folded] &&
		c.FormAt(t.End).Folded == "." && c.Touches(t.End) && c.FormAt(t.End+1).Shape <= text.Lower {
		t.End++ // the stop of "Inc." where the sentence goes on
	}
	if m.Type == Location && t.Len() > 0 && countries[nameKey(nameWords(Spelling(c, *t)))] {
		m.Type = Country
	}
	return m
}

var (
	fieldNames = text.NewSet("iban bic ssn dob mrn id ip url api pin tel fax cc bcc fwd ps pdf cv faq asap todo")
	shortForms = text.NewSet("inc corp co ltd bros")
	joints     = text.NewSet("of and for the in at on")
	titles     = text.NewSet("mr mrs ms mx miss dr prof professor sir dame madam madame mme monsieur rev")
)
