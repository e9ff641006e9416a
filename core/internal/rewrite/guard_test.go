package rewrite

import (
	"strings"
	"testing"
)

// supports reports whether the guard lets the writer make a line of source. Each
// of its words is copied from the next place that has it, or else the first, or said.
func supports(source, words string) bool {
	r := rewriterOf(source)
	passage := r.Passage([]int32{0, 1}[:len(r.corpus.Sentences)], func(int32) (_, _ float32) { return 0, 0 })
	var moves []move
	at := 0
	for _, word := range strings.Fields(strings.ToLower(words)) {
		m := move{-1, writer.places[strings.TrimPrefix(word, "+")]}
		for k := range passage {
			if s := passage[(at+k)%len(passage)]; s.word(s.at) == word {
				m.source = (at + k) % len(passage)
				at = m.source + 1
				break
			}
		}
		moves = append(moves, m)
	}
	line, sources := passage.line(moves, writer)
	return r.isSupported(line, sources, passage, lexicon)
}

func TestTheGuardPassesWhatFollowsFromTheSource(t *testing.T) {
	for _, c := range [][2]string{
		{"Ann Lee, who founded the firm, sold her shares on Monday.", "Ann Lee sold her shares"},
		{"Ann Lee, who founded the firm, sold her shares on Monday.", "Ann Lee founded the firm"},
		{"Ann Lee bought a boat and sailed to Oslo.", "Ann Lee sailed to Oslo"},
		{"Ann Lee founded the firm. Lee sold her shares on Monday.", "Ann Lee founded the firm +and sold her shares"},
	} {
		if !supports(c[0], c[1]) {
			t.Errorf("%q was refused for %q", c[1], c[0])
		}
	}
}

func TestTheGuardRefusesWhatDoesNot(t *testing.T) {
	for _, c := range [][2]string{
		{"The council did not approve the plan.", "The council did approve the plan"},
		{"The council may approve the plan.", "The council approve the plan"},
		{"Police said that Tom Baker stole the car.", "Tom Baker stole the car"},
		{"Tom Baker stole the car, according to police.", "Tom Baker stole the car"},
		{"Ann Lee sued Tom Baker.", "Tom Baker sued Ann Lee"},
		{"The bank will raise rates if inflation stays high.", "The bank will raise rates"},
		{"The bank will raise rates if inflation stays high.", "inflation stays high"},
		{"The son of Ann Lee won the race.", "Ann Lee won the race"},
		{"Ann Lee founded the firm. Tom Baker sold his shares.", "Ann Lee founded the firm +and sold his shares"},
		{"Ann Lee paid $5 in May and Tom Baker paid $9 in June.", "Ann Lee paid $ 9"},
		{"Ann Lee, who played for Leeds, was capped twice.", "Ann Lee played for Leeds , was capped twice"},
		{"The film, which is called Tides, is about the sea.", "The film is called Tides , is about the sea"},
		{"Ann Lee, who had never won a race, took the title.", "Ann Lee had never won a race"},
		{`"The vote was a disgrace," Ann Lee wrote on her blog.`, "Ann Lee wrote on her blog"},
		{"Ann Lee sold her shares to the bank.", "Ann Lee sold her shares to"},
	} {
		if supports(c[0], c[1]) {
			t.Errorf("%q was passed for %q", c[1], c[0])
		}
	}
}
