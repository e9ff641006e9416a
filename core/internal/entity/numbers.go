package entity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// cues are the words that say what the number after them is.
var cues = func() map[string]Type {
	table := map[string]Type{}
	for t, words := range map[Type]string{
		Phone:   "phone telephone tel mobile mob cell fax call ring dial whatsapp sms hotline ext extension ph",
		Card:    "card visa mastercard amex",
		Account: `account acct a/c iban routing sort swift bic aba wallet`,
		ID: `id no nos number num nr ref reference case passport patient licence license ssn nhs nino mrn policy claim
			member membership employee student customer client badge serial vin plate registration docket application invoice
			tracking ticket booking confirmation tax vat ein tin uid userid username medicare insurance order`,
	} {
		for word := range text.NewSet(words) {
			table[word] = t
		}
	}
	return table
}()

var fillers = text.NewSet("is was me us him her on at my code ending in with the")

// cue returns the type that the last few words announce. "Account number" is
// an account, so a plain ID gives way to a word further back.
func (f *finder) cue() (t Type, found bool) {
	for _, word := range f.recent {
		word = strings.ToLower(word[max(0, len(word)-24):])
		word = word[strings.LastIndexAny(word, "_-.")+1:]
		if kind, ok := cues[word]; ok && kind != ID {
			return kind, true
		} else if ok {
			found = true
		} else if !fillers[word] {
			break
		}
	}
	return ID, found
}

// numbered returns the end of the identifier that starts with the word from
// start to end, which holds a digit, or 0.
func (f *finder) numbered(start, end int) int {
	word := f.source[start:end]
	if n := ibanLength(f.source[start:]); n > 0 {
		return f.add(start, start+n, Account, false)
	}
	cue, cued := f.cue()
	if g := f.groups(start); g.end >= end {
		if t, guessed, ok := g.classify(cue, cued); ok {
			return f.add(g.start, g.end, t, guessed)
		}
	}
	// A label such as "tel." may be stuck to its number.
	if k := strings.IndexAny(word, digits); k > 1 && k < 12 && cues[strings.ToLower(strings.TrimRightFunc(word[:k], isMark))] == Phone {
		f.recent[0] = "tel"
		return f.numbered(start+k, end)
	}
	count, letters := countDigits(word), strings.ContainsFunc(word, unicode.IsLetter)
	if prefix := f.recent[0]; len(prefix) == 2 && isDigits(word) && nationalInsurance().MatchString(f.source[max(0, start-3):min(len(f.source), start+12)]) {
		return f.add(start-3, start+10, ID, false)
	}
	switch isYear := isYear(word) && f.joint == 0; {
	case cued && (count >= 3 && !isYear || count > 0 && letters && len(word) >= 5) && !isMeasure(word):
		return f.add(start, end, cue, !letters && count < 5)
	case start > 0 && f.source[start-1] == '#' && count >= 3,
		letters && (count >= 5 || count >= 3 && len(word) >= 7 && !strings.ContainsFunc(word, unicode.IsLower)) && !isMeasure(word),
		!letters && count >= 6 && strings.Contains(word, "/"):
		return f.add(start, end, ID, true)
	}
	return 0
}

var (
	nationalInsurance = lazyRegexp(`^[A-Z]{2} \d\d \d\d \d\d [A-D]`)
	measure           = lazyRegexp(`^[\d.]+(?:-?[a-zµ]+(?:[-/][a-z]+)*|e[-+]?\d+|x\d+)$`)
)

// isMeasure matches "12000km", "266-foot" and "1.5e-10".
func isMeasure(word string) bool { return len(word) < 40 && measure().MatchString(word) }

func countDigits(s string) (n int) {
	for i := range len(s) {
		if s[i] >= '0' && s[i] <= '9' {
			n++
		}
	}
	return n
}

// groups is a number written in groups, such as "+44 (0)20 7946-0018".
type groups struct {
	start, end int
	digits     string
	sizes      []int
	joints     string // the first byte of each
	plus       bool
	extension  bool
}

// maxDigits is more than any identifier has, and bounds a look ahead.
const maxDigits = 24

func (f *finder) groups(start int) groups {
	g := groups{start: start, end: start}
	for _, opener := range []byte("+(+") {
		if g.start > 0 && f.source[g.start-1] == opener && (opener == '+' || strings.Contains(f.source[start:min(len(f.source), start+6)], ")")) {
			g.start, g.plus = g.start-1, g.plus || opener == '+'
		}
	}
	for at := start; len(g.digits) < maxDigits; {
		end := f.run(at, func(r rune) bool { return r >= '0' && r <= '9' })
		rest := f.source[end:min(len(f.source), end+16)]
		next, _ := utf8.DecodeRuneInString(rest)
		extension := phoneExtension().FindString(rest)
		if end == at || extension == "" && (unicode.IsLetter(next) && next < 0x2e80 || next == ':' && countDigits(rest[:min(2, len(rest))]) > 0) {
			break
		}
		if at > start {
			g.joints += f.source[g.end : g.end+1]
		}
		g.digits, g.sizes, g.end = g.digits+f.source[at:end], append(g.sizes, end-at), end
		if extension != "" {
			g.end, g.extension = end+len(extension), true
			break
		}
		joint := groupJoint().FindString(rest)
		// A whole number ends at a space: another may follow it.
		if joint == "" || strings.TrimSpace(joint) == "" && g.isWhole() {
			break
		}
		at = end + len(joint)
	}
	return g
}

var (
	phoneExtension = lazyRegexp(`^ ?(?:x|ext\.? ?)\d{1,5}\b`)
	groupJoint     = lazyRegexp(`^(?:\)[ \x{a0}-]?|[ \x{a0}]?\(|\r?\n| ?[-‐‑–]\s?|[. \x{a0}\x{202f}])`)
)

func (g groups) isWhole() bool {
	n := len(g.digits)
	return n >= 15 && luhn(g.digits) || n >= 9 && g.sizes[len(g.sizes)-1] >= 4 && strings.Trim(g.joints, "-.)") == "" && !g.plus
}

func (g groups) classify(cue Type, cued bool) (t Type, guessed, ok bool) {
	n, parts := len(g.digits), len(g.sizes)
	shape := func(sizes ...int) bool {
		return parts == len(sizes) && g.sizes[0] == sizes[0] && g.sizes[1] == sizes[1] && g.sizes[parts-1] == sizes[parts-1]
	}
	switch decimal := strings.Count(g.joints, ".") > 0 && strings.Count(g.joints, ".") <= strings.Count(g.joints, " ")+1 && !g.plus; {
	case decimal && !(cued && cue == Phone && n >= 7):
		return 0, false, false
	case n >= 13 && n <= 19 && !g.plus && luhn(g.digits) && (!cued || cue == Card || cue == ID):
		return Card, false, true
	case shape(3, 2, 4) && g.joints == "--":
		return ID, false, true // a US social security number
	case g.plus && n >= 7, g.extension && n >= 7:
		return Phone, false, true
	case cued && (n >= 5 || n == 4 && cue != ID && cue != Phone):
		return cue, n < 7 || shape(4, 2, 2), true
	case parts == 4 && n == 16 && g.sizes[0] == 4:
		return Card, true, true // mistyped, or made up
	case parts == 1 && (n == 10 || n == 11):
		return Phone, true, true
	case n > 15 && !strings.Contains(g.joints, "\n") && (parts <= 5 || !strings.Contains(g.joints, " ")), parts == 1 && n >= 9:
		return ID, true, true
	}
	return Phone, true, parts > 1 && n <= 15 && (n >= 8 && n >= 2*parts || shape(3, 4) && g.joints != "\n")
}

// luhn is the checksum of payment cards.
func luhn(number string) bool {
	sum := 0
	for i := range len(number) {
		d := int(number[len(number)-1-i]-'0') << (i % 2)
		sum += d/10 + d%10
	}
	return sum%10 == 0
}

// ibanLength returns the bytes of the IBAN that opens s, spaced or not, or 0.
func ibanLength(s string) (length int) {
	if len(s) < 15 || countDigits(s[:2]) > 0 || !isDigits(s[2:4]) {
		return 0
	}
	// The check is that the number, with its first four characters moved to the end, is 1 modulo 97.
	extend := func(remainder int, c byte) int {
		if c <= '9' {
			return (remainder*10 + int(c-'0')) % 97
		}
		return (remainder*100 + int(c|0x20-'a') + 10) % 97
	}
	isAlphanumeric := func(i int) bool { return i < len(s) && s[i] < utf8.RuneSelf && text.IsAlphanumeric(rune(s[i])) }
	for i, count, remainder := 4, 4, 0; count < 34 && i < len(s); i++ {
		if !isAlphanumeric(i) {
			if count%4 != 0 || !strings.ContainsAny(s[i:i+1], " -\r\n") || i > 50 {
				break
			}
			continue
		}
		if count, remainder = count+1, extend(remainder, s[i]); count >= 15 && !isAlphanumeric(i+1) && length == 0 {
			if extend(extend(extend(extend(remainder, s[0]), s[1]), s[2]), s[3]) == 1 {
				length = i + 1
			}
		}
	}
	return length
}
