package core_test

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"testing"

	"pith/core"
)

// countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMomentSpoilsNothing(t *testing.T) {
	text := sample("harbour.md")
	for name, call := range map[string]func(context.Context, *core.Key) (any, error){
		"summarize": func(ctx context.Context, key *core.Key) (any, error) {
			return shared().Summarize(ctx, documents(text), core.Options{Anonymize: &core.AnonymizeOptions{Key: key}})
		},
		"anonymize": func(ctx context.Context, key *core.Key) (any, error) {
			return shared().Anonymize(ctx, text, core.AnonymizeOptions{Key: key, Hide: []string{"the harbour"}})
		},
	} {
		fresh := func() *core.Key { return must(core.LoadKey([]byte(sample("key-v1.json")))) }
		const plenty = 1 << 30
		whole := &countdown{context.Background(), plenty}
		want := must(call(whole, fresh()))
		// The moments crowd towards the end, where the key is at stake.
		for before := 1; before <= plenty-whole.left; before += 1 + before/4 {
			key := fresh()
			got, err := call(&countdown{context.Background(), plenty - whole.left - before}, key)
			if err != nil {
				wantCode(t, err, core.CodeCancelled, "cancelled")
				if !bytes.Equal(must(json.Marshal(key)), must(json.Marshal(fresh()))) {
					t.Fatalf("%s: cancelling %d ticks from the end changed the key", name, before)
				}
				got = must(call(context.Background(), key))
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: cancelling %d ticks from the end changed the result", name, before)
			}
		}
	}
}
