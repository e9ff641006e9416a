package entity

import (
	"strings"
	"unicode"

	"pith/core/internal/text"
)

// The shape of the network's input.
const (
	Grams       = 7       // hashed pieces of a word's spelling
	GramRows    = 1 << 15 // in their embedding
	Features    = 5
	FeatureRows = 96
	// These are how many tokens each way the network sees around a possible name.
	thoroughReach, quickReach = 5, 1
	// maxWindow is the size, in tokens, past which a window ends with its sentence.
	maxWindow = 256
)

// Input is what the network reads: only the tokens near a word that could be a
// name, which in most text is about half of them.
type Input struct {
	Windows  []text.Span // of tokens, in order
	corpus   *text.Corpus
	thorough bool
	places   []place // by token
	capitals []uint8 // by stem: seenUpper and seenLower
}

// place is where a token stands, and what capitals mean there.
type place uint8

const (
	lowerCase place = 1 << iota // the sentence has no capitals
	upperCase                   // it has little else
	firstWord
	opensSentence
	opensParagraph
	closesSentence
)

const seenUpper, seenLower = 1, 2

// NewInput finds the windows of c. Unless thorough, they are narrow, and it trusts a
// sentence with capitals to have them on its names. That is enough for a summary.
func NewInput(c *text.Corpus, thorough bool) *Input { return newInput(c, thorough, text.Unpaced()) }

func newInput(c *text.Corpus, thorough bool, pace *text.Pace) *Input {
	in := &Input{corpus: c, thorough: thorough, places: make([]place, len(c.Tokens)), capitals: make([]uint8, len(c.Stems))}
	for first := 0; first < len(c.Sentences); {
		end := first
		for end < len(c.Sentences) && c.Sentences[end].Document == c.Sentences[first].Document {
			end++
		}
		document := text.Span{Start: c.Sentences[first].Tokens.Start, End: c.Sentences[end-1].Tokens.End}
		for ; first < end; first++ {
			pace.Step(c.Sentences[first].Tokens.Len())
			in.place(&c.Sentences[first])
			in.addWindows(c.Sentences[first].Tokens, document)
		}
	}
	return in
}

func (in *Input) place(s *text.Sentence) {
	lower, upper, first := 0, 0, int32(-1)
	for i := s.Tokens.Start; i < s.Tokens.End; i++ {
		if shape := in.corpus.FormAt(i).Shape; shape >= text.Lower {
			if first < 0 {
				first = i
			}
			if shape == text.Lower {
				lower++
			} else if i > first && in.corpus.FormAt(i).Folded != "i" || shape == text.Upper {
				upper++
			}
		}
	}
	var casing place
	if first >= 0 && upper == 0 && in.corpus.FormAt(first).Shape == text.Lower {
		casing = lowerCase
	} else if lower*4 <= upper {
		casing = upperCase
	}
	for i := s.Tokens.Start; i < s.Tokens.End; i++ {
		in.places[i] = casing
		if form := in.corpus.FormAt(i); i == first {
			in.places[i] |= firstWord
		} else if casing == 0 && form.Shape == text.Lower {
			in.capitals[form.Stem] |= seenLower
		} else if casing == 0 && form.Shape > text.Lower {
			in.capitals[form.Stem] |= seenUpper
		}
	}
	in.places[s.Tokens.Start] |= opensSentence
	in.places[s.Tokens.End-1] |= closesSentence
	if s.Opens || s.Role != text.Body {
		in.places[s.Tokens.Start] |= opensParagraph
	}
}

func (in *Input) addWindows(tokens, document text.Span) {
	reach := int32(quickReach)
	if in.thorough {
		reach = thoroughReach
	}
	for i := tokens.Start; i < tokens.End; i++ {
		if !in.couldBeName(i) {
			continue
		}
		w := text.Span{Start: max(document.Start, i-reach), End: min(document.End, i+reach+1)}
		if n := len(in.Windows); n > 0 && in.Windows[n-1].End > w.Start {
			last := &in.Windows[n-1]
			if int(tokens.Start-last.Start) < maxWindow {
				last.End = w.End
				continue
			}
			last.End = min(last.End, tokens.Start)
			w.Start = max(w.Start, last.End)
		}
		in.Windows = append(in.Windows, w)
	}
}

func (in *Input) couldBeName(i int32) bool {
	form, place := in.corpus.FormAt(i), in.places[i]
	switch {
	case form.Shape < text.Lower, form.Shape == text.Lower && place&lowerCase == 0 && !in.thorough:
		return false
	case !form.IsCommon():
		return true
	case form.Shape == text.Lower:
		return place&lowerCase != 0 && form.IsContent()
	}
	return form.Folded != "i" && (place&firstWord == 0 || !functionWords[form.Folded])
}

var functionWords = text.NewSet(`a an the this that these those it its he his she her they their we our you your my there
	but and or so yet however although while when where what why how who which if because since after before as at in on
	for from with by to of some many most both all each no not now then also is are was were do does did`)

// Describe returns the input for token i: its row of the word embedding, and
// the rows of the feature table to add.
func (in *Input) Describe(i int32) (word uint16, features [Features]uint8) {
	form, place := in.corpus.FormAt(i), in.places[i]
	bit := func(b bool) uint8 {
		if b {
			return 1
		}
		return 0
	}
	var capitals uint8
	if form.Stem >= 0 {
		capitals = in.capitals[form.Stem]
	}
	return uint16(form.Rank + 1), [Features]uint8{
		uint8(form.Shape)*6 + uint8(place&(lowerCase|upperCase))*2 + bit(place&firstWord != 0),
		30 + uint8(place>>3),
		38 + bit(in.corpus.Touches(i)) + 2*bit(in.corpus.Touches(i+1)) + 4*capitals,
		54 + form.Rarity/2*2 + bit(form.Name),
		70 + uint8(min(len(form.Folded), 6)) + 7*innerShape(form.Text),
	}
}

// innerShape tells "McAllery" and "B12" from plain words.
func innerShape(word string) uint8 {
	lower := false
	for i, r := range word {
		switch {
		case lower && unicode.IsUpper(r):
			return 1
		case i > 0 && unicode.IsDigit(r) != unicode.IsDigit(rune(word[0])):
			return 2
		}
		lower = lower || unicode.IsLower(r)
	}
	return 0
}

// GramsOf returns the rows that spell a form: the whole word, and its first
// and last two, three and four bytes. All digits are alike.
func GramsOf(form *text.Form) (rows [Grams]uint16) {
	word := form.Folded[:min(len(form.Folded), 40)]
	if strings.ContainsAny(word, "123456789") {
		word = strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return '0'
			}
			return r
		}, word)
	}
	for k := range rows {
		piece := word
		if n := min(len(word), (k+3)/2); k%2 == 1 {
			piece = word[:n]
		} else if k > 0 {
			piece = word[len(word)-n:]
		}
		hash := 2166136261 + uint32(k) // FNV-1a
		for j := range len(piece) {
			hash = (hash ^ uint32(piece[j])) * 16777619
		}
		rows[k] = uint16((hash ^ hash>>15) % GramRows)
	}
	return rows
}

// IsFunctionWord reports whether a folded word is one such as "the", whose
// capital marks only the start of a sentence.
func IsFunctionWord(folded string) bool { return functionWords[folded] }
