//go:build !lite

package core

import (
	"cmp"
	"errors"
	"sync"

	"pith/core/internal/anonymize"
	"pith/core/internal/pick"
	"pith/core/internal/rewrite"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// extras are the models that only rewriting and the concept map need. Each is read on first use.
type extras struct {
	parser func() (*syntax.Parser, error)
	writer func() (*rewrite.Writer, error)
}

func newExtras(models Models, lexicon *text.Lexicon) extras {
	return extras{lazily(syntax.Load, "Syntax", models.Syntax, lexicon), lazily(rewrite.LoadWriter, "Writer", models.Writer, lexicon)}
}

func lazily[T any](load func([]byte, *text.Lexicon) (T, error), name string, file []byte, lexicon *text.Lexicon) func() (T, error) {
	return sync.OnceValues(func() (model T, err error) {
		if file == nil {
			return model, badModel(errors.New("this call needs Models." + name))
		}
		model, err = load(file, lexicon)
		return model, badModel(err)
	})
}

// abstractThrift is what makes an abstract a fifth shorter than an extract.
const abstractThrift = 0.46

// rewrite is write for the styles that change sentences.
func (a *Analysis) rewrite(picker *pick.Picker, opts Options, pace *text.Pace) (points []draftPoint, err error) {
	written, err := a.inStyle(picker, opts, pace)
	for _, w := range written {
		point := draftPoint{node: w.Node, sentences: w.Line.Sentences(), fallback: w.Fallback}
		if w.Line != nil {
			point.text = func(hidden [][]anonymize.Hidden) string {
				return w.Line.Text(a.corpus, func(document int32) []anonymize.Hidden {
					if hidden == nil {
						return nil
					}
					return hidden[a.order[document]]
				})
			}
		}
		points = append(points, point)
	}
	return points, err
}

func (a *Analysis) inStyle(picker *pick.Picker, opts Options, pace *text.Pace) ([]rewrite.Point, error) {
	parser, err := a.pith.parser()
	if err != nil {
		return nil, err
	}
	r, budget := rewrite.New(a.corpus, a.mentions, parser, pace), opts.budget()
	switch opts.Style {
	case Headline:
		return r.Headline(picker.Leads(), cmp.Or(opts.Words, HeadlineWords)), nil
	case Concise:
		return r.Concise(picker.Draft(budget, r, 0)), nil
	}
	writer, err := a.pith.writer()
	if err != nil {
		return nil, err
	}
	return r.Abstract(picker.Draft(budget, r, abstractThrift), writer, budget), nil
}
