package rewrite

import (
	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

func (s sentence) piece(i int32) Piece {
	return Piece{s.Form(i).Text, s.Sentence.Tokens.Start + i, s.Sentence, !s.Touches(i)}
}

// without appends to line the tokens from start on that are not dropped, and mends each gap.
func (s sentence) without(line Line, start int32, dropped []bool) Line {
	for i := start; i < s.size; {
		// The marks and dropped tokens between two words that stay.
		gap, first, last := text.Span{Start: i, End: i}, int32(-1), int32(-1)
		for ; gap.End < s.size && (dropped[gap.End] || s.isMark(gap.End)); gap.End++ {
			if dropped[gap.End] {
				if last = gap.End; first < 0 {
					first = gap.End
				}
			}
		}
		if first < 0 {
			for ; i <= gap.End && i < s.size; i++ {
				line = append(line, s.piece(i))
			}
			continue
		}
		line, i = s.mend(line, gap, text.Span{Start: first, End: last + 1}, gap.Start > start), gap.End+1
	}
	return line
}

// mend appends what stays of a gap that holds the dropped span, and the word after it.
func (s sentence) mend(line Line, gap, dropped text.Span, isInside bool) Line {
	separatorIn := func(start, end int32) int32 {
		for i := end - 1; i >= start; i-- {
			if s.separates(i) {
				return i
			}
		}
		return -1
	}
	separator, spaced := int32(-1), true
	if isInside && gap.End < s.size {
		separator = s.separatorFor(gap, dropped, separatorIn(gap.Start, dropped.Start), separatorIn(dropped.End, gap.End))
	}
	for i := gap.Start; i <= gap.End && i < s.size; i++ {
		piece := s.piece(i)
		switch {
		case dropped.Start <= i && i < dropped.End, s.separates(i) && i != separator:
			continue
		case i == separator:
			spaced = s.word(i) != "-" || !s.Touches(i+1)
		case i >= dropped.End && gap.End == s.size && len(line) > 0 && line[len(line)-1].Text == "." && piece.Text == ".":
			continue // an abbreviation's stop ends the sentence too
		case i >= dropped.End && gap.End < s.size:
			if i == gap.End && separator < 0 && isInside && s.Words[gap.Start-1].Relation == syntax.Determiner {
				line.mendArticle(piece.Text)
			}
			piece.Spaced, spaced = piece.Spaced || spaced && !s.closes(i), spaced && s.closes(i)
		}
		line = append(line, piece)
	}
	if dropped.End == s.size && text.EndsSentence(s.Sentence.Text) && len(line) > 0 && line[len(line)-1].Text != "." {
		line = append(line, Piece{Text: ".", Token: added})
	}
	return line
}

// closes reports whether token i is a mark that clings to what comes before it.
func (s sentence) closes(i int32) bool { return s.isMark(i) && s.Touches(i) && !s.Touches(i+1) }

// separatorFor returns which of the separators around a dropped span the words beside the gap still need, or -1.
func (s sentence) separatorFor(gap, dropped text.Span, before, after int32) int32 {
	previous, next := gap.Start-1, gap.End
	if previous < 0 || before < 0 && after < 0 {
		return -1
	}
	anchor := dropped.Start
	for anchor >= dropped.Start && anchor < dropped.End {
		anchor = s.Words[anchor].Head
	}
	closes, endsSubject := false, false
	for i := previous; !s.Governs(i, next); i = s.Words[i].Head {
		w := s.Words[i]
		isFronted := i < w.Head && (w.Relation == syntax.AdverbClause || w.Relation == syntax.Oblique || w.Relation == syntax.Clause)
		closes, endsSubject = closes || isFronted || s.isSetOff(i) && w.Relation != syntax.Conjunct, w.Relation.IsSubject()
	}
	switch {
	case after < 0 && anchor >= next:
		return before
	case after < 0:
		return -1
	case closes, before < 0 && anchor <= previous && !endsSubject:
		return after
	}
	for s.Words[next].Head >= 0 && !s.Governs(s.Words[next].Head, previous) {
		next = s.Words[next].Head
	}
	w := s.Words[next]
	if w.Head < 0 || w.Head > next || s.Governs(next, previous) {
		return -1
	}
	switch w.Relation {
	case syntax.Apposition, syntax.Aside, syntax.NounClause, syntax.RelativeClause, syntax.NounModifier:
		if s.word(gap.End) != "that" {
			return after
		}
	case syntax.Conjunct:
		if s.Child(next, syntax.Conjunction) < 0 || s.SubjectOf(next) >= 0 {
			return after
		}
	case syntax.AdverbClause, syntax.Oblique:
		if s.Words[gap.End].Class == syntax.Participle || s.separates(w.Subtree.End) {
			return after
		}
	}
	return -1
}
