//go:build js && wasm

package main

import (
	"context"

	"pith/core"
)

// analysis is scored text, with what it takes to give its offsets in UTF-16.
type analysis struct {
	*core.Analysis
	offsets []offsets // by document
}

// subject returns the earlier analysis that a call names, or else scores its documents,
// which counts for that share of its progress.
func (b *bridge) subject(ctx context.Context, c call, share float64) (*analysis, error) {
	if id := c.Get("analysis"); !id.IsUndefined() {
		return b.analyses[id.Int()], nil
	}
	docs, err := c.documents()
	if err != nil {
		return nil, err
	}
	a := &analysis{}
	if a.Analysis, err = b.pith.Analyze(ctx, docs, b.progress(c, 0, share)); err != nil {
		return nil, err
	}
	for _, doc := range docs {
		a.offsets = append(a.offsets, newOffsets(doc.Text))
	}
	return a, nil
}

// source converts s to UTF-16.
func (a *analysis) source(s core.Source) core.Source {
	o := a.offsets[s.Document]
	return core.Source{Document: s.Document, Start: o.utf16(s.Start), End: o.utf16(s.End)}
}

// sources converts a copy, as lists may share their memory.
func (a *analysis) sources(list []core.Source) []core.Source {
	converted := make([]core.Source, len(list))
	for i, s := range list {
		converted[i] = a.source(s)
	}
	return converted
}
