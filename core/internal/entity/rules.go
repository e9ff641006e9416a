package entity

import (
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// rule returns the end of the mention that starts at token i, or i.
type rule struct {
	Type
	end func(s sentence, i int32) int32
}

var (
	dateRules = []rule{{Date, sentence.dateEnd}}
	// The first rule that matches wins.
	allRules = []rule{
		{Address, sentence.addressEnd}, {Age, sentence.ageEnd}, {Amount, sentence.amountEnd}, {Date, sentence.durationEnd},
		{Date, sentence.dateEnd}, {Date, sentence.timeEnd}, {Name, sentence.foreignEnd}, {Person, sentence.titledEnd},
	}
)

// applyRules merges the matches of rules into names. Where the two overlap, the
// longer wins and the other keeps what lies outside it: "May Okafor" is a
// person, and "3 May" a date.
func applyRules(c *text.Corpus, names []Mention, rules []rule, pace *text.Pace) []Mention {
	out := make([]Mention, 0, len(names)+len(names)/2)
	for k := range c.Sentences {
		s := sentence{c, c.Sentences[k].Tokens}
		for i := s.Start; i < s.End; pace.Step(1) {
			m := Mention{Tokens: text.Span{Start: i, End: i}, Confidence: 1}
			for _, r := range rules {
				if m.Tokens.End, m.Type = r.end(s, i), r.Type; m.Tokens.End > i {
					break
				}
			}
			for len(names) > 0 && names[0].Tokens.End <= i {
				names = names[1:]
			}
			if len(names) > 0 && names[0].Tokens.Start <= i {
				name := names[0]
				name.Tokens.Start = i
				if name.Tokens.End > m.Tokens.End || name.Tokens.End == m.Tokens.End && name.Type == Person && m.Tokens.Len() == 1 {
					if m.Type == Person && m.Tokens.Len() > 0 {
						name.Type = Person
					}
					m = tidy(c, name)
				}
			}
			if n := len(out) - 1; n >= 0 && m.Type == Address && out[n].Type == Address && m.Tokens.Len() > 0 && s.adjoins(out[n].Tokens, m.Tokens) {
				out[n].Tokens.End = m.Tokens.End
			} else if m.Tokens.Len() > 0 {
				out = append(out, m)
			}
			i = max(i+1, m.Tokens.End)
		}
	}
	return out
}

// adjoins reports whether at most a stop lies between two spans of the sentence.
func (s sentence) adjoins(a, b text.Span) bool {
	return a.Start >= s.Start && (a.End == b.Start || a.End+1 == b.Start && s.word(a.End) == ".")
}

// foreignEnd matches words in another script, which in English text are most
// often a name, and which the network cannot read. A lone Greek letter is a symbol.
func (s sentence) foreignEnd(i int32) int32 {
	end := i
	for word := s.word(end); s.form(end).Shape >= text.Lower && word[0] >= 0xcd; word = s.word(end) {
		if r, size := utf8.DecodeRuneInString(word); unicode.Is(unicode.Latin, r) || unicode.In(r, unicode.Greek, unicode.Common) && size == len(word) {
			break
		}
		end++
	}
	return end
}

// titledEnd matches the capitalized words after a title, as in "Mr Will Justice".
func (s sentence) titledEnd(i int32) int32 {
	if s.form(i).Shape <= text.Lower || !sureTitles[s.titleBefore(i)] {
		return i
	}
	end := i
	for ; end < i+3; end++ {
		form := s.form(end)
		isName := form.Shape == text.Capital && len(form.Text) > 1 || form.Shape == text.Upper && (end == i || !form.IsCommon())
		if !isName || titles[form.Folded] || functionWords[form.Folded] || end > i && s.dateEnd(end) > end {
			break
		}
	}
	return end
}

// sureTitles are no other word too, as "miss" is.
var sureTitles = text.NewSet("mr mrs ms mx dr prof mme")

// titleBefore returns the "mr" or the like before token i, or "".
func (s sentence) titleBefore(i int32) string {
	if s.word(i-1) == "." && len(s.word(i-2)) <= 4 {
		i--
	}
	if word := s.word(i - 1); titles[word] {
		return word
	}
	return ""
}
