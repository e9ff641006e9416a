package rewrite

import (
	"os"

	"pith/core/internal/entity"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func model(name string) []byte { return must(os.ReadFile("../../models/" + name)) }

var (
	lexicon    = must(text.ParseLexicon(model("lexicon.txt")))
	recognizer = must(entity.Load(model("entities.safetensors"), lexicon))
	parser     = must(syntax.Load(model("syntax.safetensors"), lexicon))
	writer     = must(LoadWriter(model("writer.safetensors"), lexicon))
)

func rewriterOf(source string) *Rewriter {
	c := must(text.Parse([]text.Source{{Text: source}}, lexicon, text.Unwatched))
	return New(c, must(recognizer.Find(c, text.Unwatched)), parser, text.Unpaced())
}
