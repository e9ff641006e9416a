package core_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"

	"pith/core"
	"pith/core/models"
)

var shared = sync.OnceValue(func() *core.Pith { return must(core.New(models.Embedded())) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) string { return string(must(os.ReadFile("../testdata/" + name))) }

func documents(texts ...string) (docs []core.Document) {
	for _, text := range texts {
		docs = append(docs, core.Document{Text: text})
	}
	return docs
}

func summarize(opts core.Options, texts ...string) core.Summary {
	return must(shared().Summarize(context.Background(), documents(texts...), opts))
}

func collapse(s string) string { return strings.Join(strings.Fields(s), " ") }

func wordCount(s string) int { return len(strings.Fields(s)) }

func wantCode(t *testing.T, err error, code, mention string) {
	t.Helper()
	var e *core.Error
	if !errors.As(err, &e) || e.Code != code || !strings.Contains(e.Message, mention) {
		t.Errorf("got %v, want %s that mentions %q", err, code, mention)
	}
}

// shuffled returns that many distinct sentences, made of the sample article's words.
func shuffled(seed uint64, sentences int) string {
	rng := rand.New(rand.NewPCG(seed, 0))
	words := strings.FieldsFunc(strings.ToLower(sample("harbour.md")), func(r rune) bool { return r < 'a' || r > 'z' })
	var text strings.Builder
	for i := range sentences {
		fmt.Fprintf(&text, "Note %d", i)
		for range 2 + rng.IntN(25) {
			text.WriteString(" " + words[rng.IntN(len(words))])
		}
		text.WriteString([]string{" today. ", " again.\n\n", " there. "}[rng.IntN(3)])
	}
	return text.String()
}
