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

// call is one request.
type call struct {
	id int
	js.Value
}

// analysis is scored text, with what it takes to give its offsets in UTF-16.
type analysis struct {
	*core.Analysis
	offsets []offsets // by document
}

// answer is a result, and the key as the call left it if it was given one.
type answer struct {
	Result any       `json:"result"`
	Key    *core.Key `json:"key,omitempty"`
}

func (b *bridge) handle(ctx context.Context, method string, c call) (a answer, err error) {
	defer func() {
		if recover() != nil { // a fault in one call must not end the module
			err = errors.New("panic")
		}
	}()
	if key := c.Get("key"); !key.IsUndefined() {
		if a.Key, err = core.LoadKey([]byte(key.String())); err != nil {
			return a, err
		}
	}
	a.Result, err = b.dispatch(ctx, method, c, a.Key)
	return a, err
}

func (b *bridge) dispatch(ctx context.Context, method string, c call, key *core.Key) (any, error) {
	var fields core.Fields
	if err := json.Unmarshal([]byte(c.Get("options").String()), &fields); err != nil {
		return nil, err
	}
	switch method {
	case "analyze":
		if err := fields.CheckEmpty(); err != nil {
			return nil, err
		}
		a, err := b.analyze(ctx, c)
		if err == nil {
			b.analyses[c.id] = a
		}
		return c.id, err
	case "summarize":
		return b.summarize(ctx, c, fields, key)
	case "anonymize":
		return b.anonymize(ctx, c, fields, key)
	case "restore":
		if err := core.CheckSize(1, c.Get("size").Int()/core.MaxGrowth); err != nil {
			return nil, err
		}
		return key.Restore(c.Get("documents").Index(0).Get("text").String())
	}
	return nil, errors.ErrUnsupported
}

func (b *bridge) anonymize(ctx context.Context, c call, fields core.Fields, key *core.Key) (any, error) {
	opts, err := fields.TakeAnonymizeOptions(core.AnonymizeOptions{Key: key, Progress: b.progress(c)})
	if err = cmp.Or(err, fields.CheckEmpty()); err != nil {
		return nil, err
	}
	docs, err := c.documents()
	if err != nil {
		return nil, err
	}
	result, err := b.pith.Anonymize(ctx, docs[0].Text, opts)
	offsets := newOffsets(docs[0].Text)
	for i := range result.Entities {
		e := &result.Entities[i]
		e.Start, e.End = offsets.utf16(e.Start), offsets.utf16(e.End)
	}
	return result, err
}

// documents copies in the request's text, unless that is plainly too much.
// Wasm memory never shrinks.
func (c call) documents() ([]core.Document, error) {
	list := c.Get("documents")
	if err := core.CheckSize(list.Length(), c.Get("size").Int()); err != nil {
		return nil, err
	}
	docs := make([]core.Document, list.Length())
	for i := range docs {
		docs[i] = core.Document{Title: list.Index(i).Get("title").String(), Text: list.Index(i).Get("text").String()}
	}
	return docs, nil
}

func (b *bridge) progress(c call) func(float64) {
	if !c.Get("progress").Truthy() {
		return nil
	}
	return func(done float64) { b.host.Call("send", c.id, "progress", done) }
}

func (b *bridge) analyze(ctx context.Context, c call) (*analysis, error) {
	docs, err := c.documents()
	if err != nil {
		return nil, err
	}
	a := &analysis{}
	if a.Analysis, err = b.pith.Analyze(ctx, docs, b.progress(c)); err != nil {
		return nil, err
	}
	for _, doc := range docs {
		a.offsets = append(a.offsets, newOffsets(doc.Text))
	}
	return a, nil
}

// summarize works on the request's documents, or on an earlier analysis.
func (b *bridge) summarize(ctx context.Context, c call, fields core.Fields, key *core.Key) (any, error) {
	opts, err := fields.TakeOptions(core.Options{})
	if err = cmp.Or(err, fields.CheckEmpty()); err != nil {
		return nil, err
	}
	if opts.Anonymize != nil {
		opts.Anonymize.Key = key
	}
	var a *analysis
	if id := c.Get("analysis"); id.IsUndefined() {
		if a, err = b.analyze(ctx, c); err != nil {
			return nil, err
		}
	} else if a = b.analyses[id.Int()]; a == nil {
		return nil, &core.Error{Code: "disposed", Message: "This analysis is gone. Call analyze again."}
	}
	summary, err := a.Summarize(ctx, opts)
	convert := func(s *core.Source) {
		s.Start, s.End = a.offsets[s.Document].utf16(s.Start), a.offsets[s.Document].utf16(s.End)
	}
	for i := range summary.Sentences {
		convert(&summary.Sentences[i].Source)
	}
	for _, point := range summary.Points {
		for i := range point.Sources {
			convert(&point.Sources[i])
		}
	}
	return summary, err
}
