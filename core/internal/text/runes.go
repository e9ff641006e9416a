package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Punctuation by the part it plays around a sentence.
const (
	stops     = ".!?…"
	wideStops = "。！？｡।॥؟۔።։" // these end a sentence whatever follows
	closers   = "\"')]}”’»“‘›」』）】》"
	openers   = "\"'([{“‘«„‚‹`¿¡"
)

// isSpace counts control characters and the byte order mark as whitespace, so
// that no extract can carry an escape sequence to a terminal.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7f
	}
	return r <= 0xa0 || r == '\ufeff' || unicode.IsSpace(r)
}

// colourLength returns the length of the terminal colour code that opens s, or 0.
func colourLength(s string) int {
	if code, ok := strings.CutPrefix(s, "\x1b["); ok {
		if rest := strings.TrimLeft(code[:min(len(code), 24)], "0123456789;"); strings.HasPrefix(rest, "m") {
			return 3 + min(len(code), 24) - len(rest)
		}
	}
	return 0
}

// Compare orders texts by their letters and digits, so that how each was saved
// makes no difference, and only then by their bytes.
func Compare(a, b string) int {
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case !isLetter(a[i]) && !isDigit(a[i]):
			i++
		case !isLetter(b[j]) && !isDigit(b[j]):
			j++
		case a[i]|0x20 != b[j]|0x20:
			return int(a[i]|0x20) - int(b[j]|0x20)
		default:
			i, j = i+1, j+1
		}
	}
	return strings.Compare(a, b)
}

// IsBlank reports whether s is all whitespace.
func IsBlank(s string) bool { return strings.TrimLeftFunc(s, isSpace) == "" }

// IsAlphanumeric reports whether r is a letter or a number in any script.
func IsAlphanumeric(r rune) bool {
	if r < utf8.RuneSelf {
		return isLetter(byte(r)) || isDigit(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return b >= '0' && b <= '9' }

// isIdeograph reports whether r belongs to a script written without spaces, in
// which each character stands in for a word.
func isIdeograph(r rune) bool {
	return r >= 0x2e80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// firstWord returns s up to its first space.
func firstWord(s string) string {
	word, _, _ := strings.Cut(s, " ")
	return word
}

// EndsSentence reports whether s ends in a stop, perhaps inside quotation
// marks, brackets or emphasis.
func EndsSentence(s string) bool {
	return strings.ContainsRune(stops+wideStops, lastRune(strings.TrimRight(s, closers+"*_ ")))
}

// Set is a set of words.
type Set map[string]bool

// NewSet returns the set of the whitespace-separated words.
func NewSet(words string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
