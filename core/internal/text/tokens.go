package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v3/tokenize"
)

// tokenizer appends tokens to a corpus. It works out each distinct run of
// characters between spaces once.
type tokenizer struct {
	corpus  *Corpus
	lexicon *Lexicon
	chunks  map[string]Span // into pieces
	pieces  []Token         // spans within their chunk
	forms   map[string]int32
	stems   map[string]int32
	pace    *Pace
}

func newTokenizer(corpus *Corpus, lexicon *Lexicon, pace *Pace) *tokenizer {
	n := min(pace.Total/10, 4096)
	corpus.Forms, corpus.Stems = make([]Form, 0, n), make([]string, 0, n)
	return &tokenizer{corpus: corpus, lexicon: lexicon, chunks: map[string]Span{}, forms: make(map[string]int32, n), stems: make(map[string]int32, n), pace: pace}
}

// add appends the tokens of a sentence and returns their indices. origin gives
// each byte's offset in the source, and is nil for text from elsewhere.
func (t *tokenizer) add(text string, origin []int32) Span {
	c := t.corpus
	first := len(c.Tokens)
	emit := func(start, end, form int32) {
		token := Token{Form: form}
		if origin != nil {
			token.Span = Span{origin[start], origin[end-1] + 1}
		}
		c.Tokens = append(c.Tokens, token)
	}
	for start := int32(0); int(start) < len(text); {
		letters := start
		for int(letters) < len(text) && isLetter(text[letters]) {
			letters++
		}
		end := letters
		for int(end) < len(text) && text[end] != ' ' {
			end++
		}
		if letters > start && (end == letters || end == letters+1 && !isDigit(text[letters])) {
			if emit(start, letters, t.form(text[start:letters])); end > letters {
				emit(letters, end, t.form(text[letters:end]))
			}
		} else {
			for _, piece := range t.split(text[start:end]) {
				emit(start+piece.Span.Start, start+piece.Span.End, piece.Form)
			}
		}
		start = end + 1
	}
	return Span{int32(first), int32(len(c.Tokens))}
}

// split returns the tokens of a chunk that is more than a plain word and one mark.
func (t *tokenizer) split(chunk string) []Token {
	known, ok := t.chunks[chunk]
	if !ok {
		known.Start = int32(len(t.pieces))
		for start := 0; start < len(chunk); {
			start = t.cut(chunk, start)
		}
		known.End = int32(len(t.pieces))
		t.chunks[chunk] = known
	}
	return t.pieces[known.Start:known.End]
}

// cut takes the word or the run of one punctuation mark at start, and returns
// its end. Hyphens and slashes divide words, since a summary may use either half.
func (t *tokenizer) cut(chunk string, start int) int {
	first, size := utf8.DecodeRuneInString(chunk[start:])
	end := start + size
	switch {
	case isIdeograph(first):
	case IsAlphanumeric(first), isApostrophe(first) && isClitic(chunk[end:]):
		end += wordLength(chunk[end:], first)
	default:
		end = len(chunk) - len(strings.TrimLeft(chunk[start:], chunk[start:end]))
	}
	keep := func(from, to int) {
		t.pieces = append(t.pieces, Token{Span{int32(from), int32(to)}, t.form(chunk[from:to])})
	}
	if word := chunk[start:end]; len(word) <= maxWord && IsAlphanumeric(first) && strings.ContainsAny(word, "'’") {
		for _, part := range contractions.Tokenize(word) {
			keep(start+part.Start, start+part.End())
		}
	} else {
		keep(start, end)
	}
	return end
}

// maxWord bounds, in bytes, what is stemmed or handed to prose, whose
// tokenizer is quadratic in the length of a word.
const maxWord = 40

// contractions takes clitics as suffixes. As prose's split cases they would be
// found anywhere in a word, and cut "O'Sullivan" at its "'S".
var contractions = func() *tokenize.Tokenizer {
	clitics := "n't 's 'll 're 'm 've 'd n’t ’s ’ll ’re ’m ’ve ’d "
	return tokenize.New(tokenize.UsingSplitCases(nil), tokenize.UsingSuffixes(strings.Fields(clitics+strings.ToUpper(clitics))))
}()

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

// isClitic matches the "s" of "Inc.'s".
func isClitic(rest string) bool {
	return rest != "" && rest[0]|0x20 == 's' && !IsAlphanumeric(firstRune(rest[1:]))
}

// wordLength returns how much of rest continues a word whose last character is
// previous. "O'Brien", "3.5" and "1,000" are one word each.
func wordLength(rest string, previous rune) int {
	for i, r := range rest {
		if isIdeograph(r) {
			return i
		}
		if !IsAlphanumeric(r) && (r < utf8.RuneSelf || !unicode.In(r, unicode.M, unicode.Cf)) {
			next := firstRune(rest[i+utf8.RuneLen(r):])
			inNumber := (r == '.' || r == ',') && unicode.IsDigit(previous) && unicode.IsDigit(next)
			if !inNumber && !(isApostrophe(r) && unicode.IsLetter(next)) {
				return i
			}
		}
		previous = r
	}
	return len(rest)
}

func (t *tokenizer) form(text string) int32 {
	if id, ok := t.forms[text]; ok {
		return id
	}
	c := t.corpus
	form, stem := newForm(text, t.lexicon)
	if stem != "" {
		id, ok := t.stems[stem]
		if !ok {
			id = int32(len(c.Stems))
			t.stems[stem], c.Stems = id, append(withRoom(c.Stems, 1, t.pace), stem)
		}
		form.Stem = id
	}
	id := int32(len(c.Forms))
	t.forms[text], c.Forms = id, append(withRoom(c.Forms, 1, t.pace), form)
	return id
}
