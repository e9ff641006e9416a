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
	r := reading{Sentence: s, corpus: p.corpus, start: s.Tokens.Start}
	if s.Item {
		r.marker = '-'
	}
	for i := 0; s.Speaker > 0 && s.Opens && i < 10; i++ {
		if r.word(i) == ":" && i+1 < r.size() {
			r.start += int32(i + 1)
			break
		}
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
type styleCounts struct{ sentences, stopped, capitalized, shouted int }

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
			if words++; r.Speaker > 0 && (hesitations[form.Folded] || form.Stem == r.form(i-1).Stem) {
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

// isDefinition matches a contract's `"Goods" means`.
func (r reading) isDefinition() bool {
	for i := 1; r.quoted && i < 6; i++ {
		if r.form(i).Shape == text.Mark && (r.word(i+1) == "means" || r.word(i+1) == "shall" && r.word(i+2) == "mean") {
			return true
		}
	}
	return false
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

// isFurniture matches what has the very form of a caption or a reference.
func (r reading) isFurniture() bool {
	if captions[r.word(0)] && (r.word(1) == ":" || r.word(1) == "|" || r.form(1).Shape == text.Number && strings.Contains(".:|-", r.word(2))) {
		return true
	}
	marks := 0
	for i := range r.size() {
		if word := r.word(i); word == "©" || word == "rights" && r.word(i+1) == "reserved" ||
			(word == "(" && r.word(i+2) == ")" || word == "," && r.word(i+2) == "," && r.form(i-1).Shape == text.Capital) && positions[r.word(i+1)] {
			return true
		}
		if r.form(i).Shape <= text.Number {
			marks++
		}
	}
	return marks*5 > r.size()*3 && r.size() > 8 // a row of figures, or a citation
}

var positions = text.NewSet("left right centre center inset") // of people in a photograph

var captions = text.NewSet("figure fig table photo photograph image picture caption credit source video keywords related pictured")
