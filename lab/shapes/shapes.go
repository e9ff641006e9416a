package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"pith/core"
)

// shape is a kind of awkward text. It is made of one piece after another,
// between an opening and an ending, and cut into that many documents.
type shape struct {
	name            string
	piece           func(i int) string
	opening, ending string
	documents       int
}

var shapes = []shape{
	{name: "one-word", piece: same("a")},
	{name: "one-line", piece: same("and so on ")},
	{name: "short-lines", piece: same("a\n")},
	{name: "one-word-sentences", piece: func(i int) string { return name(i, 5) + ". " }},
	{name: "one-letter-paragraphs", piece: same("A\n")},
	{name: "initials", piece: same("a. ")},
	{name: "one-sentence", piece: same("The ferry left the quay at noon. ")},
	{name: "one-name", piece: func(i int) string { return fmt.Sprintf("%s Osterholt met Osterholt %d times. ", name(i, 5), i) }},
	{name: "many-names", piece: func(i int) string { return fmt.Sprintf("Mr %s %s met the clerk. ", name(i, 5), name(i, 7)) }},
	{name: "many-documents", piece: sentence, documents: core.MaxDocuments},
	{name: "headings", piece: func(i int) string { return "## " + name(i, 6) + "\n\n" + sentence(i) + "\n\n" }},
	{name: "speakers", piece: func(i int) string { return name(i/2, 6) + ": " + sentence(i) + "\n" }},
	{name: "nested-lists", piece: func(i int) string { return strings.Repeat("  ", i%40) + "- " + sentence(i) + "\n" }},
	{name: "nested-quotes", piece: same(">"), ending: " It ends."},
	{name: "nested-links", piece: same("[a](")},
	{name: "nested-images", piece: func(i int) string { return []string{"![", "](x)"}[i/20_000%2] }},
	{name: "nested-emphasis", piece: same("*a _b ")},
	{name: "nested-tags", piece: same("<div><a ")},
	{name: "backticks", piece: same("` a ``")},
	{name: "punctuation", piece: same("?!.,;"), opening: "a"},
	{name: "closing-quotes", piece: same(` "`), opening: "a."},
	{name: "ideographs", piece: func(i int) string { return string(rune(0x4e00+i*7919%4600)) + strings.Repeat("。", i%20/19) }},
	{name: "mixed-scripts", piece: func(i int) string {
		return sentence(i) + []string{"Иван ", "港口 ", "مرفأ ", "Λιμάνι ", "😀👍🏽 ", "e\u0301\u200d "}[i%6]
	}},
	{name: "accents", piece: same("\u0301\u0323"), opening: "e"},
	{name: "digits", piece: same("12 ")},
	{name: "day-ranges", piece: same("1 and ")},
	{name: "fractions", piece: same("1/")},
	{name: "at-signs", piece: same("a@")},
	{name: "colons", piece: same("a:")},
	{name: "links", piece: same("a.com/")},
	{name: "addresses", piece: same("10.0.0.1/")},
	{name: "phones", piece: same("+442079460018/")},
	{name: "passwords", piece: same("password=a;")},
	{name: "key-blocks", piece: same("-----BEGIN X ")},
	{name: "placeholders", piece: func(i int) string { return fmt.Sprintf("[Person_%d] ", i+1) }},
}

// make returns documents of at most size bytes in all.
func (s shape) make(size int) []core.Document {
	docs, i := make([]core.Document, max(1, s.documents)), 0
	for d := range docs {
		var text strings.Builder
		for piece := s.opening; text.Len()+len(piece)+len(s.ending) <= size/len(docs); piece, i = s.piece(i), i+1 {
			text.WriteString(piece)
		}
		docs[d].Text = text.String() + s.ending
	}
	return docs
}

func same(piece string) func(int) string { return func(int) string { return piece } }

// name returns the i-th made-up word of that many letters.
func name(i, letters int) string {
	rng, word := rand.NewPCG(uint64(i), uint64(letters)), make([]byte, letters)
	for k := range word {
		word[k] = 'a' + byte(rng.Uint64()%26)
	}
	word[0] -= 'a' - 'A'
	return string(word)
}

func sentence(i int) string {
	return fmt.Sprintf("The %s was %s at the harbour today. ", strings.ToLower(name(i%5000, 6)), strings.ToLower(name(i, 4)))
}
