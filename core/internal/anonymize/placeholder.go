package anonymize

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/entity"
	"pith/core/internal/text"
)

// label is what a placeholder says.
type label struct {
	kind   entity.Type
	number int
}

// maxNumber is the largest that is read as a placeholder's.
const maxNumber = 999_999_999

func (l label) String() string { return "[" + l.kind.String() + "_" + strconv.Itoa(l.number) + "]" }

func parseLabel(placeholder string) (label, bool) {
	for _, l := range labels(placeholder) {
		return l, l.String() == placeholder
	}
	return label{}, false
}

// labels yields the placeholders in s, as editors and chatbots leave them: in
// any case, and as "[Person_1]", "[Person 1]", "\[Person\_1\]" or "Person_1".
func labels(s string) iter.Seq2[text.Span, label] {
	return func(yield func(text.Span, label) bool) {
		for at := 0; ; {
			n := strings.IndexAny(s[at:], "0123456789")
			if n < 0 {
				return
			}
			digits := at + n
			at = len(s) - len(strings.TrimLeft(s[digits:], "0123456789"))
			if span, l, ok := labelAt(s, digits, at); ok && !yield(span, l) {
				return
			}
		}
	}
}

// labelAt reads the placeholder whose number lies from digits to end.
func labelAt(s string, digits, end int) (span text.Span, l label, ok bool) {
	if !strings.ContainsFunc(s[max(0, digits-3):digits], unicode.IsLetter) { // as in a table of numbers
		return span, l, false
	}
	before := s[max(0, digits-24):digits]
	word, joint := before, ""
	for _, joint = range []string{`\_`, "_", " ", "-", ""} {
		if word, ok = strings.CutSuffix(before, joint); ok {
			break
		}
	}
	lead := strings.TrimRightFunc(word, text.IsAlphanumeric)
	l.kind, ok = entity.ParseType(word[len(lead):])
	if !ok || s[digits] == '0' {
		return span, l, false
	}
	if l.number, _ = strconv.Atoi(s[digits:end]); l.number > maxNumber { // as is one that overflows
		return span, l, false
	}
	start := digits - len(before) + len(lead)
	for _, brackets := range [][2]string{{`\[`, `\]`}, {"[", "]"}} {
		if strings.HasSuffix(lead, brackets[0]) && strings.HasPrefix(s[end:], brackets[1]) {
			return text.Span{Start: int32(start - len(brackets[0])), End: int32(end + len(brackets[1]))}, l, true
		}
	}
	next, _ := utf8.DecodeRuneInString(s[end:])
	inWord := text.IsAlphanumeric(next) || (next == '_') != strings.HasSuffix(lead, "_") // _Person_1_ is emphasis
	return text.Span{Start: int32(start), End: int32(end)}, l, strings.HasSuffix(joint, "_") && !inWord
}
