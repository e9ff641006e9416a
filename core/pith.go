// Package core is Pith, a summarizer that is small and fast enough to run in a
// browser. It does no I/O.
//
// Offsets count bytes of a document's text. The same input gives the same
// result on every platform.
package core

import (
	"context"
	"slices"
	"sync/atomic"

	"pith/core/internal/anonymize"
	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/score"
	"pith/core/internal/text"
)

// Models are the trained files. Package models embeds them for native programs.
type Models struct {
	Lexicon  []byte // lexicon.txt
	Scorer   []byte // scorer.safetensors
	Entities []byte // entities.safetensors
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
}

// New loads models.
func New(models Models) (*Pith, error) {
	p := &Pith{}
	var err error
	if p.lexicon, err = text.ParseLexicon(models.Lexicon); err == nil {
		p.scorer, err = score.Load(models.Scorer, p.lexicon.Len())
	}
	if err == nil {
		p.recognizer, err = entity.Load(models.Entities, p.lexicon)
	}
	if err != nil {
		return nil, errorf(CodeBadModel, "Pith cannot load its models: %v. Use the model files of this version.", err)
	}
	return p, nil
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

// Analysis is scored text, from which summaries of any length come quickly. It
// is safe for concurrent use.
type Analysis struct {
	pith   *Pith
	docs   []Document
	corpus *text.Corpus
	graph  *graph.Graph
	scores *score.Scores
	picker *pick.Picker

	detection atomic.Pointer[anonymize.Detection] // made when first needed
}

// Analyze scores docs. progress, unless nil, is told the share of the work done.
func (p *Pith) Analyze(ctx context.Context, docs []Document, progress func(done float64)) (*Analysis, error) {
	if err := CheckDocuments(docs); err != nil {
		return nil, err
	}
	sources := make([]text.Source, len(docs))
	for i, doc := range docs {
		sources[i] = text.Source(doc)
	}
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
	scores, err := p.scorer.Run(g, m.stage(0.35, 1))
	if err != nil {
		return nil, err
	}
	m.finish()
	return &Analysis{pith: p, docs: slices.Clone(docs), corpus: corpus, graph: g, scores: scores, picker: pick.New(corpus, g, scores)}, nil
}

// Summarize selects a summary without scoring again.
func (a *Analysis) Summarize(ctx context.Context, opts Options) (Summary, error) {
	if err := opts.Check(); err != nil {
		return Summary{}, err
	}
	tick := (&meter{ctx: ctx}).stage(0, 1)
	if err := tick(0, 1); err != nil {
		return Summary{}, err
	}
	nodes, err := a.picker.Select(opts.budget(), tick)
	if err != nil {
		return Summary{}, err
	}
	var hidden [][]anonymize.Hidden
	if opts.Anonymize != nil {
		if hidden, err = a.hide(opts.Anonymize, tick); err != nil {
			return Summary{}, err
		}
	}
	return a.newSummary(nodes, hidden), nil
}

// hide finds what to hide in the whole of each text. The titles are read too,
// for the names that they give away.
func (a *Analysis) hide(opts *AnonymizeOptions, tick text.Tick) ([][]anonymize.Hidden, error) {
	if a.detection.Load() == nil {
		detection, err := a.pith.detect(a.docs, tick)
		if err != nil {
			return nil, err
		}
		a.detection.Store(detection)
	}
	_, hidden, err := opts.assign(a.detection.Load(), len(a.docs), tick)
	return hidden, err
}
