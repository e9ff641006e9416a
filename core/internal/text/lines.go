package text

import (
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// line is one line of the source without its indent, quotation marks (">") and
// trailing whitespace.
type line struct {
	Span
	indent int32 // columns
	quotes int32
}

func (l line) in(source string) string { return source[l.Start:l.End] }

// splitLines returns the lines of source, whichever way they end, and the
// least indent of any line that is not blank.
func splitLines(source string, pace *Pace) (lines []line, margin int32) {
	margin = math.MaxInt32 - 4
	lines = make([]line, 0, strings.Count(source, "\n")+1)
	for start := 0; start < len(source); {
		end, next := lineEnd(source, start)
		pace.Step(1 + (end-start)/16)
		l := trimLine(source, start, end, pace)
		if l.Len() > 0 {
			margin = min(margin, l.indent)
		}
		lines, start = append(lines, l), next
	}
	return lines, margin
}

// lineEnd returns where the line at start ends and where the next one begins.
func lineEnd(source string, start int) (end, next int) {
	for i := start; i < len(source); i++ {
		switch c := source[i]; {
		case c > '\r' && c != 0xe2:
		case c == '\r' && strings.HasPrefix(source[i:], "\r\n"):
			return i, i + 2
		case c == '\n', c == '\r', c == '\v', c == '\f':
			return i, i + 1
		case strings.HasPrefix(source[i:], "\u2028"), strings.HasPrefix(source[i:], "\u2029"):
			return i, i + 3
		}
	}
	return len(source), len(source)
}

func trimLine(source string, start, end int, pace *Pace) (l line) {
	for ; start < end; pace.Step(1) {
		r, size := utf8.DecodeRuneInString(source[start:end])
		if n := colourLength(source[start:end]); n > 0 {
			size = n
		} else if r == '>' && (start+1 == end || !isDigit(source[start+1])) {
			l.quotes, l.indent = l.quotes+1, 0
		} else if r == '\t' {
			l.indent += 4
		} else if !isSpace(r) {
			break
		} else if r != '\ufeff' {
			l.indent++
		}
		start += size
	}
	text := strings.TrimRightFunc(source[start:end], isSpace)
	if i := strings.LastIndexByte(text, 0x1b); i >= 0 && colourLength(text[i:]) == len(text)-i {
		text = strings.TrimRightFunc(text[:i], isSpace)
	}
	l.Span = Span{int32(start), int32(start + len(text))}
	return l
}

// listMarker returns the length of the bullet or number that opens text, with
// the space and the checkbox after it, or 0.
func listMarker(text string) int {
	r, size := utf8.DecodeRuneInString(text)
	if r >= '0' && r <= '9' {
		size = len(text) - len(strings.TrimLeft(text, "0123456789")) + 1
		if size > 4 || size > len(text) || text[size-1] != '.' && text[size-1] != ')' {
			return 0
		}
	} else if r >= 'a' && r < 'v' && len(text) > 3 && (text[1] == '.' || text[1] == ')') && unicode.IsUpper(rune(text[3])) {
		size = 2
	} else if !strings.ContainsRune("-*+•◦▪‣●·", r) {
		return 0
	}
	rest := strings.TrimLeftFunc(text[size:], isSpace)
	if len(rest) == len(text)-size {
		return 0
	}
	for _, box := range []string{"[ ] ", "[x] ", "[X] "} {
		rest = strings.TrimPrefix(rest, box)
	}
	return len(text) - len(rest)
}

// paragraphs cuts a run of text lines into paragraphs and list items, telling
// the line breaks that the writer meant from those that wrapping made. With
// keepNames, it errs on the side of a name that may be wrapped.
func paragraphs(source string, run []line, keepNames bool, pace *Pace) iter.Seq[block] {
	return func(yield func(block) bool) {
		if len(run) == 0 {
			return
		}
		width, labels := 0, 0
		for _, l := range run {
			pace.Step(1 + l.Len()/16)
			if text := l.in(source); len(run) > 1 && strings.Contains(text, " ") {
				width = max(width, utf8.RuneCountInString(text))
				if label(text) != "" {
					labels++
				}
			}
		}
		dialogue := labels > 1 && label(run[0].in(source)) != ""
		first, marker, inList := 0, 0, false
		for i := 1; i <= len(run); i++ {
			if pace.Step(1); i == first+1 {
				marker = listMarker(run[first].in(source))
			}
			inList = inList || marker > 0
			if i < len(run) {
				above, below := run[i-1].in(source), run[i].in(source)
				if !(opensItem(source, run[i:], above, inList) || dialogue && label(below) != "" ||
					meantBreak(above, below, width) && !(keepNames && splitsName(above, below))) {
					continue
				}
			}
			b := block{lines: run[first:i], item: marker > 0}
			// A lone "2. Methods" is a numbered heading, not a list of one.
			if len(run) == 1 && isNumberedHeading(b.firstLine(source)) {
				b.item = false
			}
			if !yield(b) {
				return
			}
			first = i
		}
	}
}

// verbatimBlocks returns the paragraphs of source with nothing left out.
func verbatimBlocks(source string, pace *Pace) (blocks []block) {
	lines, _ := splitLines(source, pace)
	for first, i := 0, 0; i <= len(lines); i++ {
		if i == len(lines) || lines[i].Len() == 0 {
			for b := range paragraphs(source, lines[first:i], true, pace) {
				b.verbatim = true
				blocks = appendBlock(blocks, b)
			}
			first = i + 1
		}
	}
	return blocks
}

// opensItem reports whether rest[0] is a list item, and not a dash or a number
// that wrapping happened to put first on its line.
func opensItem(source string, rest []line, above string, inList bool) bool {
	text := rest[0].in(source)
	if listMarker(text) == 0 {
		return false
	}
	if inList || strings.HasSuffix(above, ":") {
		return true
	}
	if isDigit(text[0]) && (text[0] != '1' || isDigit(text[1])) {
		return false
	}
	return EndsSentence(above) || len(rest) > 1 && listMarker(rest[1].in(source)) > 0
}

// Nobody wraps text outside these widths, in characters.
const minWrap, maxWrap = 28, 160

// meantBreak reports whether the writer ended the line above, in a run whose
// longest line is width characters.
func meantBreak(above, below string, width int) bool {
	next := firstRune(strings.TrimLeft(below, openers+"*_"))
	if unicode.IsLower(next) || strings.HasSuffix(above, ",") && len(above) > minWrap {
		return false
	}
	if joiners[above[strings.LastIndexByte(above, ' ')+1:]] {
		return false
	}
	if width < minWrap || width > maxWrap {
		return !isIdeograph(next) || width > maxWrap
	}
	// Wrapping would have kept the next word on this line. The slack allows for
	// proportional fonts and for wrapping by hand.
	return utf8.RuneCountInString(above)+1+utf8.RuneCountInString(firstWord(below)) < width*2/3
}

// splitsName matches the break in "ask Priya" and "Osterholt about it".
func splitsName(above, below string) bool {
	rest, last, _ := strings.CutLast(above, " ")
	before := rest[strings.LastIndexByte(rest, ' ')+1:]
	first, after, _ := strings.Cut(below, " ")
	return unicode.IsUpper(firstRune(last)) && unicode.IsLetter(lastRune(last)) &&
		(unicode.IsLower(firstRune(before)) || leadIns[strings.ToLower(strings.TrimSuffix(before, "."))]) &&
		unicode.IsUpper(firstRune(first)) && !starters[strings.ToLower(first)] && !strings.HasSuffix(first, ":") &&
		(unicode.IsLower(firstRune(after)) || strings.ContainsRune(".,", lastRune(first)))
}

// joiners are words that do not end a line by choice.
var joiners = NewSet("a an the of and or but to in on at by for from with as that than is was are were Mr. Mrs. Ms. Dr.")
