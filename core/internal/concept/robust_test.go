package concept

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// randomTree hangs each word of a range from one of them, with any relation and class.
func randomTree(rng *rand.Rand, words []syntax.Word, from, to, head int32) {
	for from < to {
		end := to
		if head >= 0 {
			end = from + 1 + rng.Int32N(to-from)
		}
		i := from + rng.Int32N(end-from)
		words[i] = syntax.Word{Head: head, Relation: syntax.Subject + syntax.Relation(rng.IntN(int(syntax.Punctuation-syntax.Root))), Class: syntax.Class(rng.IntN(8)), Sure: 1}
		if head < 0 {
			words[i].Relation = syntax.Root
		}
		randomTree(rng, words, from, i, i)
		randomTree(rng, words, i+1, end, i)
		from = end
	}
}

func TestAnyParseGivesAMapThatHidesWhatItMust(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	vocabulary := strings.Fields(`Ann/P Bob/P Acme/O mayor ferry harbour said bought is of the and she who not to , - ( ) "`)
	var sentences []string
	for range 40 {
		sentence := "Ann/root/0/P"
		for range 4 + rng.IntN(14) {
			word, class, _ := strings.Cut(vocabulary[rng.IntN(len(vocabulary)-5*rng.IntN(2))]+"/N", "/")
			sentence += fmt.Sprintf(" %s/obj/1/%c", word, class[0])
		}
		sentences = append(sentences, sentence+" ferry/obj/1 ./punct/1")
	}
	in := annotated(t, sentences...)
	in.Placeholder = func(_, token int32) string {
		return map[string]string{"Ann": "[Person_1]", "bought": "[Name_1]"}[in.Corpus.FormAt(token).Text]
	}
	in.Parse = func(c *text.Corpus, sentences []*text.Sentence, _ text.Tick) (trees []syntax.Tree, _ error) {
		for _, s := range sentences {
			tree := syntax.Tree{Corpus: c, Sentence: s, Words: make([]syntax.Word, s.Tokens.Len())}
			randomTree(rng, tree.Words, 0, int32(len(tree.Words)), -1)
			tree.Link()
			trees = append(trees, tree)
		}
		return trees, nil
	}
	for range 300 {
		g, _ := Build(in, 30, text.Unwatched)
		var labels []string
		for _, c := range g.candidates {
			labels = append(labels, c.label)
		}
		for _, l := range g.links {
			labels = append(labels, l.label)
		}
		if all := strings.Join(labels, "|"); strings.Contains(all, "Ann") || strings.Contains(all, "bought") || slices.Contains(labels, "") {
			t.Fatal(all)
		}
	}
}
