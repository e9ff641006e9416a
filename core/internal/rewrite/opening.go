package rewrite

import (
	"strings"

	"pith/core/internal/syntax"
	"pith/core/internal/text"
)

var (
	// connectives tie a sentence to the last. These do so only before a comma, and conjunctions without one too.
	connectives = text.NewSet(`however moreover furthermore further meanwhile additionally also therefore thus hence consequently
		accordingly nevertheless nonetheless instead similarly likewise conversely finally lastly indeed still now then next second
		secondly third thirdly overall importantly interestingly notably specifically together well okay ok yeah uh um oh right
		in_addition in_contrast by_contrast in_fact for_example for_instance in_particular in_turn as_such even_so in_short in_summary
		in_conclusion taken_together as_a_result in_other_words of_course i_mean you_know`)
	conjunctions = text.NewSet("but and yet so however moreover furthermore meanwhile therefore thus hence uh um")
)

// opening returns the token at which the sentence gets to its point: past a
// dateline, a number and any connectives that follow token at.
func (s sentence) opening(at int32) int32 {
	start := at
	for i := at; i < min(s.size, 12) && i < s.Root-1; i++ {
		isAgency := s.word(i) == ")" && s.word(i-2) == "(" && s.Form(i-1).Shape > text.Lower && (s.word(i+1) == "-" || i < 6 && s.Form(i-1).Shape == text.Upper && s.Form(i+1).Shape > text.Lower && s.word(0) != "the")
		isPlace := s.word(i+1) == "-" && s.separates(i+1) && s.Form(0).Shape == text.Upper && s.Form(i).Shape == text.Upper && i < 3
		if isAgency || isPlace {
			if at = i + 1; s.word(at) == "-" {
				at++
			}
		}
	}
	for more := true; more; {
		before := at
		if s.word(at) == "(" && s.word(at+2) == ")" && len(s.word(at+1)) < 4 && !s.Touches(at+3) && s.Form(at+3).Shape > text.Lower {
			at = s.pastCaption(at + 3)
		}
		if next := s.word(at + 1); conjunctions[s.word(at)] && !s.Touches(at+1) && (s.Words[at].Class != syntax.AdverbClass || s.Words[at].Head != at+1) && next != "far" && next != "that" && next != "another" {
			at++
		}
		var phrase []string
		for i := at; i < at+3; i++ {
			if phrase = append(phrase, s.word(i)); s.word(i+1) == "," && (connectives[strings.Join(phrase, "_")] || conjunctions[s.word(i)] && i == at) {
				at = i + 2
				break
			}
		}
		more = at > before
	}
	if at+3 > s.size || at > s.Root || s.separates(at) {
		return start
	}
	return at
}

// pastCaption skips the "In General.—" with which a clause of a law may open at token at.
func (s sentence) pastCaption(at int32) int32 {
	for i := at; i < min(at+16, s.size); i++ {
		if s.word(i) == "." && s.word(i+1) == "-" && s.Form(i+2).Shape > text.Lower {
			return i + 2
		}
	}
	return at
}
