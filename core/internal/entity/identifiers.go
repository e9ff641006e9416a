package entity

import (
	"net/netip"
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// Identifier is a mention of a pattern type.
type Identifier struct {
	Span text.Span // bytes
	Type Type
	// Guessed is set where only a loose shape speaks for it, with no checksum,
	// syntax or label. A date or an amount in the same place is the better reading.
	Guessed bool
}

// finder reads a text atom by atom. An atom is a run of characters between
// spaces, brackets, quotation marks and commas.
type finder struct {
	source string
	found  []Identifier
	recent [4]string // the words before, the nearest first
	joint  byte      // ':' or '=' if one follows the nearest word
	pemEnd int       // where a search for the end of a key block last stopped
	pace   *text.Pace
}

// Identifiers returns the identifiers in source, in order, in linear time.
func Identifiers(source string, tick text.Tick) ([]Identifier, error) {
	f := finder{source: source}
	err := text.Paced(tick, func(pace *text.Pace) {
		f.pace, pace.Total = pace, len(source)
		for i := 0; i < len(source); pace.Done = i {
			if end := f.run(i, isAtomic); end > i {
				i = f.atom(i, end)
			} else {
				_, size := utf8.DecodeRuneInString(source[i:])
				i += size
			}
		}
	})
	return f.found, err
}

func isAtomic(r rune) bool {
	if r < utf8.RuneSelf {
		return text.IsAlphanumeric(r) || r > ' ' && !strings.ContainsRune("<>\"()[]{},;|*`", r)
	}
	return unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Cf) && r < 0x2e80 || r == '’' || r >= '‐' && r <= '–'
}

// run returns the end of the run of runes at i that match.
func (f *finder) run(i int, match func(rune) bool) int {
	for n, r := range f.source[i:] {
		if f.pace.Step(1); !match(r) {
			return i + n
		}
	}
	return len(f.source)
}

func (f *finder) add(start, end int, t Type, guessed bool) int {
	if n := len(f.found); n > 0 {
		start = max(start, int(f.found[n-1].Span.End))
	}
	if start < end {
		f.found = append(f.found, Identifier{text.Span{Start: int32(start), End: int32(end)}, t, guessed})
	}
	f.joint = 0
	return end
}

// atom reads the atom from start to end, and returns where to go on.
func (f *finder) atom(start, end int) int {
	if next := f.keyBlock(start); next > start {
		return next
	}
	if address := strings.TrimRight(f.source[start:end], "."); isNetworkAddress(address) {
		return f.add(start, start+len(address), IP, false)
	}
	// Otherwise colons and equals signs part labels from values.
	for start < end {
		stop, joint := end, byte(0)
		if k := strings.IndexAny(f.source[start:end], ":="); k >= 0 {
			stop, joint = start+k, f.source[start+k]
		}
		next := f.values(start, stop)
		if next > start && next >= stop {
			start = next
			continue
		}
		start = next
		if word := strings.TrimFunc(f.source[start:stop], isMark); word != "" {
			copy(f.recent[1:], f.recent[:])
			f.recent[0], f.joint = word, 0
		}
		if start = stop; joint != 0 {
			start, f.joint = stop+1, joint
		}
	}
	return start
}

// maxLook is how far, in bytes, values looks first for an identifier that follows another.
const maxLook = 1024

// values takes the identifiers that follow each other from start, up to one
// that reaches end, and returns where they stop.
func (f *finder) values(start, end int) int {
	for look := end; ; look = min(end, start+maxLook) {
		f.pace.Step(1 + (look-start)/16)
		next := f.value(start, look)
		if next == start && look < end {
			next = f.value(start, end)
		}
		if next == start || next >= end {
			return next
		}
		start = next
	}
}

func isMark(r rune) bool { return !text.IsAlphanumeric(r) }

// value returns the end of the identifier that starts from start to end, or start.
func (f *finder) value(start, end int) int {
	from := end - len(strings.TrimLeftFunc(f.source[start:end], isMark))
	word := strings.TrimRightFunc(f.source[from:end], isMark)
	if word == "" {
		return start
	}
	to := from + len(word)
	switch {
	case strings.HasPrefix(f.source[end:], "://"):
		return f.url(from + strings.LastIndexFunc(word, func(r rune) bool { return isMark(r) && r != '+' }) + 1)
	case f.isLabelledSecret(from, word):
		return f.secret(start)
	case strings.Contains(word, "@"):
		if !isEmail(word) {
			return start
		}
		return f.add(from, to, Email, false)
	case from > start && f.source[from-1] == '@' && len(word) > 2 && !isDigits(word) && !isDomain(word):
		return f.add(from, from+len(strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")), ID, true) // a handle
	}
	if next := f.spelledEmail(from, to); next > to {
		return next
	}
	if host, _, _ := strings.Cut(word, "/"); isNetworkAddress(host) {
		return f.add(from, from+len(host), IP, false)
	} else if isDomain(host) {
		return f.url(from)
	}
	if isSecret(word) {
		return f.add(from, f.run(to, func(r rune) bool { return strings.ContainsRune("=+/_-", r) }), Secret, false)
	}
	if strings.ContainsAny(word, digits) {
		return max(start, f.numbered(from, to))
	}
	return start
}

// url takes the address at start, without the punctuation that follows it.
func (f *finder) url(start int) int {
	end, depth := start, 0
	for i, r := range f.source[start:] {
		if r == '(' || r == '[' {
			depth++
		} else if r == ')' || r == ']' {
			depth--
		}
		if f.pace.Step(1); depth < 0 || !isAtomic(r) && !strings.ContainsRune("()[],;", r) {
			break
		}
		if !strings.ContainsRune(".,;:!?'’_(", r) {
			end = start + i + utf8.RuneLen(r)
		}
	}
	return f.add(start, end, URL, false)
}

func isEmail(word string) bool {
	host := word[strings.LastIndexByte(word, '@')+1:]
	return unicode.IsLetter([]rune(host[:min(len(host), 4)])[0]) || strings.Contains(host, ".") && !strings.ContainsAny(host[len(host)-1:], digits)
}

// spelledEmail matches "ines [at] example [dot] org" from its first word.
func (f *finder) spelledEmail(start, end int) int {
	rest := f.source[end:min(len(f.source), end+120)]
	if !strings.ContainsAny(rest[:min(len(rest), 3)], "[({@") && !strings.HasPrefix(rest, " at ") {
		return end
	}
	if match := spelledHost().FindString(rest); match != "" {
		return f.add(start, end+len(match), Email, false)
	}
	return end
}

var spelledHost = lazyRegexp(`(?i)^(?:(?: ?[\[({]at[\])}] ?| @ )[\w-]+(?:(?:\.| ?[\[({]dot[\])}] ?| dot )[\w-]+)+| at [\w-]+(?: dot [\w-]+)+)`)

// isDomain knows a bare host name by its ending, leaving out the endings that
// files have too, such as ".md" and ".py".
func isDomain(host string) bool {
	dot := strings.LastIndexByte(host, '.')
	if dot < 2 || len(host) > 253 || strings.Contains(host, "..") {
		return false
	}
	ending := host[dot+1:]
	if strings.ToUpper(host) == host {
		ending = strings.ToLower(ending)
	}
	return topLevel[ending] || strings.HasPrefix(strings.ToLower(host), "www.")
}

var topLevel = text.NewSet(`com org net edu gov mil int info biz io co ai app dev me tv xyz online site tech cloud shop blog
	internal local corp lan onion example uk us ca au nz ie de fr es it nl be ch at se no dk fi pt br mx ar cl ru ua tr in cn
	jp kr sg hk za ng ke eu cz hu ro gr il ly`)

// isNetworkAddress matches IP addresses, with a port or without, and MAC addresses.
func isNetworkAddress(s string) bool {
	if len(s) < 7 || len(s) > 60 || strings.Count(s, ".") != 3 && strings.Count(s, ":") < 2 {
		return false
	}
	_, notAddress := netip.ParseAddr(s)
	_, notPort := netip.ParseAddrPort(s)
	_, notPrefix := netip.ParsePrefix(s)
	isMAC := len(s) == 17 && strings.Count(s, ":") == 5 && strings.Trim(s, hexDigits+":") == ""
	return (notAddress == nil || notPort == nil || notPrefix == nil || isMAC) && strings.ContainsAny(s, digits)
}

const digits, hexDigits = "0123456789", "0123456789abcdefABCDEF"
