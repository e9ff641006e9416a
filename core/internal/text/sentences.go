package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v3/segment"
	punkt "gopkg.in/neurosnap/sentences.v1"
)

// A sentence longer than maxSentence bytes is text without punctuation. It is
// cut into pieces of at most maxPiece bytes, so that there is something to choose.
const maxSentence, maxPiece = 2000, 300

// sentences yields the sentences of a rendered block.
func sentences(text string, pace *Pace) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for start := 0; start < len(text); {
			end := sentenceEnd(text, start, pace)
			runOn := end-start > maxSentence
			for start < end {
				stop := end
				if runOn && end-start > maxPiece {
					stop = start + pieceEnd(text[start:end])
				}
				if !yield(Span{int32(start), int32(stop)}) {
					return
				}
				if start = stop; start < len(text) && text[start] == ' ' {
					start++
				}
			}
		}
	}
}

// clip shortens a heading or title to the length of a sentence.
func clip(text string) string {
	if len(text) > maxSentence {
		return text[:pieceEnd(text)]
	}
	return text
}

// pieceEnd returns the best place to cut text within maxPiece bytes.
func pieceEnd(text string) int {
	for _, mark := range []string{"; ", ", ", " "} {
		if i := strings.LastIndex(text[:maxPiece], mark); i > maxPiece/3 {
			return i + len(mark) - 1
		}
	}
	end := maxPiece
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return end
}

// sentenceEnd returns the end of the sentence at start.
func sentenceEnd(text string, start int, pace *Pace) int {
	word := start
	for i := start; i < len(text); pace.Step(1) {
		if c := text[i]; c < utf8.RuneSelf && c != '.' && c != '!' && c != '?' {
			if i++; c == ' ' {
				word = i
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if strings.ContainsRune(wideStops, r) {
			return len(text) - len(strings.TrimLeft(text[i:], wideStops+"」』）】》”’"))
		}
		if !strings.ContainsRune(stops, r) {
			i += size
			continue
		}
		marks := len(text) - len(strings.TrimLeft(text[i:], stops))
		end := pastClosers(text, marks, pace)
		if end == len(text) {
			break
		}
		if text[end] == ' ' && breaks(boundary{text[word:i], text[i:marks], text[end+1:], word == start, end > marks}) {
			return end
		}
		if text[end] != ' ' && isGlued(text[word:i], text[end:]) {
			// A straight quotation mark opens the next sentence unless it has one to close.
			if text[marks:end] == `"` && strings.Count(text[max(start, marks-maxSentence):marks], `"`)%2 == 0 {
				return marks
			}
			return end
		}
		i = end
	}
	return len(text)
}

// isGlued matches the stop in "the end.The start", where copying from a page
// has lost a paragraph break. Names in code, such as "fmt.Println", do not match.
func isGlued(before, after string) bool {
	next := firstWord(after[:min(len(after), maxContext)])
	return len(before) >= 3 && len(next) < len(after) && unicode.IsLower(lastRune(before)) && unicode.IsUpper(firstRune(next)) &&
		len(before) <= maxContext && !strings.Contains(before, ".") && (starters[strings.ToLower(strings.TrimSuffix(next, ","))] || before == "said")
}

// pastClosers skips what still belongs to a sentence after its stop: closing
// quotation marks and brackets, set off by a space or not, and "[12]".
func pastClosers(text string, i int, pace *Pace) int {
	for ; ; pace.Step(1) {
		rest := strings.TrimLeft(text[i:], closers)
		if note, _, ok := strings.Cut(rest[:min(len(rest), 20)], "]"); ok && strings.HasPrefix(note, "[") {
			rest = rest[len(note)+1:]
		} else if strings.HasPrefix(rest, " ") {
			if after := strings.TrimLeft(rest[1:], "\"')”’»"); len(after) < len(rest)-1 && (after == "" || after[0] == ' ') {
				rest = after
			}
		}
		if len(rest) == len(text)-i {
			return i
		}
		i = len(text) - len(rest)
	}
}

// boundary is a place where a sentence may end.
type boundary struct {
	word, marks, rest string // before the stop, the stop, and after the space
	opening           bool   // word is the first of its sentence
	enclosed          bool   // the stop is inside quotation marks or brackets
}

// maxContext bounds, in bytes, the words that decide a boundary.
const maxContext = 24

func breaks(b boundary) bool {
	next := strings.TrimLeft(firstWord(b.rest[:min(len(b.rest), maxContext)]), openers)
	first := firstRune(next)
	if strings.ContainsRune(".,;:", first) {
		return false
	}
	if b.marks != "." || b.enclosed || b.word == "" {
		trailsOff := strings.HasPrefix(b.marks, "..") || b.marks == "…" || b.word == ""
		if trailsOff || b.enclosed {
			return !unicode.IsLower(first) && (IsAlphanumeric(first) || !trailsOff)
		}
		return !unicode.IsLower(first) || !unicode.IsUpper(firstRune(b.word)) // "Yahoo! said"
	}
	word := b.word[max(0, len(b.word)-maxContext):]
	word = word[len(strings.TrimRightFunc(word, func(r rune) bool { return r == '.' || IsAlphanumeric(r) })):]
	lower := strings.ToLower(word)
	switch {
	case word == "":
		return !unicode.IsLower(first)
	case leadIns[lower], numbered[lower] && isNumbering(next):
		return false
	case b.opening && len(b.word) <= 4 && strings.Trim(b.word, "0123456789.") == "":
		return false // "2. Methods"
	case isDigit(word[len(word)-1]):
		return !unicode.IsLower(first) && !(len(word) <= 2 && afterOrdinal[strings.TrimRight(next, ".,")])
	case len(word) > 1 && utf8.RuneCountInString(word) == 1:
		return false // an initial, which Punkt knows only in ASCII
	case len(word)-strings.LastIndexByte(word, '.') > 3 && !abbreviations[lower]:
		return true // an ordinary word, or a domain name that Punkt would take for "U.S."
	}
	// Punkt judges a stop by the words on either side. It is shown only those,
	// bare, since it treats straight and curly quotation marks differently.
	bare := next[:len(next)-len(strings.TrimLeftFunc(next, IsAlphanumeric))]
	if utf8.RuneCountInString(bare) == 1 && strings.HasPrefix(next[len(bare):], ".") {
		bare = "Initial"
	} else if bare == "" {
		bare = "0"
	}
	return len(segmenter.Segment(word+". "+bare)) > 1
}

// isNumbering matches the "3b", "S2" or "(4)" after a word such as "Fig.".
func isNumbering(word string) bool {
	return strings.ContainsAny(word[:min(len(word), 2)], "0123456789") || word != "I" && strings.Trim(word, "IVX.,)") == ""
}

var (
	// leadIns are abbreviations that never end a sentence.
	leadIns = NewSet(`mr mrs ms mx dr prof rev hon fr messrs mme mlle gen lt col sgt capt cpl pvt maj adm cmdr det insp supt
		gov sen rep pres atty mt vs v cf e.g i.e eg viz approx ca incl esp z.b d.h bzw ggf vgl sra srta mme sig dott ул им`)
	// afterOrdinal are the words that follow a number with a stop in German, as in "3. März".
	afterOrdinal = NewSet("Januar Februar März Mai Juni Juli Oktober Dezember Jahrhundert Jahrhunderts")
	// numbered are abbreviations only before a number.
	numbered = NewSet(`no nos nr fig figs tab eq eqs eqn sec secs sect art ch chap vol vols p pp para ref refs op stat pub
		reg ver ext est min max mar sat sun wed mon`)
	// abbreviations end a sentence only before one of the starters.
	abbreviations = NewSet(`al etc inc corp co ltd bros plc llc dept univ assn jr sr st ave blvd rd ft oz lb lbs hr hrs
		jan feb apr jun jul aug sep sept oct nov dec calif fla ariz colo conn tenn mich minn okla ph.d a.m p.m u.s u.k u.n
		suppl spp sp ed eds seq resp cong misc govt`)
	starters = NewSet(`a an the this that these those it its he his she her they their them we our you your i my there here
		but and so yet however although though while when where what why how who which if because since after before as at
		in on for from with by to of some many most both all each every no not now then today yesterday later meanwhile also
		thus still instead despite according other others one two three such during last nobody everyone`)
)

// segmenter is Punkt with the tables above in place of its English model, which
// takes 150 ms to load in a browser and breaks "Mr. Brown" because it has seen
// "brown".
var segmenter = func() *segment.Segmenter {
	const seenInLowerCase = 1 << 5 // in Punkt's orthographic context
	tables := punkt.NewStorage()
	for word := range abbreviations {
		tables.AbbrevTypes.Add(word)
	}
	for word := range starters {
		tables.SentStarters.Add(word)
		tables.OrthoContext[word] = seenInLowerCase
	}
	return segment.WithTraining(tables)
}()
