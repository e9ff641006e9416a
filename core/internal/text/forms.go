package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// Shape is the look of a token.
type Shape uint8

// The shapes. Lower includes the scripts that have no case.
const (
	Mark Shape = iota
	Number
	Lower
	Capital
	Upper // two or more letters, all capitals
)

// Form is one distinct spelling of a token.
type Form struct {
	Text   string
	Folded string // lower case, with typographic variants made plain
	Stem   int32  // index into Corpus.Stems, or -1 for a mark
	Entry         // what the lexicon knows of it
	Shape  Shape
	Slight bool // it carries no topic, as "the" and "said" do not
}

// newForm describes a token, and returns its stem apart, which is "" for a mark.
func newForm(text string, lexicon *Lexicon) (Form, string) {
	form := Form{Text: text, Folded: Fold(text), Stem: -1, Shape: shapeOf(text)}
	var stem string
	form.Entry, stem = lexicon.find(form.Folded)
	if form.Slight = !form.IsContent(); form.Shape == Mark {
		return form, ""
	}
	if stem == "" {
		stem = Stem(form.Folded)
	}
	return form, stem
}

// Stem returns the stem of a folded word.
func Stem(word string) string {
	for i := range len(word) {
		if !isLetter(word[i]) || i == maxWord {
			return word
		}
	}
	return english.Stem(word, true)
}

func shapeOf(text string) Shape {
	first := firstRune(text)
	switch {
	case unicode.IsNumber(first):
		return Number
	case !strings.ContainsFunc(text, IsAlphanumeric):
		return Mark
	case !unicode.IsUpper(first):
		return Lower
	case len(text) > len(string(first)) && !strings.ContainsFunc(text, unicode.IsLower):
		return Upper
	}
	return Capital
}

// Fold gives one spelling to what people type in several ways.
func Fold(text string) string {
	if first := firstRune(text); !IsAlphanumeric(first) && strings.Trim(text, string(first)) == "" {
		return foldMark(first, len(text) > len(string(first)))
	}
	if isASCII(text) {
		return strings.ToLower(text)
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case r >= 0xad && unicode.Is(unicode.Cf, r): // soft hyphens and joiners
			return -1
		}
		return unicode.ToLower(r)
	}, text))
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func foldMark(mark rune, repeated bool) string {
	switch {
	case strings.ContainsRune("'‘’‚`", mark) && !repeated:
		return "'"
	case strings.ContainsRune("'‘’`\"“”„«»", mark):
		return `"`
	case unicode.Is(unicode.Pd, mark):
		return "-"
	case mark == '…', mark == '.' && repeated:
		return "..."
	case strings.ContainsRune(wideStops, mark):
		return "."
	}
	return string(mark)
}
