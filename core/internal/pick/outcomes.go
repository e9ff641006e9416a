package pick

import (
	"slices"

	"pith/core/internal/text"
)

// cue is a word from one set, followed within so many tokens by one from another.
type cue struct {
	first  text.Set
	within int
	second text.Set
}

func newCue(first string, within int, second string) cue {
	return cue{text.NewSet(first), within, text.NewSet(second)}
}

var (
	refutation = newCue("claim claims rumour rumours rumor rumors story post posts photo video message quote", 9,
		"false untrue fake hoax misleading fabricated baseless myth scam unfounded debunked")

	// outcomeCues announce a verdict, a ruling, a decision or a duty to pay. The
	// network has seen too few documents that end in one to be relied on alone.
	outcomeCues = []cue{
		refutation,
		newCue("our my final", 1, "verdict rating decision ruling pick"),
		newCue("verdict rating decision resolved agreed line", 1, ":"),
		newCue("no", 1, "truth"),
		newCue("i we", 2, "recommend rate dismiss uphold affirm reverse vacate"),
		newCue("court tribunal panel arbitrator arbitrators ombudsman judge", 2, "holds finds concludes orders dismisses upholds rules awards grants"),
		newCue("appeal complaint petition motion", 3, "dismissed allowed upheld denied granted fails succeeds carried carries"),
		newCue("we it board committee members", 2, "agreed decided resolved settled"),
		newCue("shall agrees promises", 2, "pay repay"),
		newCue("term agreement contract lease subscription membership licence license", 4, "renews renew"),
	}

	// cueStarts has a bit for each cue that a word can start.
	cueStarts = func() map[string]uint16 {
		starts := map[string]uint16{}
		for k, c := range outcomeCues {
			for word := range c.first {
				starts[word] |= 1 << k
			}
		}
		return starts
	}()

	outcomeHeadings = text.NewSet("verdict our_verdict the_verdict bottom_line the_bottom_line decision ruling disposition our_ruling")
	hearsay         = text.NewSet("claim claims claimed post posts rumour rumor viral believe story message shared says goes")
)

// cues returns a bit for each of the outcome cues that r holds.
func (r reading) cues() (found uint16) {
	for i := range r.size() {
		if r.form(i).Rank < 0 {
			continue
		}
		for k, starts := 0, cueStarts[r.word(i)]; starts>>k != 0; k++ {
			for j := 1; starts>>k&1 == 1 && j <= outcomeCues[k].within; j++ {
				if outcomeCues[k].second[r.word(i+j)] {
					found |= 1 << k
				}
			}
		}
	}
	return found
}

// maxOutcomes is how many of a document's outcomes count. They are the last,
// since a ruling comes after the one that it overturns.
const maxOutcomes = 3

// markOutcomes favours the outcomes of each document. Where one is a refutation,
// it also marks a claim stated baldly and only then given as hearsay: "That is
// what a viral post says."
func (p *Picker) markOutcomes() {
	if !p.corpus.English || p.words > bookWords { // in which some aside is bound to match
		return
	}
	p.under(outcomeHeadings, func(node int32) {
		p.candidates[node].isOutcome = p.source(node-1).Role != text.Body
	})
	for document := range p.documents {
		left, refutes := maxOutcomes, false
		for node := document.End - 1; node >= document.Start; node-- {
			c, r := &p.candidates[node], p.reading(node)
			if c.words == 0 {
				continue
			}
			if cues := r.cues(); cues != 0 && left > 0 && c.flaw <= dependent {
				c.isOutcome, left, refutes = true, left-1, refutes || cues&1 != 0
			}
			if refutes && c.needs == node-1 && slices.Contains([]string{"that", "so", "or", "this", "such"}, r.word(0)) && r.has(hearsay, r.size()) {
				for before := node - 1; before >= max(document.Start, node-4); before-- {
					if p.candidates[before].flaw = misleading; p.source(before).Opens {
						break
					}
				}
			}
		}
	}
}
