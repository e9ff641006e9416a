// Package core is Pith, a summarizer that is small and fast enough to run in a
// browser. It does no I/O.
//
// Offsets count bytes of a document's text. The same input gives the same
// result on every platform.
package core

import (
	"context"

	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/score"
	"pith/core/internal/text"
)

// Models are the trained files. Package models embeds them for native programs.
type Models struct {
	Lexicon []byte // lexicon.txt
	Scorer  []byte // scorer.safetensors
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
		p.recognizer, err = entity.NewRecognizer()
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
	corpus *text.Corpus
	graph  *graph.Graph
	scores *score.Scores
	picker *pick.Picker
	blank  bool // the input held nothing but whitespace
}

// Analyze scores docs. progress, unless nil, is told the share of the work done.
func (p *Pith) Analyze(ctx context.Context, docs []Document, progress func(done float64)) (*Analysis, error) {
	if err := CheckDocuments(docs); err != nil {
		return nil, err
	}
	sources, blank := make([]text.Source, len(docs)), true
	for i, doc := range docs {
		sources[i], blank = text.Source(doc), blank && text.IsBlank(doc.Text)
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
	return &Analysis{corpus, g, scores, pick.New(corpus, g, scores), blank}, m.stage(1, 1)(1, 1)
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
	return a.newSummary(nodes), nil
}
