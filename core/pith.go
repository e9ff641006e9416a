// Package core is Pith, a summarizer that is small and fast enough to run in a
// browser. It does no I/O.
//
// Offsets count bytes of a document's text. The same input gives the same
// result on every platform.
package core

import (
	"cmp"
	"context"
	"slices"

	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/score"
	"pith/core/internal/text"
)

// Version is that of the release. package.json has the same.
const Version = "0.1.0"

// Models are the trained files. Package models embeds them for native programs.
// A Pith keeps using their bytes, so leave them unchanged.
type Models struct {
	Lexicon  []byte // lexicon.txt
	Scorer   []byte // scorer.safetensors
	Entities []byte // entities.safetensors

	// These are read on first use, and may be left out by a program that does not need them.
	Syntax []byte // syntax.safetensors: for every style but Extract, and for Concepts
	Writer []byte // writer.safetensors: for Abstract
}

// Document is plain text or Markdown, in UTF-8. The title is optional.
type Document struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Pith holds the loaded models. It is safe for concurrent use.
type Pith struct {
	lexicon    *text.Lexicon
	recognizer *entity.Recognizer
	scorer     *score.Network
	extras
}

// New loads models.
func New(models Models) (*Pith, error) {
	p := &Pith{}
	var err error
	if p.lexicon, err = text.ParseLexicon(models.Lexicon); err == nil {
		p.scorer, err = score.Load(models.Scorer, p.lexicon)
	}
	if err == nil {
		p.recognizer, err = entity.Load(models.Entities, p.lexicon)
	}
	if err != nil {
		return nil, badModel(err)
	}
	p.extras = newExtras(models, p.lexicon)
	return p, nil
}

func badModel(err error) error {
	if err == nil {
		return nil
	}
	return errorf(CodeBadModel, "Pith cannot load its models: %v. Use all the model files of this version.", err)
}

// Summarize returns the main points of docs, in the order they appear.
func (p *Pith) Summarize(ctx context.Context, docs []Document, opts Options) (Summary, error) {
	if err := opts.Check(); err != nil {
		return Summary{}, err
	}
	analysis, err := p.Analyze(ctx, docs, opts.Progress)
	if err != nil {
		return Summary{}, err
	}
	return analysis.Summarize(ctx, opts)
}

// Analyze scores docs. progress, unless nil, is told the share of the work done.
func (p *Pith) Analyze(ctx context.Context, docs []Document, progress func(done float64)) (*Analysis, error) {
	if err := CheckDocuments(docs); err != nil {
		return nil, err
	}
	order, sources := canonical(docs)
	m := &meter{ctx: ctx, report: progress}
	corpus, err := text.Parse(sources, p.lexicon, m.stage(0, 0.15))
	if err != nil {
		return nil, err
	}
	mentions, err := p.recognizer.Find(corpus, m.stage(0.15, 0.25))
	if err != nil {
		return nil, err
	}
	g, err := graph.Build(corpus, mentions, m.stage(0.25, 0.35))
	if err != nil {
		return nil, err
	}
	scores, err := p.scorer.Run(g, m.stage(0.35, 0.98))
	if err != nil {
		return nil, err
	}
	a := &Analysis{pith: p, docs: slices.Clone(docs), order: order, corpus: corpus, mentions: mentions, graph: g}
	if err := text.Paced(m.stage(0.98, 1), func(pace *text.Pace) { a.picker = pick.New(corpus, g, scores, pace).At(nil) }); err != nil {
		return nil, err
	}
	m.finish()
	return a, nil
}

// canonical sorts documents by their content, so that the order in which they
// are given changes nothing that is chosen. order gives each one's index in docs.
func canonical(docs []Document) (order []int, sources []text.Source) {
	for i := range docs {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(text.Compare(docs[a].Text, docs[b].Text), text.Compare(docs[b].Title, docs[a].Title))
	})
	for _, i := range order {
		sources = append(sources, text.Source(docs[i]))
	}
	return order, sources
}
