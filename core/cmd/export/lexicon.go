package main

import (
	"bufio"
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"
	"strings"

	"pith/core/internal/text"
)

// lexiconSize is the number of words kept. Each costs a row of the embedding.
const lexiconSize = 15744

// writeLexicon writes the words that occur in most rows, in alphabetical order,
// which compresses best.
func writeLexicon(out *bufio.Writer, rows iter.Seq[row]) {
	wordRows, stemRows, capitals, total := map[string]int{}, map[string]int{}, map[string]int{}, 0
	for r := range rows {
		c := must(text.Parse(r.Documents, &text.Lexicon{}, text.Unwatched))
		total++
		seen := map[string]bool{}
		for _, form := range c.Forms {
			if form.Shape != text.Number && !seen[form.Folded] {
				seen[form.Folded] = true
				wordRows[strings.Clone(form.Folded)]++
			}
		}
		for _, stem := range c.Stems {
			stemRows[strings.Clone(stem)]++
		}
		countCapitals(c, capitals)
	}
	words := slices.SortedFunc(maps.Keys(wordRows), func(a, b string) int {
		return cmp.Or(wordRows[b]-wordRows[a], strings.Compare(a, b))
	})
	words = words[:min(len(words), lexiconSize)]
	slices.Sort(words)
	for _, word := range words {
		rarity := 1.2 * math.Log2(float64(total)/float64(max(wordRows[word], stemRows[text.Stem(word)])))
		entry := text.Entry{Rarity: uint8(min(rarity, text.MaxRarity)), Name: capitals[word] > 0 && rarity >= 2}
		must(out.Write(text.AppendEntry(nil, word, entry)))
	}
}

// countCapitals weighs capitalized against lower-case uses after a lower-case word.
func countCapitals(c *text.Corpus, capitals map[string]int) {
	for i := int32(1); int(i) < len(c.Tokens); i++ {
		if form := c.FormAt(i); c.FormAt(i-1).Shape == text.Lower && form.Shape >= text.Lower {
			weight := 1
			if form.Shape == text.Lower {
				weight = -2
			}
			capitals[strings.Clone(form.Folded)] += weight
		}
	}
}
