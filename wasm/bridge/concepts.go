//go:build js && wasm && !lite

package main

import (
	"cmp"
	"context"

	"pith/core"
)

func init() { methods["concepts"] = (*bridge).concepts }

func (b *bridge) concepts(ctx context.Context, c call) (any, error) {
	opts, err := c.options.TakeConceptOptions(core.ConceptOptions{})
	if err = cmp.Or(err, c.options.CheckEmpty()); err != nil {
		return nil, err
	}
	if opts.Anonymize != nil {
		opts.Anonymize.Key = c.key
	}
	scoring := 0.0
	if c.Get("analysis").IsUndefined() {
		scoring = 0.5
	}
	opts.Progress = b.progress(c, scoring, 1)
	a, err := b.subject(ctx, c, scoring)
	if err != nil {
		return nil, err
	}
	concepts, err := a.Concepts(ctx, opts)
	for i, node := range concepts.Nodes {
		concepts.Nodes[i].Sources = a.sources(node.Sources)
	}
	for i, edge := range concepts.Edges {
		concepts.Edges[i].Sources = a.sources(edge.Sources)
	}
	return concepts, err
}
