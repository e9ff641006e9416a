package pick

import (
	"strings"
	"unicode"

	"pith/core/internal/text"
)

// reading is a sentence without its speaker's label and its numbering.
type reading struct {
	*text.Sentence
	corpus *text.Corpus
	start  int32
	quoted bool // it opens with a quotation mark
	marker byte // the kind of its bullet or numbering, or 0
}

func (p *Picker) reading(node int32) reading {
	s := p.source(node)
	r := reading{Sentence: s, corpus: p.corpus, start: s.Tokens.Start + p.corpus.LabelSize(s)}
	if s.Item {
		r.marker = '-'
	}
	for r.size() > 1 {
		if r.word(0) == "(" && r.word(2) == ")" && r.size() > 3 {
			r.start, r.marker, r.quoted = r.start+3, markerOf(r.form(1)), false
		} else if r.form(0).Shape == text.Mark {
			r.start, r.quoted = r.start+1, r.quoted || r.word(0) == `"` || r.word(0) == "'"
		} else {
			break
		}
	}
	return r
}

func (r reading) size() int { return int(r.Tokens.End - r.start) }

var beyond text.Form

func (r reading) form(i int) *text.Form {
	if i < 0 || i >= r.size() {
		return &beyond
	}
	return r.corpus.FormAt(r.start + int32(i))
}

func (r reading) word(i int) string { return r.form(i).Folded }

// has reports whether any of the first n tokens is in the set.
func (r reading) has(set text.Set, n int) bool {
	for i := range min(n, r.size()) {
		if form := r.form(i); form.Rank >= 0 && set[form.Folded] {
			return true
		}
	}
	return false
}

// hasRun reports whether the words occur in a row.
func (r reading) hasRun(words ...string) bool {
	for i := range r.size() {
		k := 0
		for k < len(words) && r.word(i+k) == words[k] {
			k++
		}
		if k == len(words) {
			return true
		}
	}
	return false
}

// styleCounts tells a flaw from the way that a whole text is written: notes
// have no stops, and chat has no capitals.
type styleCounts struct{ sentences, stopped, capitalized, shouted, reported int }

func (s *styleCounts) add(r reading) {
	if s.sentences++; text.EndsSentence(r.Text) {
		s.stopped++
	}
	if r.form(0).Shape != text.Lower {
		s.capitalized++
	}
	if r.isShouted() {
		s.shouted++
	}
	if r.hasRun("said") || r.hasRun("told") {
		s.reported++
	}
}

func (r reading) isShouted() bool {
	return r.form(0).Shape == text.Upper && !strings.ContainsFunc(r.Text, unicode.IsLower)
}

// isEmpty matches what says nothing that a summary could use: a word or two, a
// question whose answer is elsewhere, and the filler of talk.
func (r reading) isEmpty() bool {
	words, content, stumbles := 0, 0, 0
	for i := range r.size() {
		if form := r.form(i); form.Shape != text.Mark {
			if words++; r.Speaker > 0 && r.stumblesAt(i) {
				stumbles++
			} else if !form.Slight {
				content++
			}
		}
	}
	last := r.word(r.size() - 1)
	return words < 4 && r.marker == 0 || content < 2 || r.Speaker > 0 && (content < 3 || stumbles*3 > words) ||
		last == "?" || last == `"` && r.word(r.size()-2) == "?"
}

// stumblesAt matches an "um", a doubled word or pair of words, and the stub of a word.
func (r reading) stumblesAt(i int) bool {
	form := r.form(i)
	isStub := len(form.Text) <= 2 && form.Shape == text.Lower && form.Slight == (len(form.Text) == 1) && form.Text != "a" && strings.HasPrefix(r.word(i+1), form.Text)
	return form.Shape != text.Mark && (hesitations[form.Folded] || isStub || form.Folded == r.word(i-1) ||
		form.Folded == r.word(i-2) && r.word(i+1) == r.word(i-1))
}

// isLabel matches a line of names and figures alone, such as a byline or the field of a form.
func (r reading) isLabel(style styleCounts) bool {
	for i := range r.size() {
		if form := r.form(i); form.Shape == text.Lower && !particles[form.Folded] {
			return false
		}
	}
	return r.corpus.English && style.shouted*4 < style.sentences && (r.size() > 6 || !text.EndsSentence(r.Text))
}

var particles = text.NewSet("of and the for by at in on")

// isDefinition matches a contract's `"Goods" means`, and a bill's numbered definitions.
func (r reading) isDefinition() bool {
	if r.marker != 0 && r.hasRun("the", "term") && r.hasRun("means") {
		return true
	}
	for i := 1; r.quoted && i < 6; i++ {
		if r.form(i).Shape == text.Mark && (r.word(i+1) == "means" || r.word(i+1) == "shall" && r.word(i+2) == "mean") {
			return true
		}
	}
	return false
}

// isMissplit matches half a sentence, cut inside brackets.
func (r reading) isMissplit() bool {
	depth := 0
	for i, c := range []byte(r.Text) {
		switch {
		case c == '(':
			depth++
		case c == ')' && (depth > 0 || i > 4 && !strings.Contains(r.Text[i-3:i], " ")): // but for the numbering "a)"
			depth--
		}
	}
	return depth != 0 && r.corpus.English
}

// lacksAuxiliary is a sign that a list's item is a phrase, which completes its lead-in.
func (r reading) lacksAuxiliary() bool {
	return !r.has(auxiliaries, r.size()) && !r.has(modals, r.size())
}

func (r reading) leadsIn() bool {
	last := r.word(r.size() - 1)
	return last == ":" || last == "-" && r.Speaker == 0
}

// isPartial reports whether the sentence lacks its start or its end.
func (r reading) isPartial(style styleCounts) bool {
	if strings.ContainsAny(r.Text[:1], ",;:/)]") || r.word(r.size()-1) == "..." && style.stopped*3 > style.sentences {
		return true
	}
	if r.size() < 12 && style.shouted*4 < style.sentences && r.isShouted() {
		return true // a heading with a stop
	}
	// Names such as "mRNA" and "iPhone" may open a sentence in lower case.
	if first := r.form(0); unicode.IsLower([]rune(first.Text)[0]) && first.Text == first.Folded && !first.Name && r.Speaker == 0 && (r.marker != 0 || style.capitalized*2 > style.sentences) {
		return true
	}
	if text.EndsSentence(r.Text) || r.leadsIn() || r.marker != 0 && r.size() >= 8 {
		return false
	}
	return style.stopped*3 > style.sentences && (r.Speaker == 0 || !r.form(r.size()-1).IsContent()) || r.word(r.size()-1) == ","
}

var hesitations = text.NewSet("uh um er erm hmm mm huh yeah okay ok oh")
