package entity

import (
	"strings"

	"github.com/jdkato/prose/v3/tag"

	"pith/core/internal/text"
)

// nameFinder finds runs of proper nouns. Inside an ordinary sentence a capital
// settles it. Where capitals say nothing, it asks how the word is written
// elsewhere, and then the tagger.
type nameFinder struct {
	sentence
	tagger   *tag.Tagger
	capitals []int32 // per stem: capitalized less lower-case uses inside ordinary sentences
	first    int32   // the sentence's first word
	cased    bool
}

func newNameFinder(c *text.Corpus, tagger *tag.Tagger) *nameFinder {
	n := &nameFinder{tagger: tagger, capitals: make([]int32, len(c.Stems))}
	for i := range c.Sentences {
		n.enter(sentence{c, c.Sentences[i].Tokens}, c.Sentences[i].Role)
		for at := n.first + 1; n.cased && at < n.End; at++ {
			if form := c.FormAt(at); form.Shape > text.Lower {
				n.capitals[form.Stem]++
			} else if form.Shape == text.Lower {
				n.capitals[form.Stem]--
			}
		}
	}
	return n
}

// enter moves to sentence s.
func (n *nameFinder) enter(s sentence, role text.Role) {
	n.sentence, n.first = s, s.Start
	for n.first < s.End && s.form(n.first).Shape < text.Lower {
		n.first++
	}
	lower, upper := 0, 0
	for i := n.first; i < s.End; i++ {
		if shape := s.corpus.FormAt(i).Shape; shape == text.Lower {
			lower++
		} else if shape > text.Lower {
			upper++
		}
	}
	n.cased = role == text.Body && upper > 0 && lower*3 > upper
}

// end returns the end of the name that starts at token i, or i.
func (n *nameFinder) end(i int32) int32 {
	end := i
	for at := i; n.isProper(at); {
		at++
		end = at
		joint := n.word(at)
		if joint == "." && len(n.word(at-1)) == 1 || joint == "-" || joint == "&" || particles[joint] {
			at++
		}
		if n.dateEnd(at) > at {
			break
		}
	}
	if end == i+1 && len(n.word(i)) == 1 {
		return i // a lone capital is "I", a variable or a list mark
	}
	return end
}

func (n *nameFinder) isProper(i int32) bool {
	form := n.form(i)
	if form.Shape < text.Lower || n.cased && form.Shape == text.Lower || honorifics[form.Folded] {
		return false
	}
	if len(form.Folded) == 1 {
		return form.Shape == text.Capital && n.word(i+1) == "."
	}
	if before := n.word(i - 1); n.cased && i > n.first && before != `"` && before != "'" && before != ":" {
		return form.Rarity > 0 || form.Shape == text.Upper && form.Folded == "us"
	}
	switch uses := n.capitals[form.Stem]; {
	case uses != 0 && form.Rarity > 0:
		return uses > 0
	case form.Rank >= 0:
		return form.Name
	}
	return n.taggedProper(i)
}

// taggedProper reports whether the rare word at token i is a proper noun, by
// its class among its neighbours.
func (n *nameFinder) taggedProper(i int32) bool {
	word := n.word(i)
	if len(word) > 40 {
		return false
	}
	// In lower case the tagger takes an unknown name for a singular noun, and
	// knows adverbs, participles, adjectives and plurals by their endings.
	window := []tag.Token{{Text: n.word(i - 1)}, {Text: word}, {Text: n.word(i + 1)}, {Text: n.word(i + 2)}}
	for len(window) > 2 && window[len(window)-1].Text == "" {
		window = window[:len(window)-1]
	}
	at := 1
	if window[0].Text == "" {
		window, at = window[1:], 0
	}
	n.tagger.TagTokens(window)
	if class := window[at].Tag; class == "NN" || strings.HasPrefix(class, "NNP") {
		return true
	}
	return n.cased && n.form(i+1).Shape == text.Capital
}

// nameType reads the type of a name off its words and its neighbours.
func (s sentence) nameType(name text.Span) Type {
	before, after := s.word(name.Start-1), s.word(name.End)
	if before == "." || before == "the" {
		before = s.word(name.Start - 2)
	}
	switch {
	case countries[s.word(name.End-1)] && (name.Len() == 1 || countryPrefixes[s.word(name.Start)]):
		return Country
	case honorifics[before]:
		return Person
	case institutions[s.word(name.Start)], institutions[s.word(name.End-1)]:
		return Organization
	case landmarks[s.word(name.Start)], landmarks[s.word(name.End-1)], before == "in", before == "near":
		return Location
	case reporting[after], reporting[before], after == "," && s.word(name.End+1) == "who":
		return Person
	}
	return Name
}

var (
	particles  = text.NewSet("of de da del di du van von der al bin la le")
	honorifics = text.NewSet(`mr mrs ms mx miss dr prof professor sir dame lord lady rev president senator sen rep gov
		judge captain capt sgt lt col gen`)
	reporting    = text.NewSet("said says told added wrote asked explained")
	institutions = text.NewSet(`inc corp corporation ltd llc plc co company group bank university college school institute
		council committee commission department ministry agency association society party police court hospital club fc
		board office service foundation union congress senate parliament army navy airlines times news`)
	landmarks = text.NewSet(`street road avenue square park county city town village valley river lake sea ocean island
		islands bay beach mount mountain mountains bridge airport station province district north south east west`)
	countryPrefixes = text.NewSet("united north south new saudi sri great")
	countries       = text.NewSet(`afghanistan africa america arabia argentina australia austria bangladesh belgium brazil
		britain canada chile china colombia cuba denmark egypt england ethiopia finland france germany ghana greece hungary
		india indonesia iran iraq ireland israel italy japan kenya kingdom korea lanka libya malaysia mexico morocco
		netherlands nigeria norway pakistan peru philippines poland portugal romania russia scotland singapore somalia spain
		states sudan sweden switzerland syria taiwan thailand turkey uk ukraine us usa venezuela vietnam wales yemen zealand`)
)
