//go:build lite

package core

import (
	"pith/core/internal/pick"
	"pith/core/internal/text"
)

// The tag lite leaves out rewriting and the concept map, for a smaller first download.

type extras struct{}

func newExtras(Models, *text.Lexicon) extras { return extras{} }

func (a *Analysis) rewrite(*pick.Picker, Options, *text.Pace) ([]draftPoint, error) {
	return nil, errorf(CodeInvalidOption, `This build has only the style "extract". Build without the tag lite for the others.`)
}
