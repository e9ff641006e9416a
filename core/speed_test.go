package core_test

import (
	"context"
	"fmt"
	"testing"

	"pith/core"
	"pith/core/models"
)

// These are for profiling. lab/speed measures real text through every interface.

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(core.New(models.Embedded()))
	}
}

func BenchmarkSummarize(b *testing.B) {
	for _, text := range []string{sample("harbour.md"), shuffled(1, 600), shuffled(1, 6000)} {
		b.Run(fmt.Sprint(wordCount(text), "_words"), func(b *testing.B) {
			for b.Loop() {
				summarize(core.Options{}, text)
			}
		})
	}
}

func BenchmarkAnonymize(b *testing.B) {
	text := sample("harbour.md")
	for b.Loop() {
		must(shared().Anonymize(context.Background(), text, core.AnonymizeOptions{}))
	}
}
