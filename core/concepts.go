//go:build !lite

package core

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pith/core/internal/anonymize"
	"pith/core/internal/concept"
	"pith/core/internal/text"
)

// MaxNodes is the most that ConceptOptions.Nodes may ask for.
const MaxNodes = 100

// ConceptOptions shape a concept map.
type ConceptOptions struct {
	// Nodes is the most concepts in the map, up to MaxNodes. With 0 there are
	// about 15, and a few more for a long text or for unrelated documents.
	Nodes int
	// Anonymize, unless nil, replaces the names and identifiers in every label.
	Anonymize *AnonymizeOptions
	// Progress, unless nil, is told the share of the work done.
	Progress func(done float64)
}

// ConceptMap is the result of Concepts.
type ConceptMap struct {
	Nodes   []ConceptNode `json:"nodes"` // the most salient first
	Edges   []ConceptEdge `json:"edges"` // at most one between two nodes
	Notices []Notice      `json:"notices"`
}

// ConceptNode is an entity or a key phrase.
type ConceptNode struct {
	ID       int      `json:"id"` // its index in Nodes
	Label    string   `json:"label"`
	Kind     string   `json:"kind"`     // "person", "organization", "place", "name" or "term"
	Salience float64  `json:"salience"` // from 0 to 1
	Topic    int      `json:"topic"`    // from 0
	Sources  []Source `json:"sources"`  // up to 20 of the sentences that mention it, in order
}

// ConceptEdge is a relation, which reads "From Label To".
type ConceptEdge struct {
	From    int      `json:"from"`
	To      int      `json:"to"`
	Label   string   `json:"label"`
	Stated  bool     `json:"stated"`  // false if the two only occur together, and so have no direction
	Weight  float64  `json:"weight"`  // from 0 to 1
	Sources []Source `json:"sources"` // up to 20 of the sentences that it comes from, in order
}

// The codes of the notices that only a concept map has.
const (
	NoticeNoConcepts = "no_concepts"
	NoticeLeftOut    = "left_out"
)

// Check returns the error that Concepts would for these options.
func (o ConceptOptions) Check() error {
	switch {
	case o.Nodes < 0:
		return countError("nodes")
	case o.Nodes > MaxNodes:
		return errorf(CodeInvalidOption, `The option "nodes" is over the limit of %d. Ask for fewer.`, MaxNodes)
	case o.Anonymize != nil:
		return o.Anonymize.Check()
	}
	return nil
}

// TakeConceptOptions is TakeOptions for Concepts.
func (f Fields) TakeConceptOptions(defaults ConceptOptions) (ConceptOptions, error) {
	r, o := fieldReader{fields: f}, defaults
	o.Nodes = cmp.Or(r.count("nodes"), o.Nodes)
	o.Anonymize = r.anonymize(defaults.Anonymize)
	return o, cmp.Or(r.err, o.Check())
}

// Concepts returns the key people, places and terms of docs, and how they are related.
func (p *Pith) Concepts(ctx context.Context, docs []Document, opts ConceptOptions) (ConceptMap, error) {
	if err := opts.Check(); err != nil {
		return ConceptMap{}, err
	}
	var first, second func(float64)
	if report := opts.Progress; report != nil {
		first, second = func(done float64) { report(done / 2) }, func(done float64) { report((1 + done) / 2) }
	}
	analysis, err := p.Analyze(ctx, docs, first)
	if err != nil {
		return ConceptMap{}, err
	}
	opts.Progress = second
	return analysis.Concepts(ctx, opts)
}

// Concepts draws a concept map without scoring again.
func (a *Analysis) Concepts(ctx context.Context, opts ConceptOptions) (ConceptMap, error) {
	m := &meter{ctx: ctx, report: opts.Progress}
	graph, err := a.conceptGraph(opts, m)
	if err != nil {
		return ConceptMap{}, err
	}
	drawn, err := graph.Draw(m.stage(0.95, 1))
	if err != nil {
		return ConceptMap{}, err
	}
	out := ConceptMap{make([]ConceptNode, len(drawn.Nodes)), make([]ConceptEdge, len(drawn.Edges)), a.conceptNotices(drawn)}
	for i, n := range drawn.Nodes {
		out.Nodes[i] = ConceptNode{i, n.Label, string(n.Kind), rounded(n.Salience), n.Topic, a.conceptSources(n.Sentences)}
	}
	for i, e := range drawn.Edges {
		out.Edges[i] = ConceptEdge{e.From, e.To, e.Label, e.Stated, rounded(e.Weight), a.conceptSources(e.Sentences)}
	}
	m.finish()
	return out, nil
}

func (a *Analysis) conceptGraph(opts ConceptOptions, m *meter) (*concept.Graph, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	parser, err := a.pith.parser()
	if err != nil {
		return nil, err
	}
	in, done := concept.Input{Corpus: a.corpus, Mentions: a.mentions, Node: a.graph.Node, Salience: a.picker.Salience, Parse: parser.Parse}, 0.0
	if opts.Anonymize != nil {
		done = 0.4
		hidden, err := a.hide(opts.Anonymize, m.stage(0, done))
		if err != nil {
			return nil, err
		}
		in.Placeholder = func(document, token int32) string {
			if h := anonymize.Covering(hidden[a.order[document]], a.corpus.Tokens[token].Span); h != nil {
				return h.Placeholder
			}
			return ""
		}
	}
	return concept.Build(in, opts.Nodes, m.stage(done, 0.95))
}

func (a *Analysis) conceptSources(sentences []int32) []Source {
	sources := make([]Source, len(sentences))
	for k, i := range sentences {
		s := &a.corpus.Sentences[i]
		sources[k] = Source{a.order[s.Document], int(s.Span.Start), int(s.Span.End)}
	}
	slices.SortStableFunc(sources, func(x, y Source) int { return x.Document - y.Document })
	return sources
}

func (a *Analysis) conceptNotices(drawn concept.Map) []Notice {
	notices := []Notice{}
	switch {
	case !slices.ContainsFunc(a.docs, func(doc Document) bool { return !text.IsBlank(doc.Text) }):
	case !slices.ContainsFunc(a.corpus.Sentences, func(s text.Sentence) bool { return s.Role == text.Body }):
		notices = append(notices, Notice{NoticeNoSentences, "The text has no sentences. Headings, code and tables are not mapped."})
	case len(drawn.Nodes) == 0:
		notices = append(notices, Notice{NoticeNoConcepts, "The text has no names or key phrases to map."})
	case drawn.Foreign:
		notices = append(notices, Notice{NoticeNotEnglish, "Some or all of the text does not seem to be English. There the map shows only which words occur together."})
	}
	if drawn.LeftOut > 0 {
		notices = append(notices, Notice{NoticeLeftOut, fmt.Sprintf("The map has no room for %d of the documents. Ask for more nodes, or map them in groups.", drawn.LeftOut)})
	}
	return notices
}
