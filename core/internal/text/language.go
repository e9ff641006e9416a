package text

import (
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/french"
	"github.com/kljensen/snowball/hungarian"
	"github.com/kljensen/snowball/norwegian"
	"github.com/kljensen/snowball/russian"
	"github.com/kljensen/snowball/spanish"
	"github.com/kljensen/snowball/swedish"
)

// settleLanguage tells English from other languages, and gives those their own
// stems and function words.
func (c *Corpus) settleLanguage(pace *Pace) {
	if c.English = c.seemsEnglish(pace); c.English {
		return
	}
	language := c.ForeignLanguage(Span{0, int32(min(len(c.Tokens), LanguageSample))})
	if language == "" {
		return
	}
	stem := stemmers[language]
	ids := make(map[string]int32, len(c.Stems))
	c.Stems = c.Stems[:0]
	for i := range c.Forms {
		form := &c.Forms[i]
		if pace.Step(len(form.Text)); form.Shape == Mark {
			continue
		}
		word := form.Folded
		if stem != nil && len(word) <= maxWord {
			word = stem(word, true)
		}
		if _, known := ids[word]; !known {
			ids[word], c.Stems = int32(len(c.Stems)), append(c.Stems, word)
		}
		form.Stem = ids[word]
		isShort := form.Shape == Lower && utf8.RuneCountInString(form.Folded) < 3 && !isIdeograph(firstRune(word))
		form.Slight = isShort || languagesOf()[form.Folded] != 0 || unicode.Is(unicode.Hiragana, firstRune(word))
	}
}

var stemmers = map[string]func(word string, stemStopWords bool) string{
	"French": french.Stem, "Spanish": spanish.Stem, "Swedish": swedish.Stem, "Norwegian": norwegian.Stem,
	"Hungarian": hungarian.Stem, cyrillic: russian.Stem,
}

const cyrillic = "Russian or another language in Cyrillic"

// seemsEnglish relies on English having over a tenth of its words among the
// commonest. Other languages share only short ones, such as "a" and "in". An
// unknown word with a capital may be a name, and counts for nothing.
func (c *Corpus) seemsEnglish(pace *Pace) bool {
	words, known, common := 0, 0, 0
	for _, token := range c.Tokens {
		pace.Step(1)
		if form := &c.Forms[token.Form]; form.Shape >= Lower && (form.Rank >= 0 || form.Shape != Capital) {
			words++
			if form.Rank >= 0 {
				known++
			}
			if !form.IsContent() && len(form.Folded) > 2 {
				common++
			}
		}
	}
	return known*10 >= words*7 || common*10 >= words
}

// languages lists frequent words of each that are rare in English.
var languages = []struct{ name, words string }{
	{"French", "le la les des du de et est une un dans que qui pour pas sur avec il elle nous vous au aux ce cette sont été à je ses sa mais ont par en se"},
	{"Spanish", "el la los las de del y es una un en que por con para su al se lo como más pero fue está sus muy ha mi este esta"},
	{"Portuguese", "o os da das dos de e é uma um em que não com para por na ao se foi mais seu sua ele ela está são pelo pela"},
	{"Italian", "il la le gli di del della e è una un che non con per nel nella sono ha alla dei delle si da più anche questo suo"},
	{"German", "der die das und ist ein eine nicht mit von zu den dem des im auf für sich ich sie wir er es auch wird wurde bei nach aus am um"},
	{"Dutch", "de het een en van niet met op voor zijn dat die te ik hij zij er aan ook naar bij heeft wordt werd om"},
	{"Swedish", "och att det är som en ett på av för med inte den har till jag han hon vi om var från"},
	{"Norwegian", "og det er som en et på av af med ikke den har til jeg han hun vi om var fra å"},
	{"Polish", "w z na się nie jest że o od po jak ale dla przez oraz był była są jego jej"},
	{"Czech", "se na je že v ve z o pro jako ale byl byla jsou jeho od po při podle"},
	{"Turkish", "ve bir bu için ile da de çok daha olarak olan gibi ama sonra kadar değil var ne"},
	{"Romanian", "și în la de cu pe un o este nu că din pentru care mai fost sunt să"},
	{"Hungarian", "az és hogy nem egy meg van volt csak már még ez vagy mint"},
	{"Finnish", "ja ei että se hän oli ovat mutta kun myös joka tämä niin kuin ole"},
	{"Indonesian", "yang dan di dengan untuk tidak ini itu dari dalam pada akan adalah ke saya"},
	{"Vietnamese", "và của là có không được trong cho với các những một người đã này"},
}

// languagesOf maps a word to a bit for each of the languages that list it.
var languagesOf = sync.OnceValue(func() map[string]uint32 {
	table := map[string]uint32{}
	for i, language := range languages {
		for word := range NewSet(language.words) {
			table[word] |= 1 << i
		}
	}
	return table
})

// scripts name a language by its letters. Kana comes before Han, which Japanese has too.
var scripts = []struct {
	name   string
	tables []*unicode.RangeTable
}{
	{"Japanese", []*unicode.RangeTable{unicode.Hiragana, unicode.Katakana}},
	{"Chinese", []*unicode.RangeTable{unicode.Han}},
	{"Korean", []*unicode.RangeTable{unicode.Hangul}},
	{cyrillic, []*unicode.RangeTable{unicode.Cyrillic}},
	{"Arabic or another language in its script", []*unicode.RangeTable{unicode.Arabic}},
	{"Greek", []*unicode.RangeTable{unicode.Greek}},
	{"Hebrew", []*unicode.RangeTable{unicode.Hebrew}},
	{"Hindi or another language in Devanagari", []*unicode.RangeTable{unicode.Devanagari}},
}

var shortEnglish = NewSet("at of to is it by he be as or my up if")

const unnamedLanguage = "a language other than English"

// LanguageSample is the most tokens that are worth judging together.
const LanguageSample = 5000

// ForeignLanguage names the language of a run of tokens if that is plainly not
// English. It returns "" for English, and for text of no clear language.
func (c *Corpus) ForeignLanguage(tokens Span) string {
	var hits [32]int
	var words, english, known, accented, unlatin, unlatinLetters int
	script, distinct := len(scripts), Set{}
	for i := tokens.Start; i < tokens.End; i++ {
		form := c.FormAt(i)
		if form.Shape < Lower {
			continue
		}
		words++
		if first := firstRune(form.Folded); first >= 0x370 && !unicode.In(first, unicode.Latin, unicode.Common) {
			unlatin, unlatinLetters = unlatin+1, unlatinLetters+utf8.RuneCountInString(form.Folded)
			for k := range script {
				if unicode.In(first, scripts[k].tables...) {
					script = min(script, k)
				}
			}
			continue
		}
		if form.Rank >= 0 {
			known++
		} else if form.Shape == Lower && len(form.Folded) > utf8.RuneCountInString(form.Folded) {
			accented++
		}
		if bits := languagesOf()[form.Folded]; bits != 0 && (form.Shape != Capital || words == 1 && len(form.Folded) > 1) {
			distinct[form.Folded] = true
			for k := range languages {
				hits[k] += int(bits >> k & 1)
			}
		} else if bits == 0 && form.IsCommon() && form.Rarity < 6 && (len(form.Folded) > 2 || shortEnglish[form.Folded]) {
			english++
		}
	}
	best := 0
	for k := range languages {
		if hits[k] > hits[best] {
			best = k
		}
	}
	switch {
	case unlatin*3 > words*2 && (unlatin >= 4 && unlatinLetters >= 8 || unlatinLetters > 30):
		if script < len(scripts) {
			return scripts[script].name
		}
		return unnamedLanguage
	case len(distinct) >= 3 && hits[best] >= 3 && hits[best]*2 > 3*english && hits[best]*7 >= words && words >= 6 && words*3 > tokens.Len()*2:
		return languages[best].name
	case words >= 10 && known*4 < words && accented*7 >= words:
		return unnamedLanguage
	}
	return ""
}
