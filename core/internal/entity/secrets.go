package entity

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// lazyRegexp compiles on first use, so that summaries do not wait for it.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// keyBlock takes a PEM block, to its end line or else to the end of its base64.
func (f *finder) keyBlock(start int) int {
	if !strings.HasPrefix(f.source[start:], "-----BEGIN ") {
		return start
	}
	if f.pemEnd <= start {
		if f.pemEnd = len(f.source); strings.Contains(f.source[start:], "-----END ") {
			f.pemEnd = start + strings.Index(f.source[start:], "-----END ")
		}
	}
	if f.pemEnd < len(f.source) {
		end := f.run(f.pemEnd+len("-----END "), func(r rune) bool { return r == ' ' || unicode.IsUpper(r) })
		return f.add(start, f.run(end, func(r rune) bool { return r == '-' }), Secret, false)
	}
	return start // its lines are then judged one by one
}

var secretPrefix = lazyRegexp(`^(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|A[KS]IA|AIza|ya29\.|eyJ|hf_|npm_|pypi-|whsec_|SG\.)[\w./+-]{12}`)

// isSecret matches the keys of well-known services, and anything that looks random.
func isSecret(word string) bool {
	if len(word) < 16 {
		return false
	}
	if secretPrefix().MatchString(word[:min(len(word), 40)]) && strings.ContainsFunc(word, func(r rune) bool { return unicode.IsDigit(r) || unicode.IsUpper(r) }) {
		return true
	}
	// Random text changes between digits, capitals and small letters far more
	// often than names in code do.
	changes, previous, kinds := 0, 0, 0
	for _, r := range word {
		kind := 0
		switch {
		case r >= '0' && r <= '9':
			kind = 1
		case r >= 'A' && r <= 'Z':
			kind = 2
		case r >= 'a' && r <= 'z':
			kind = 4
		case !strings.ContainsRune("+/_-.", r):
			return false
		}
		if kind != previous && previous != 0 && kind != 0 && !(previous == 2 && kind == 4) {
			changes++
		}
		previous, kinds = kind, kinds|kind
	}
	isHex := len(word) >= 32 && strings.Trim(strings.TrimPrefix(word, "0x"), hexDigits) == "" && kinds > 1
	return isHex || len(word) >= 20 && (kinds == 7 && countDigits(word) > 1 && changes*4 >= len(word) || kinds&4 != 0 && changes*3 >= len(word))
}

// isLabelledSecret matches the value of "password: hunter2", "API_KEY=x" and
// "the PIN is 4821".
func (f *finder) isLabelledSecret(start int, word string) bool {
	label, assigned := f.recent[0], f.joint != 0
	if !assigned && (label == "is" || label == "was" || label == "to") {
		label = f.recent[1]
	}
	if len(label) < 3 || len(label) > 60 {
		return false
	}
	label = strings.ToLower(label)
	last := label[strings.LastIndexAny(label, "_-.?&")+1:]
	isPassword := strings.HasSuffix(last, "password") || passwords[last]
	isKey := last == "key" && (len(label) > 3 || keyKinds[strings.ToLower(f.recent[1])] || keyKinds[strings.ToLower(f.recent[2])])
	if !isPassword && !isKey && !tokens[last] && !strings.HasSuffix(last, "token") && !strings.HasSuffix(last, "secret") {
		return false
	}
	if assigned && (isPassword || f.joint == '=' || last != label) {
		return !strings.Contains(f.source[max(0, start-3):start], "\n") && !placeholders[strings.ToLower(word)]
	}
	unlikeAWord := strings.ContainsAny(word, digits+"!$%&#@") || innerShape(word) != 0
	before, _ := utf8.DecodeLastRuneInString(f.source[:start])
	quoted := strings.ContainsRune("\"'`“‘", before)
	return (unlikeAWord || quoted && isPassword) && (len(word) >= 6 || isPassword && len(word) >= 3)
}

// secret takes a labelled value: to its closing quotation mark, or else to the next space.
func (f *finder) secret(start int) int {
	if f.source[start] == '\'' {
		start++
	}
	rest := f.source[start:min(len(f.source), start+200)]
	if quote := f.source[max(0, start-1)]; strings.IndexByte("\"'`", quote) >= 0 {
		if n := strings.IndexAny(rest, string(quote)+"\n"); n > 0 && rest[n] == quote {
			f.recent = [4]string{}
			return f.add(start, start+n, Secret, false)
		}
	}
	value := f.source[start:f.run(start, func(r rune) bool { return !unicode.IsSpace(r) })]
	f.recent = [4]string{}
	return f.add(start, start+max(1, len(strings.TrimRight(value, ".,;)\"”’"))), Secret, false)
}

var (
	passwords    = text.NewSet("pass passwd pwd pw passphrase passcode pin cvv cvc otp")
	tokens       = text.NewSet("apikey bearer credential credentials auth")
	keyKinds     = text.NewSet("api access secret private license licence product recovery")
	placeholders = text.NewSet("null nil none true false string str the a an")
)
