package pick

import (
	"strings"

	"pith/core/internal/text"
)

// isFurniture matches what has the very form of a caption or a reference.
func (r reading) isFurniture() bool {
	if captions[r.word(0)] && (r.word(1) == ":" || r.word(1) == "|" || r.form(1).Shape == text.Number && strings.Contains(".:|-", r.word(2))) {
		return true
	}
	marks := 0
	for i := range r.size() {
		if word := r.word(i); word == "©" || word == "rights" && r.word(i+1) == "reserved" || r.pointsAtPicture(i) {
			return true
		}
		if r.form(i).Shape <= text.Number {
			marks++
		}
	}
	return marks*5 > r.size()*3 && r.size() > 8 // a row of figures, or a citation
}

// pointsAtPicture matches "(left)", "Ines, pictured," and "in this file photo" at token i.
func (r reading) pointsAtPicture(i int) bool {
	switch next := r.word(i + 1); r.word(i) {
	case "(":
		return positions[next] && r.word(i+2) == ")" || next == "pictured" ||
			(next == "above" || next == "below") && r.word(i+2) == ")" && r.form(i-1).Shape == text.Capital
	case ",":
		return positions[next] && r.word(i+2) == "," && r.form(i-1).Shape == text.Capital || next == "pictured"
	case "is", "are":
		return next == "pictured"
	case "file", "handout", "undated":
		return next == "photo" || next == "photograph" || next == "picture"
	}
	return false
}

// describesScene matches a caption that reads like a sentence: "Ines Valcourt speaks
// at the quay". Only its present tense gives it away, in a report of past events.
func (r reading) describesScene() bool {
	for i := 1; i < min(r.size(), 12); i++ {
		word, next := r.word(i), r.word(i+1)
		followsName := r.form(i-1).Shape >= text.Capital && r.form(i).Shape == text.Lower
		if followsName && (poses[word] || isPresent(word) && r.hasRun("during") && !r.has(auxiliaries, i+4)) || (word == "is" || word == "are") && next == "seen" && places[r.word(i+2)] ||
			word == "in" && next == "action" {
			return !r.has(attributions, r.size())
		}
	}
	return false
}

func isPresent(word string) bool {
	return strings.HasSuffix(word, "s") && len(word) > 3 && !strings.HasSuffix(word, "ss") && !opinions[word]
}

// hasKicker matches the word or two that a newspaper puts before a caption: "Relief: Ines Valcourt on the quay".
func (r reading) hasKicker() bool {
	for i := 1; i <= 3; i++ {
		if r.word(i) == ":" {
			return !r.has(attributions, i) && r.form(i+1).Shape != text.Mark
		}
	}
	return false
}

var (
	opinions  = text.NewSet("believes insists claims thinks admits hopes wants fans players officials")
	positions = text.NewSet("left right centre center inset") // of people in a photograph
	captions  = text.NewSet("figure fig table photo photograph image picture caption credit source video keywords related pictured")
	poses     = text.NewSet(`poses pose celebrates celebrate speaks addresses arrives attends gestures waves smiles reacts
		walks watches listens greets hugs consoles shakes performs applauds`)
	places = text.NewSet("in on at during outside near here inside")
)
