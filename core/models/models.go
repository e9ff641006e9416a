// Package models embeds Pith's trained files, for native programs.
package models

import (
	_ "embed"

	"pith/core"
)

var (
	//go:embed lexicon.txt
	lexicon []byte
	//go:embed scorer.safetensors
	scorer []byte
	//go:embed entities.safetensors
	entities []byte
	//go:embed syntax.safetensors
	syntax []byte
	//go:embed writer.safetensors
	writer []byte
)

// Embedded returns the models, for core.New.
func Embedded() core.Models {
	return core.Models{Lexicon: lexicon, Scorer: scorer, Entities: entities, Syntax: syntax, Writer: writer}
}
