package main

import (
	"bufio"
	"iter"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// passage is one line of an entities file.
type passage struct{ Text string }

// writeWindows writes one record a passage: the recognizer's input, and each
// token's bytes, by which the trainer labels it.
func writeWindows(out *bufio.Writer, passages iter.Seq[passage], lexicon *text.Lexicon) {
	for p := range passages {
		c := must(text.ParseVerbatim([]string{p.Text}, lexicon, text.Unwatched))
		in := entity.NewInput(c, true)
		var words, grams []uint16
		var features []uint8
		var spans, sizes []int32
		for _, w := range in.Windows {
			sizes = append(sizes, int32(w.Len()))
			for i := w.Start; i < w.End; i++ {
				word, rows := in.Describe(i)
				spelling := entity.GramsOf(c.FormAt(i))
				words, features, grams = append(words, word), append(features, rows[:]...), append(grams, spelling[:]...)
				spans = append(spans, c.Tokens[i].Span.Start, c.Tokens[i].Span.End)
			}
		}
		var r record
		put(&r, "word", words)
		put(&r, "grams", grams)
		put(&r, "features", features)
		put(&r, "span", spans)
		put(&r, "window_size", sizes)
		r.write(out)
	}
}
