//go:build lite

package core

import "pith/core/internal/text"

// The tag lite leaves out rewriting and the concept map, for a smaller first download.

type extras struct{}

func newExtras(Models, *text.Lexicon) extras { return extras{} }
