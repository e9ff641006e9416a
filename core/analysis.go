package core

import (
	"cmp"
	"context"
	"sync/atomic"

	"pith/core/internal/anonymize"
	"pith/core/internal/entity"
	"pith/core/internal/graph"
	"pith/core/internal/pick"
	"pith/core/internal/text"
)

// Analysis is scored text, from which summaries of any length and focus come
// quickly. It is safe for concurrent use.
type Analysis struct {
	pith     *Pith
	docs     []Document
	order    []int // the index in docs of each document of the corpus
	corpus   *text.Corpus
	mentions []entity.Mention
	graph    *graph.Graph
	picker   *pick.Picker

	detection atomic.Pointer[anonymize.Detection] // made when first needed
}

// Summarize selects a summary without scoring again.
func (a *Analysis) Summarize(ctx context.Context, opts Options) (summary Summary, err error) {
	tick := (&meter{ctx: ctx}).stage(0, 1)
	if err := cmp.Or(opts.Check(), tick(0, 1)); err != nil {
		return Summary{}, err
	}
	stopped := text.Paced(tick, func(pace *text.Pace) { summary, err = a.summarize(opts, pace) })
	return summary, cmp.Or(stopped, err)
}

func (a *Analysis) summarize(opts Options, pace *text.Pace) (Summary, error) {
	picker, matched := a.focus(opts.Query, pace)
	points, err := a.write(picker, opts, pace)
	if err != nil {
		return Summary{}, err
	}
	var hidden [][]anonymize.Hidden
	if opts.Anonymize != nil {
		if hidden, err = a.hide(opts.Anonymize, pace.Tick); err != nil {
			return Summary{}, err
		}
	}
	summary := a.newSummary(picker, points, hidden, pace)
	summary.Notices = a.notices(len(points), matched)
	return summary, nil
}

// write returns the points of a summary, in the order of the text.
func (a *Analysis) write(picker *pick.Picker, opts Options, pace *text.Pace) (points []draftPoint, err error) {
	if opts.Style != "" && opts.Style != Extract {
		return a.rewrite(picker, opts, pace)
	}
	for _, node := range picker.Select(opts.budget()) {
		points = append(points, draftPoint{node: node})
	}
	return points, nil
}

// focus returns the picker for a query, which is the usual one if the query is
// blank or matches nothing.
func (a *Analysis) focus(query string, pace *text.Pace) (picker *pick.Picker, matched bool) {
	if picker = a.picker.At(pace); text.IsBlank(query) {
		return picker, true
	}
	parsed, _ := text.ParseVerbatim([]string{query}, a.pith.lexicon, text.Unwatched) // which never fails
	if relevance := a.pith.scorer.Relevance(a.corpus, a.graph, parsed, pace); relevance != nil {
		return picker.Focus(relevance), true
	}
	return picker, false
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
