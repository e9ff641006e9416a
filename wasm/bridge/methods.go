//go:build js && wasm

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"pith/core"
)

var methods = map[string]func(*bridge, context.Context, call) (any, error){
	"analyze":   (*bridge).analyze,
	"summarize": (*bridge).summarize,
	"anonymize": (*bridge).anonymize,
	"restore":   (*bridge).restore,
}

// answer is a result, and the key as the call left it if it was given one.
type answer struct {
	Result any       `json:"result"`
	Key    *core.Key `json:"key,omitempty"`
}

// handle returns the answer as JSON, which unlike a bare string keeps a leading byte order mark.
func (b *bridge) handle(ctx context.Context, method string, id int, request js.Value) (encoded string, err error) {
	defer func() {
		if recover() != nil { // a fault in one call must not end the module
			err = errors.New("panic")
		}
	}()
	c, err := newCall(id, request)
	if err != nil {
		return "", err
	}
	result, err := methods[method](b, ctx, c)
	if err != nil {
		return "", err
	}
	out, err := json.Marshal(answer{result, c.key})
	return string(out), err
}

// progress reports on a part of the work that takes it from one share to another.
func (b *bridge) progress(c call, from, to float64) func(float64) {
	if !c.Get("progress").Truthy() {
		return nil
	}
	return func(done float64) { b.host.Call("send", c.id, "progress", from+done*(to-from)) }
}

func (b *bridge) analyze(ctx context.Context, c call) (any, error) {
	if err := c.options.CheckEmpty(); err != nil {
		return nil, err
	}
	a, err := b.subject(ctx, c, 1)
	if err == nil {
		b.analyses[c.id] = a
	}
	return c.id, err
}

func (b *bridge) summarize(ctx context.Context, c call) (any, error) {
	opts, err := c.options.TakeOptions(core.Options{})
	if err = cmp.Or(err, c.options.CheckEmpty()); err != nil {
		return nil, err
	}
	if opts.Anonymize != nil {
		opts.Anonymize.Key = c.key
	}
	a, err := b.subject(ctx, c, 1)
	if err != nil {
		return nil, err
	}
	summary, err := a.Summarize(ctx, opts)
	for i, point := range summary.Points {
		summary.Points[i].Sources = a.sources(point.Sources)
	}
	return struct {
		core.Summary
		Sentences []pacedItem `json:"sentences"`
	}{summary, paceItems(ctx, summary.Sentences, func(s *core.Sentence) { s.Source = a.source(s.Source) })}, err
}

func (b *bridge) anonymize(ctx context.Context, c call) (any, error) {
	opts, err := c.options.TakeAnonymizeOptions(core.AnonymizeOptions{Key: c.key, Progress: b.progress(c, 0, 1)})
	if err = cmp.Or(err, c.options.CheckEmpty()); err != nil {
		return nil, err
	}
	docs, err := c.documents()
	if err != nil {
		return nil, err
	}
	result, err := b.pith.Anonymize(ctx, docs[0].Text, opts)
	offsets := newOffsets(docs[0].Text)
	return struct {
		core.Anonymized
		Entities []pacedItem `json:"entities"`
	}{result, paceItems(ctx, result.Entities, func(e *core.Entity) { e.Start, e.End = offsets.utf16(e.Start), offsets.utf16(e.End) })}, err
}

func (b *bridge) restore(_ context.Context, c call) (any, error) {
	if err := core.CheckSize(1, c.Get("size").Int()/core.MaxGrowth); err != nil {
		return nil, err
	}
	return c.key.Restore(c.Get("documents").Index(0).Get("text").String())
}
