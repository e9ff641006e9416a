package core

import (
	"cmp"
	"slices"
	"strings"

	"pith/core/internal/anonymize"
	"pith/core/internal/pick"
	"pith/core/internal/text"
)

// Summary is the result of Summarize.
type Summary struct {
	Summary   string     `json:"summary"` // one point a line
	Points    []Point    `json:"points"`
	Sentences []Sentence `json:"sentences"` // every sentence of running text, in order
	Notices   []Notice   `json:"notices"`
}

// Point is one line of a summary.
type Point struct {
	Text    string   `json:"text"`
	Heading string   `json:"heading"` // of its section, if any
	Speaker string   `json:"speaker"` // in a transcript
	Sources []Source `json:"sources"` // the sentences that it is made from, then others that say the same
	// Fallback is set on a point of an abstract that stands in its concise form.
	Fallback bool `json:"fallback,omitempty"`
}

// Source is a range of one document's text.
type Source struct {
	Document int `json:"document"`
	Start    int `json:"start"`
	End      int `json:"end"`
}

// Sentence is a sentence and its salience, from 0 to 1.
type Sentence struct {
	Source
	Score float64 `json:"score"`
}

// Notice tells of something that a reader of the summary should know.
type Notice struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// The codes of notices. They do not change between versions.
const (
	NoticeNoSentences = "no_sentences"
	NoticeNoMatch     = "no_match"
	NoticeNotEnglish  = "not_english"
)

// draftPoint is a point before names are hidden in it.
type draftPoint struct {
	node int32
	// These are set unless it is that sentence, whole.
	text      func(hidden [][]anonymize.Hidden) string
	sentences []*text.Sentence // that it draws on
	fallback  bool
}

// newSummary gives the points their text, with placeholders unless hidden is nil.
func (a *Analysis) newSummary(picker *pick.Picker, points []draftPoint, hidden [][]anonymize.Hidden, pace *text.Pace) Summary {
	c, nodes := a.corpus, make([]int32, len(points))
	out := Summary{Points: make([]Point, len(nodes)), Sentences: make([]Sentence, 0, len(c.Sentences))}
	sourceOf := func(s *text.Sentence) Source { return Source{a.order[s.Document], int(s.Span.Start), int(s.Span.End)} }
	own := make([]int, len(points)) // how many sentences each is made from
	for i, point := range points {
		s, p := &c.Sentences[a.graph.Sentences[point.node].Source], &out.Points[i]
		pace.Step(s.Tokens.Len())
		*p, nodes[i] = a.quote(s, hidden), point.node
		p.Sources, p.Fallback = []Source{sourceOf(s)}, point.fallback
		if point.text != nil {
			p.Text = point.text(hidden)
		}
		for _, other := range point.sentences {
			if other != s {
				p.Sources = append(p.Sources, sourceOf(other))
			}
		}
		own[i] = len(p.Sources)
	}
	support := picker.Support(nodes)
	for i := range c.Sentences {
		s, node := &c.Sentences[i], a.graph.Node[i]
		if pace.Step(1); s.Role != text.Body {
			continue
		}
		out.Sentences = append(out.Sentences, Sentence{sourceOf(s), rounded(picker.Salience[node])})
		if k := support[node]; k >= 0 && !slices.Contains(out.Points[k].Sources[:own[k]], sourceOf(s)) {
			out.Points[k].Sources = append(out.Points[k].Sources, sourceOf(s))
		}
	}
	if len(a.docs) > 1 {
		slices.SortStableFunc(out.Sentences, func(x, y Sentence) int { return x.Document - y.Document })
		for i, point := range out.Points {
			slices.SortStableFunc(point.Sources[own[i]:], func(x, y Source) int { return x.Document - y.Document })
		}
		out.Points = agreedFirst(out.Points, nodes, picker)
	}
	lines := make([]string, len(nodes))
	for i, point := range out.Points {
		lines[i] = point.Text
	}
	out.Summary = strings.Join(lines, "\n")
	return out
}

func (a *Analysis) quote(s *text.Sentence, hidden [][]anonymize.Hidden) Point {
	c := a.corpus
	heading, speaker := &text.Sentence{}, c.Speakers[s.Speaker]
	if s.Heading >= 0 {
		heading = &c.Sentences[s.Heading]
	}
	if hidden == nil {
		return Point{Text: s.Text, Heading: heading.Text, Speaker: speaker.Name}
	}
	own := hidden[a.order[s.Document]]
	return Point{Text: anonymize.Rewrite(c, s, own), Heading: anonymize.Rewrite(c, heading, own), Speaker: anonymize.RewriteSpeaker(speaker, own)}
}

// supportWorth is what each document that supports a point counts for in an opening. Only a dangling start outweighs it.
const supportWorth = 12

// agreedFirst orders the points of several documents: first those that most
// documents support, then by document. Of those at the top, the best opening
// leads. A point stays behind one that it leans on.
func agreedFirst(points []Point, nodes []int32, picker *pick.Picker) (ordered []Point) {
	type run struct {
		points    []Point
		documents int
		opening   float32 // what it would cost as the first
	}
	var runs []run
	for i, point := range points {
		if i > 0 && nodes[i-1] == nodes[i]-1 && picker.LeansBack(nodes[i]) {
			runs[len(runs)-1].points = append(runs[len(runs)-1].points, point)
			continue
		}
		documents := map[int]bool{}
		for _, source := range point.Sources {
			documents[source.Document] = true
		}
		runs = append(runs, run{[]Point{point}, len(documents), picker.OpeningCost(nodes[i]) - float32(4*picker.Salience[nodes[i]]) - float32(supportWorth*len(documents))})
	}
	slices.SortStableFunc(runs, func(x, y run) int {
		return cmp.Or(y.documents-x.documents, x.points[0].Sources[0].Document-y.points[0].Sources[0].Document)
	})
	for i := 1; i < len(runs); i++ {
		if best := runs[i]; best.opening < runs[0].opening {
			runs = slices.Insert(slices.Delete(runs, i, i+1), 0, best)
		}
	}
	ordered = make([]Point, 0, len(points))
	for _, r := range runs {
		ordered = append(ordered, r.points...)
	}
	return ordered
}

func (a *Analysis) notices(points int, matched bool) []Notice {
	notices := []Notice{}
	if points == 0 && slices.ContainsFunc(a.docs, func(doc Document) bool { return !text.IsBlank(doc.Text) }) {
		notices = append(notices, Notice{NoticeNoSentences, "The text has no sentences. Headings, code and tables are not summarized."})
	}
	if points > 0 && !matched {
		notices = append(notices, Notice{NoticeNoMatch, "Nothing in the text matches the query, so this summarizes all of it."})
	}
	if points > 0 && len(a.corpus.Tokens) > 30 && !a.corpus.English {
		notices = append(notices, Notice{NoticeNotEnglish, "The text does not seem to be English, so it was judged by its structure and repetition alone."})
	}
	return notices
}
