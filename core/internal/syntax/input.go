package syntax

import (
	"strings"

	"pith/core/internal/entity"
	"pith/core/internal/nn"
	"pith/core/internal/text"
)

// The shape of the network's input.
const (
	Grams       = 4       // hashed pieces of a word's spelling
	GramRows    = 1 << 12 // in their embedding
	Features    = 4
	FeatureRows = 64
)

// Input is what the network reads of one token: rows of its three tables.
type Input struct {
	Word     uint16
	Grams    [Grams]uint16
	Features [Features]uint8
}

// Describe returns the input for word i.
func (t *Tree) Describe(i int32) Input {
	form, spelling := t.Form(i), entity.GramsOf(t.Form(i))
	joins, name := uint8(0), uint8(0)
	if t.Touches(i) {
		joins++
	}
	if t.Touches(i + 1) {
		joins += 2
	}
	if form.Name {
		name = 1
	}
	return Input{
		Word:  uint16(form.Rank + 1),
		Grams: [Grams]uint16{spelling[2] % GramRows, spelling[3] % GramRows, spelling[4] % GramRows, spelling[6] % GramRows},
		Features: [Features]uint8{
			uint8(form.Shape)*4 + joins,
			20 + form.Rarity/2*2 + name,
			36 + nn.HalfOctave(int(i)),
			50 + nn.HalfOctave(t.Sentence.Tokens.Len()-1-int(i)),
		},
	}
}

// Touches reports whether word i follows the one before without a space.
func (t *Tree) Touches(i int32) bool {
	if t.touches == nil {
		rest := t.Sentence.Text
		for k, token := range t.Corpus.TokensOf(t.Sentence) {
			var gap string
			gap, rest, _ = strings.Cut(rest, t.Corpus.Forms[token.Form].Text)
			t.touches = append(t.touches, k > 0 && gap == "")
		}
	}
	return i > 0 && int(i) < len(t.touches) && t.touches[i]
}

// Whole returns s as one sentence, however many stops it holds.
func Whole(s string, lexicon *text.Lexicon) Tree {
	c, _ := text.ParseVerbatim([]string{s}, lexicon, text.Unwatched) // which never fails
	return Tree{Corpus: c, Sentence: &text.Sentence{Text: s, Tokens: text.Span{End: int32(len(c.Tokens))}}}
}
