package pick

import (
	"strings"

	"pith/core/internal/text"
)

// pointsBack reports whether the sentence leans on the one before.
func (r reading) pointsBack() bool {
	first, second := r.word(0), r.word(1)
	switch {
	case !r.corpus.English:
		return false
	case r.Speaker > 0 && talkOpeners[first]:
		return false
	case connectives[first] && !(first == "so" && second == "far"), connectivePairs[first+"_"+second]:
		return true
	case first == "the" && (r.word(3) == "year" && r.word(5) == "old" || groups[second]), first == "as" && r.word(3) == "," && (r.word(2) == "result" || r.word(2) == "consequence"):
		return true // "The 26-year-old", "The pair"
	case r.hasRun("on", "the", "other", "hand"):
		return true
	case quantifiers[first] && auxiliaries[second]:
		return true // "Each is as tall as a house."
	case first == "this":
		return !documentKinds[second] && !selfReferences[second]
	case first == "it":
		return !r.isExpletive()
	case r.quoted && !r.has(attributions, r.size()), r.creditsPronoun():
		return true // who is speaking?
	}
	if rest := r.afterAdverb(); rest.start > r.start {
		return rest.pointsBack()
	}
	// A pronoun is adrift unless a name or a noun of the same sentence can be what it means.
	for i := range min(r.size(), 9) {
		switch form := r.form(i); {
		case pronouns[form.Folded] && (i == 0 || !possessives[form.Folded]), i > 0 && form.Folded == "however":
			return true
		case form.Shape > text.Lower && (i > 0 || !form.IsCommon()) && form.Folded != "i", i > 0 && !openers[first]:
			return false
		}
	}
	return false
}

// creditsPronoun matches a statement that ends or pauses with "he said".
func (r reading) creditsPronoun() bool {
	for i := 1; i < r.size(); i++ {
		if word := r.word(i); (word == "he" || word == "she") && attributions[r.word(i+1)] {
			return r.word(i-1) == "," || r.word(i-1) == `"` || r.word(i-1) == "'"
		}
	}
	return false
}

// afterAdverb drops an opening such as "Most importantly,".
func (r reading) afterAdverb() reading {
	for i := range 2 {
		if strings.HasSuffix(r.word(i), "ly") && r.word(i+1) == "," && !r.form(i).Name && r.start < r.Tokens.Start+12 {
			r.start += int32(i + 2)
			break
		}
	}
	return r
}

// refersElsewhere matches a mention of a figure, or of another place in the text, outside brackets.
func (r reading) refersElsewhere() bool {
	for i := 0; i < r.size() && r.word(i) != "("; i++ {
		switch word := r.word(i); word {
		case "aforementioned", "foregoing", "latter":
			return true
		case "figure", "fig", "table":
			return r.form(i+1).Shape == text.Number && r.form(i).Shape == text.Capital
		case "above", "below", "earlier":
			if pointers[r.word(i-1)] {
				return true
			}
		}
	}
	return false
}

// opensLoosely reports whether the first word is a pronoun or a connective, even one that may
// point at nothing. A reader who has seen nothing else cannot tell.
func (r reading) opensLoosely() bool {
	first := r.word(0)
	return connectives[first] || pronouns[first] || first == "it" || first == "this" && !documentKinds[r.word(1)]
}

// demonstrated returns the word after the first "this" or "these" that points out of the sentence, or nil.
func (r reading) demonstrated() *text.Form {
	for i := 1; i < r.size(); i++ {
		if word, noun := r.word(i), r.form(i+1); (word == "this" || word == "these") && noun.Shape == text.Lower && !noun.Slight {
			if documentKinds[noun.Folded] || selfReferences[noun.Folded] {
				continue
			}
			for k := range i {
				if r.form(k).Stem == noun.Stem {
					return nil
				}
			}
			return noun
		}
	}
	return nil
}

// endsInQuote reports whether a quotation in double marks is open after the sentence.
func (r reading) endsInQuote(open bool) bool {
	for _, c := range r.Text {
		if c == '"' || c == '“' || c == '”' {
			open = c == '“' || c == '"' && !open
		}
	}
	return open && r.marker == 0 // a bill quotes each clause that it inserts
}

// isExpletive tells the "it" of "It is clear that" from one that means something.
func (r reading) isExpletive() bool {
	for i := 2; i < 6 && (r.word(1) == "is" || r.word(1) == "'s" || r.word(1) == "remains" || r.word(1) == "seems"); i++ {
		if word := r.word(i); word == "that" || word == "whether" || word == "how" || word == "why" {
			return true
		}
	}
	return false
}

var (
	connectives = text.NewSet(`however but and or nor so also yet thus hence therefore moreover furthermore instead nevertheless
		nonetheless additionally consequently similarly likewise meanwhile otherwise besides still then finally lastly further
		accordingly alternatively conversely indeed rather plus again secondly thirdly afterwards that such another both
		neither`)
	connectivePairs = text.NewSet(`in_addition in_contrast by_contrast as_such for_example for_instance in_fact in_turn in_particular
		even_so after_that after_all to_this in_this in_other in_that for_this for_that at_that
		the_latter the_former the_same the_other next_, second_, third_, together_, taken_together specifically_, later_,`)
	// In talk these start a sentence without tying it to the last.
	talkOpeners = text.NewSet("so and but then")
	groups      = text.NewSet("pair couple duo trio")
	quantifiers = text.NewSet("each some many most all others several few none either one")
	auxiliaries = text.NewSet("is are was were has have had will can may")
	pronouns    = text.NewSet("he she they him them his her their its these those")
	possessives = text.NewSet("his her their its")
	// openers start a phrase that comes before the subject.
	openers      = text.NewSet("in on at when while after before although as if once since during last earlier now today by with for despite")
	attributions = text.NewSet("said says told wrote added asked explained according replied cried")
	pointers     = text.NewSet("the as described mentioned discussed shown listed noted given outlined see")
	modals       = text.NewSet("shall must should would could does do did")
	// After "this", these mean the text itself, a part of it, or the time of writing.
	documentKinds = text.NewSet(`paper article study document proposal specification standard bill act agreement
		contract policy guide post book essay pep eip erc rfc kep bip lease licence license tutorial handbook`)
	selfReferences = text.NewSet(`report work review note section subsection paragraph subparagraph clause title subtitle part chapter page meeting
		week month year season morning summer winter spring autumn afternoon evening weekend`)
)
