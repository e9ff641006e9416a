//go:build !lite

package core

import (
	"sync"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// extras are the models that only rewriting and the concept map need. Each is read on first use.
type extras struct {
	parser func() (*syntax.Parser, error)
}

func newExtras(models Models, lexicon *text.Lexicon) extras {
	return extras{parser: lazily(syntax.Load, models.Syntax, lexicon)}
}

func lazily[T any](load func([]byte, *text.Lexicon) (T, error), file []byte, lexicon *text.Lexicon) func() (T, error) {
	return sync.OnceValues(func() (T, error) {
		model, err := load(file, lexicon)
		return model, badModel(err)
	})
}
