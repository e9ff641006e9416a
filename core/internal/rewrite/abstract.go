package rewrite

import (
	"slices"

	"pith/core/internal/pick"
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

// Point is a line of a summary, and the sentence node that it stands for.
type Point struct {
	Node     int32
	Line     Line // nil if it is that sentence, whole
	Fallback bool // it was to be the writer's, and is not
}

// Concise returns the points of a draft.
func (r *Rewriter) Concise(d *pick.Draft) (points []Point) {
	for _, choice := range d.Choices() {
		if points = append(points, Point{Node: choice.Node}); !choice.Whole {
			points[len(points)-1].Line = r.plan(choice.Sentence).line(choice.Cuts)
		}
	}
	return points
}

// slack is how much less, in stems, a rewritten point may be worth than its concise form: a rounding error.
const slack = 1e-3

// maxChecked is how many of the writer's sentences for a point the guard looks at.
const maxChecked = 6

// Abstract has the writer reword each point of a draft, and fuse neighbours that
// are about the same subject unless the budget counts sentences. A point stays
// concise unless the guard finds the new one supported, and it covers as much
// for its length.
func (r *Rewriter) Abstract(d *pick.Draft, w *Writer, b pick.Budget) []Point {
	choices, written := d.Choices(), map[int32]Line{}
	for k, choice := range choices {
		if choice.Whole {
			continue
		}
		if line := r.reword(d, w, choices[k:k+1], b); line != nil {
			written[choice.Node] = line
		}
		if k == 0 || b.Sentences > 0 || choices[k-1].Whole || !r.shareSubject(choices[k-1].Sentence, choice.Sentence) {
			continue
		}
		if line := r.reword(d, w, choices[k-1:k+1], b); line != nil {
			written[choice.Node] = line
			choices[k].Sentence = -1 // a point is fused once
		}
	}
	d.TopUp(b)
	points := r.Concise(d)
	for i, point := range points {
		if line := written[point.Node]; line != nil {
			points[i].Line = line
		} else {
			points[i].Fallback = true
		}
	}
	return points
}

// reword puts the writer's sentence in the place of a group of the draft's, and returns it, if it is fit to be there.
func (r *Rewriter) reword(d *pick.Draft, w *Writer, group []pick.Choice, b pick.Budget) (best Line) {
	var indices, tokens []int32
	for _, choice := range group {
		indices = append(indices, choice.Sentence)
	}
	passage := r.Passage(indices, d.Chances)
	if passage == nil || len(passage) > MaxPassage || slices.ContainsFunc(passage, isNotProse) {
		return nil
	}
	for _, source := range passage {
		tokens = append(tokens, source.Token())
	}
	d.Revise(group, b, func(o pick.Opening) ([]int32, int) {
		checked := 0
		for _, draft := range w.read(passage).search(d.Gains(tokens), o.Price, r.pace) {
			line, source := passage.line(draft.moves, w)
			written, words := line.tokens(), line.Words()
			if d.Worth(written, words) < o.Worth-slack {
				continue
			}
			if o.Least <= words && words <= o.Room && r.isSupported(line, source, passage, w.lexicon) {
				best = line
				return written, words
			}
			if checked++; checked == maxChecked {
				break
			}
		}
		return nil, 0
	})
	return best
}

// isNotProse matches talk, and what leads into a list. The writer has read neither.
func isNotProse(s Source) bool {
	return s.Sentence.Speaker > 0 || s.at == 0 && !text.EndsSentence(s.Sentence.Text)
}

// line returns the sentence that moves write, and the source of each of its pieces.
func (p Passage) line(moves []move, w *Writer) (line Line, source []int32) {
	previous := -1
	for _, m := range moves {
		piece := Piece{Text: w.vocabulary[m.said], Token: added}
		if next := previous + 1; m.source < 0 && (piece.Text == "says" || piece.Text == "say") {
			// These stand for the next "said", as a headline puts it.
			if k := slices.IndexFunc(p[next:], func(s Source) bool { return s.word(s.at) == "said" }); k >= 0 {
				m.source, piece.Token, piece.Sentence = next+k, p[next+k].Token(), p[next+k].Sentence
			}
		} else if m.source >= 0 {
			s := p[m.source]
			if piece = s.piece(s.at); s.Form(s.at).Shape == text.Capital && s.at == 0 && len(line) > 0 && s.Form(s.at).IsCommon() && s.Words[s.at].Class != syntax.ProperNoun && s.word(s.at) != "i" {
				piece.Text = s.word(s.at)
			}
		}
		if m.source != previous+1 || len(source) > 0 && source[len(source)-1] < 0 || piece.Token == added || p[m.source].at == 0 {
			if piece.Spaced = piece.Text != ","; len(line) > 0 {
				line.mendArticle(piece.Text)
			}
		}
		if line, source = append(line, piece), append(source, int32(m.source)); m.source >= 0 {
			previous = m.source
		}
	}
	line.capitalize(0)
	if last := line[len(line)-1].Text; last == "," {
		line, source = line[:len(line)-1], source[:len(source)-1]
	}
	if !text.EndsSentence(line[len(line)-2].Text + line[len(line)-1].Text) {
		line, source = append(line, Piece{Text: ".", Token: added}), append(source, -1)
	}
	return line, source
}

// shareSubject reports whether two sentences, in order, have the same named subject.
func (r *Rewriter) shareSubject(a, b int32) bool {
	subject := func(index int32) int32 {
		p := r.plan(index)
		if p.name != nil {
			return r.entityAt(p.name[len(p.name)-1].Token)
		} else if p.Words != nil && p.SubjectOf(p.Root) >= 0 {
			return r.entityAt(p.Sentence.Tokens.Start + p.SubjectOf(p.Root))
		}
		return -1
	}
	if a < 0 || r.corpus.Sentences[a].Document != r.corpus.Sentences[b].Document || r.corpus.Sentences[a].Heading != r.corpus.Sentences[b].Heading {
		return false
	}
	return subject(a) >= 0 && subject(a) == subject(b)
}
