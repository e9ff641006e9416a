package core

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"pith/core/internal/anonymize"
	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// AnonymizeOptions adjust what is hidden. With none, every type is.
type AnonymizeOptions struct {
	// Key, unless nil, keeps its numbering and is extended. Without one, the
	// result cannot be restored.
	Key *Key
	// Types lists the types to hide, such as "Person" and "Email". The preset
	// "people" is all but Date, Amount, Country and Organization.
	Types []string
	// Hide and Keep list terms to hide and to leave readable, matched as whole
	// words in any case. Hide wins.
	Hide, Keep []string
	// Groups corrects the linking. The names in a group share a placeholder, and a
	// group of one parts that name from the entity that it would have joined.
	Groups [][]string
	// Progress, unless nil, is told the share of the work done.
	Progress func(done float64)
}

// Anonymized is the result of Anonymize.
type Anonymized struct {
	Title    string   `json:"title,omitempty"`
	Text     string   `json:"text"`
	Entities []Entity `json:"entities"` // one a mention in the text, in order
}

// Entity is a hidden range of the input.
type Entity struct {
	Start       int     `json:"start"`
	End         int     `json:"end"`
	Type        string  `json:"type"`
	Placeholder string  `json:"placeholder"`
	Confidence  float64 `json:"confidence"` // that it is an entity at all, from 0 to 1
}

// Anonymize replaces the names and identifiers in s with placeholders such as [Person_1].
func (p *Pith) Anonymize(ctx context.Context, s string, opts AnonymizeOptions) (Anonymized, error) {
	results, err := p.AnonymizeDocuments(ctx, []Document{{Text: s}}, opts)
	if err != nil {
		return Anonymized{}, err
	}
	return results[0], nil
}

// AnonymizeDocuments is Anonymize for several documents and their titles. A
// name found in one is hidden in all, under the same placeholder.
func (p *Pith) AnonymizeDocuments(ctx context.Context, docs []Document, opts AnonymizeOptions) ([]Anonymized, error) {
	if err := cmp.Or(opts.Check(), CheckDocuments(docs)); err != nil {
		return nil, err
	}
	m := &meter{ctx: ctx, report: opts.Progress}
	detection, err := p.detect(docs, m.stage(0, 0.9))
	if err != nil {
		return nil, err
	}
	key, hidden, err := opts.assign(detection, len(docs), m.stage(0.9, 1))
	if err != nil {
		return nil, err
	}
	results := make([]Anonymized, len(docs))
	for d, doc := range docs {
		results[d] = Anonymized{key.Replace(doc.Title, hidden[len(docs)+d]), key.Replace(doc.Text, hidden[d]), make([]Entity, len(hidden[d]))}
		for i, h := range hidden[d] {
			results[d].Entities[i] = Entity{int(h.Span.Start), int(h.Span.End), h.Type.String(), h.Placeholder, rounded(h.Confidence)}
		}
	}
	m.finish()
	return results, nil
}

// detect reads the texts of docs, and then their titles.
func (p *Pith) detect(docs []Document, tick text.Tick) (*anonymize.Detection, error) {
	texts := make([]string, 2*len(docs))
	for i, doc := range docs {
		texts[i], texts[len(docs)+i] = doc.Text, doc.Title
	}
	return anonymize.Detect(texts, p.lexicon, p.recognizer, tick)
}

func rounded(share float32) float64 { return math.Round(float64(share)*1e4) / 1e4 }

// assign decides what to hide in the texts of that many documents.
func (o *AnonymizeOptions) assign(d *anonymize.Detection, documents int, tick text.Tick) (*anonymize.Key, [][]anonymize.Hidden, error) {
	key := &anonymize.Key{}
	if o.Key != nil {
		key = &o.Key.state
	}
	types, _ := o.types() // Check has passed
	hidden, err := key.Assign(d, anonymize.Options{Types: types, Hide: o.Hide, Keep: o.Keep, Groups: o.Groups}, tick)
	if foreign, ok := errors.AsType[*anonymize.ForeignError](err); ok {
		where := ""
		if foreign.Text >= documents {
			where = fmt.Sprintf(" of the title of document %d", foreign.Text-documents+1)
		} else if documents > 1 {
			where = fmt.Sprintf(" of document %d", foreign.Text+1)
		}
		err = errorf(CodeNotEnglish, "The paragraph at line %d%s is in %s. Pith finds names only in English, and would miss some. "+
			"Remove or translate it, or hide only the types that have a format: Email, Phone, Url, Ip, Card, Account, Id and Secret.",
			foreign.Line, where, foreign.Language)
	}
	return key, hidden, err
}

// Check returns the error that Anonymize would for these options.
func (o *AnonymizeOptions) Check() error {
	size := 0
	for _, terms := range append([][]string{o.Hide, o.Keep}, o.Groups...) {
		for _, term := range terms {
			if size += len(term); !strings.ContainsFunc(term, text.IsAlphanumeric) {
				return errorf(CodeInvalidOption, `Each term in the options "hide", "keep" and "groups" must hold a letter or a digit.`)
			}
		}
	}
	_, err := o.types()
	return cmp.Or(err, CheckSize(1, size))
}

func (o *AnonymizeOptions) types() (hidden [entity.Types]bool, err error) {
	all := make([]string, entity.Types)
	for t := range entity.Types {
		all[t], hidden[t] = t.String(), o.Types == nil
	}
	for _, name := range o.Types {
		name = strings.TrimSpace(name)
		if t, ok := entity.ParseType(name); ok {
			hidden[t] = true
		} else if strings.EqualFold(name, "people") {
			for t := range entity.Types {
				hidden[t] = hidden[t] || t != entity.Date && t != entity.Amount && t != entity.Country && t != entity.Organization
			}
		} else {
			return hidden, errorf(CodeInvalidOption, `The option "types" takes "people", or any of %s.`, strings.Join(all, ", "))
		}
	}
	if o.Types != nil && len(o.Types) == 0 && len(o.Hide) == 0 {
		err = errorf(CodeInvalidOption, `The option "types" is empty, so nothing would be hidden. Name a type, or leave it out.`)
	}
	return hidden, err
}
