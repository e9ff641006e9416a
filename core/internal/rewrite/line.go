// Package rewrite words a summary in fewer words than its source, and says nothing that the source does not.
package rewrite

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/anonymize"
	"pith/core/internal/text"
)

// Line is a point as a row of pieces, each of which knows where it came from.
type Line []Piece

// Piece is a word or a mark.
type Piece struct {
	Text     string
	Token    int32 // the token of the corpus that it copies or inflects, or added
	Sentence *text.Sentence
	Spaced   bool // a space goes before it
}

const added = -1

// Words returns how many whitespace-separated words the line has.
func (l Line) Words() int {
	words := 0
	for i, piece := range l {
		if i == 0 || piece.Spaced {
			words++
		}
	}
	return words
}

func (l Line) tokens() []int32 {
	tokens := make([]int32, 0, len(l))
	for _, piece := range l {
		if piece.Token != added {
			tokens = append(tokens, piece.Token)
		}
	}
	return tokens
}

// Text returns the line, with a placeholder for every piece whose token is
// hidden. hidden, unless nil, gives the hidden ranges of a document.
func (l Line) Text(c *text.Corpus, hidden func(document int32) []anonymize.Hidden) string {
	var out strings.Builder
	var last *anonymize.Hidden
	for i, piece := range l {
		var cover *anonymize.Hidden
		if hidden != nil && piece.Token != added {
			cover = anonymize.Covering(hidden(piece.Sentence.Document), c.Tokens[piece.Token].Span)
		}
		if cover != nil && cover == last {
			continue
		}
		if i > 0 && piece.Spaced {
			out.WriteByte(' ')
		}
		if last = cover; cover != nil {
			out.WriteString(cover.Placeholder)
		} else {
			out.WriteString(piece.Text)
		}
	}
	return out.String()
}

// Sentences returns the sentences that the line draws on, the one that it ends in first.
func (l Line) Sentences() (sentences []*text.Sentence) {
	for i := len(l) - 1; i >= 0; i-- {
		if s := l[i].Sentence; s != nil && !slices.Contains(sentences, s) {
			sentences = append(sentences, s)
		}
	}
	return sentences
}

// capitalize gives the first word from piece start on a capital, unless it has one inside, as "iPhone" does.
func (l Line) capitalize(start int) {
	for i := start; i < len(l); i++ {
		if first, size := utf8.DecodeRuneInString(l[i].Text); text.IsAlphanumeric(first) {
			if !strings.ContainsFunc(l[i].Text, unicode.IsUpper) {
				l[i].Text = string(unicode.ToUpper(first)) + l[i].Text[size:]
			}
			return
		}
	}
}

// mendArticle makes an "a" or "an" at the end of the line suit the word that will follow it.
func (l Line) mendArticle(next string) {
	if last := &l[len(l)-1]; strings.EqualFold(last.Text, "a") || strings.EqualFold(last.Text, "an") {
		if last.Text = last.Text[:1]; takesAn(next) {
			last.Text += "n"
		}
	}
}

func takesAn(word string) bool {
	if len(word) > 1 && len(word) < 4 && word == strings.ToUpper(word) && unicode.IsLetter(rune(word[0])) {
		return strings.Contains("AEFHILMNORSX", word[:1]) // spelt out, as "an MP" is
	}
	word = strings.ToLower(word)
	begins := func(starts string) bool {
		return slices.ContainsFunc(strings.Fields(starts), func(start string) bool { return strings.HasPrefix(word, start) })
	}
	return word == "11" || word == "18" || begins("a e i o u 8 hour honest honor honour heir") && !begins("eu one once unif unio uniq unit univ use usu uti ura ukr")
}
