package rewrite

import (
	"strings"
	"testing"
)

// shortest returns the last sentence of source without all its parts of that grade or more.
func shortest(source string, least grade) string {
	r := rewriterOf(source)
	p, cuts := r.plan(int32(len(r.corpus.Sentences)-1)), uint64(0)
	for k, part := range p.parts {
		if part.grade >= least {
			cuts |= 1 << k
		}
	}
	return p.line(cuts).Text(r.corpus, nil)
}

func wantShortest(t *testing.T, cases ...string) {
	t.Helper()
	for i := 0; i < len(cases); i += 2 {
		if got := shortest(cases[i], optional); got != cases[i+1] {
			t.Errorf("%q became %q, want %q", cases[i], got, cases[i+1])
		}
	}
}

func TestOptionalPartsGoAndTheirPunctuationWithThem(t *testing.T) {
	wantShortest(t,
		"Ann Lee, who founded the firm, resigned.", "Ann Lee resigned.",
		"Ann Lee, 34, of Leeds, won the prize.", "Ann Lee won the prize.",
		"On Monday, the council approved the plan.", "The council approved the plan.",
		"The council approved the plan (see page four).", "The council approved the plan.",
		"The bridge — built by a local firm — collapsed.", "The bridge collapsed.",
		"The ferry hit a rock, killing two sailors, police said.", "The ferry hit a rock, police said.",
		"The drug, which was not approved, sold well.", "The drug, which was not approved, sold well.",
		`"We will win," Leeds United striker Tom Baker said.`, `"We will win," Tom Baker said.`,
		"The firm moved to the U.S. on Monday.", "The firm moved to the U.S.",
		"In older mice, the gene slows growth.", "In older mice, the gene slows growth.",
		"The quake struck at dawn and was felt in Rome.", "The quake struck at dawn.",
		"The last robbery occurred in April 2016.", "The last robbery occurred in April 2016.",
		"Leeds United striker Tom Baker scored the goal.", "Tom Baker scored the goal.",
	)
}

func TestAnOpeningThatTiesASentenceToItsPlaceGoes(t *testing.T) {
	wantShortest(t,
		"However, the plan failed.", "The plan failed.",
		"But in addition, iPhones sold well.", "iPhones sold well.",
		"OSLO, Norway (AP) -- The king has left.", "The king has left.",
		"(b) In General.—The Secretary shall publish a list.", "The Secretary shall publish a list.",
		"So far the plan has failed.", "So far the plan has failed.",
		"Otherwise, the plan fails.", "Otherwise, the plan fails.",
		"Ann: Hello there.\nBob: Hello.\nAnn: Good.\nBob: So, um, we we need a a smaller case.", "Bob: We need a smaller case.",
	)
}

func TestAPronounIsNamedOnlyWhereThatIsSure(t *testing.T) {
	wantShortest(t,
		"Maria Okafor opened the bakery. She employs twelve people.", "Maria Okafor employs twelve people.",
		"Maria Okafor thanked Helen Price. She employs twelve people.", "She employs twelve people.",
		"Maria Okafor thanked her sister. She employs twelve people.", "She employs twelve people.",
		"Mr Okafor opened the bakery. She employs twelve people.", "She employs twelve people.",
	)
}

func TestWhatASentencesTruthTurnsOnIsNeverDropped(t *testing.T) {
	for source, vital := range map[string]string{
		"The council approved the plan without a vote.":                       "without a vote",
		"The bank will raise rates if inflation stays high.":                  "if inflation stays high",
		"The trip will go ahead, unless it rains.":                            "unless it rains",
		"The man allegedly stole a car in Leeds.":                             "allegedly",
		"The alleged thief fled the country.":                                 "alleged",
		"The plant leaked oil, according to a charity.":                       "according to a charity",
		"The plant, officials said, leaked oil.":                              "officials said",
		"The service costs $40 per month.":                                    "$40 per month",
		"The firm paid its staff £9 an hour.":                                 "£9 an hour",
		"The minister did not attend the meeting on Tuesday.":                 "on Tuesday",
		"She became the first woman to climb the peak in winter.":             "in winter",
		"People who smoke die young.":                                         "who smoke",
		"Tenants must pay the rent before the first day of the month.":        "before the first day",
		"She was cycling to work when a coach hit her.":                       "when a coach hit her",
		"The contract expires next year.":                                     "next year",
		`The coach said: "We played well on Sunday, after a difficult week."`: `"We played well on Sunday, after a difficult week."`,
	} {
		if got := shortest(source, dependent); !strings.Contains(got, vital) {
			t.Errorf("%q became %q, without %q", source, got, vital)
		}
	}
}

func TestAnArticleSuitsTheWordThatNowFollowsIt(t *testing.T) {
	for word, want := range map[string]string{"apple": "an", "union": "a", "hour": "an", "MP": "an", "US": "a", "80": "an", "dog": "a"} {
		line := Line{{Text: "a"}}
		if line.mendArticle(word); line[0].Text != want {
			t.Errorf("%s %s, want %s", line[0].Text, word, want)
		}
	}
}
