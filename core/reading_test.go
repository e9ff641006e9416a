package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pith/core"
)

func wantSummary(t *testing.T, got core.Summary, holds, lacks []string) {
	t.Helper()
	for _, s := range holds {
		if !strings.Contains(got.Summary, s) {
			t.Errorf("%q is missing from:\n%s", s, got.Summary)
		}
	}
	for _, s := range lacks {
		if strings.Contains(got.Summary, s) {
			t.Errorf("%q is in:\n%s", s, got.Summary)
		}
	}
}

func TestASummaryDoesNotMislead(t *testing.T) {
	var register strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&register, "Delegate %d signed the register and took a seat. ", i)
	}
	for name, c := range map[string]struct {
		text         string
		sentences    int
		holds, lacks []string
	}{
		"a finding on the last page": {register.String() + "The inquiry found that a corroded valve caused the Marlow Quay explosion.", 3, []string{"corroded valve"}, nil},
		"a fact check": {"The town of Brackenfold will charge every household forty pounds a year for each bicycle it owns. The bicycle charge starts in April, and wardens will search garden sheds for unregistered bicycles.\n\nThat is what a post shared nine thousand times this week would have you believe. We read the council's budget and the minutes of its last six meetings. We also rang the clerk, who had never heard of the idea. The picture in the post comes from a satirical magazine.\n\nOur verdict is that the claim of a Brackenfold bicycle charge is false.",
			1, []string{"false"}, []string{"will charge every"}},
		"quoted mail": {"Change of plan, everyone: the audit has moved to Friday at two in the annexe.\n\nThanks,\nInes\n\nOn 3 March, Ines Valcourt wrote:\n\n> The annual stock audit will take place on Tuesday at nine in the main warehouse. All warehouse staff must attend the stock audit and bring their count sheets. The auditors from Pell and Garrow will start with the cold store. Deliveries will be held at the gate until the count is finished. Lunch will be provided in the canteen.",
			1, []string{"Friday"}, []string{"Tuesday"}},
		"a correction": {"A chlorine leak at the Wexcombe leisure centre sent 140 people to hospital on Sunday, the fire service said. Crews cleared the pool and closed two nearby streets for most of the afternoon. The leak began in a plant room during a delivery of cleaning chemicals. The centre will stay shut until inspectors have examined the pipes. Swimming lessons have moved to the school pool at Harle.\n\nCorrection: the leak sent 14 people to hospital, and the higher figure above was our mistake.",
			2, []string{"14 people"}, []string{"140"}},
		"a contract": {"\"Agreement\" means this storage agreement between the Provider and the Customer, together with its schedules. \"Services\" means the storage services that the Provider supplies to the Customer under this Agreement. \"Goods\" means any goods that the Customer delivers to the Provider for storage. Headings are for convenience and do not affect interpretation.\n\nThe Customer shall pay 950 pounds a month in advance. The term renews for three years unless cancelled ninety days before it ends.\n\nNotices must be in writing. This Agreement may be signed in counterparts, each of which is an original.",
			2, []string{"950 pounds", "renews"}, []string{`" means`}},
		"a digest": {"## Transport\n\nThe Skerrow ferry will stop running for six weeks from October while its engines are replaced. Skerrow islanders will be carried by a smaller passenger boat during the engine work. Cars will have to stay on the mainland until the engines are fitted. Skerrow islanders say the work will hurt the autumn tourist trade.\n\n## Business\n\nTolland's bakery is closing after ninety years. Its owner is retiring.\n\n## Science\n\nThe hilltop observatory has found a new comet. It will be visible in May.",
			3, []string{"ferry", "bakery", "observatory"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			wantSummary(t, summarize(core.Options{Sentences: c.sentences}, c.text), c.holds, c.lacks)
		})
	}
}

func TestEachPointStandsAlone(t *testing.T) {
	text := "Photo: The tidal turbines that will power Skerrow island wait on the quay.\n\nWill tidal turbines power Skerrow island?\n\n" +
		sample("harbour.md") + "\nThe tidal turbines will bring Skerrow these benefits:\n\n## References\n\nHale, T. (2020). Tidal turbines can power an island such as Skerrow."
	for n := 1; n <= 12; n++ {
		got := summarize(core.Options{Sentences: n}, text)
		wantSummary(t, got, nil, []string{"Photo:", "?", "benefits:", "such as Skerrow"})
		if strings.Contains(got.Summary, "Their association") && !strings.Contains(got.Summary, "Local fishermen") {
			t.Errorf("a pronoun is adrift in:\n%s", got.Summary)
		}
	}
}

func TestAnAuthorsAbstractIsPreferred(t *testing.T) {
	const abstract = "Capping retries at a tenth of all requests stops a slow database from being swamped. A three-month trial lost no work."
	text := strings.Replace(sample("proposal.md"), "## Motivation", "## Abstract\n\n"+abstract+"\n\n## Motivation", 1)
	if got := summarize(core.Options{Sentences: 1}, text).Points[0]; got.Heading != "Abstract" {
		t.Errorf("got %+v", got)
	}
}

const (
	floodA = "Heavy rain flooded 40 homes in the village of Tarnbeck on Sunday night. Engineers are inspecting the old stone bridge."
	floodB = "A charity has opened a shelter in the school hall. On Sunday night 40 homes in Tarnbeck village were flooded by heavy rain."
	floodC = "Heavy rain flooded 400 homes in the village of Tarnbeck on Sunday night."
	chess  = "A nine-year-old girl has won the national chess championship. Her prize is a silver trophy."
)

func TestDocumentsThatAgreeAreSourcesOfOnePoint(t *testing.T) {
	got := summarize(core.Options{Sentences: 3}, chess, floodA, floodB)
	if first := got.Points[0]; strings.Count(got.Summary, "40 homes") != 1 || !strings.Contains(first.Text, "40 homes") || len(first.Sources) != 2 {
		t.Errorf("got %+v", got.Points)
	}
	wantSummary(t, summarize(core.Options{}, sample("harbour.md"), chess, floodA), []string{"turbines", "chess", "flooded"}, nil)
}

func TestSentencesThatDisagreeAreNotRepeats(t *testing.T) {
	for _, pair := range [][]string{{floodA[:71], floodC}, {"The council will close the old stone bridge.", "The council will not close the old stone bridge."}} {
		got := summarize(core.Options{Sentences: 2}, pair...)
		if len(got.Points) != 2 || len(got.Points[0].Sources) != 1 || len(got.Points[1].Sources) != 1 {
			t.Errorf("got %+v", got.Points)
		}
	}
}

func TestTheOrderOfDocumentsChangesNothingChosen(t *testing.T) {
	texts := []string{sample("harbour.md"), floodA, sample("proposal.md"), floodB}
	chosen := func() (lines []string) {
		for _, p := range summarize(core.Options{Words: 120}, texts...).Points {
			if s := p.Sources[0]; !strings.Contains(texts[s.Document][s.Start:s.End], strings.Fields(p.Text)[0]) {
				t.Errorf("%q is not at %v", p.Text, s)
			}
			lines = append(lines, p.Text)
		}
		return slices.Sorted(slices.Values(lines))
	}
	want := chosen()
	if slices.Reverse(texts); !slices.Equal(chosen(), want) {
		t.Errorf("got %q, want %q", chosen(), want)
	}
}

func TestALongTextIsCoveredFromEndToEnd(t *testing.T) {
	text, quarters := shuffled(5, 2000), map[int]bool{}
	for _, p := range summarize(core.Options{}, text).Points {
		quarters[4*p.Sources[0].Start/len(text)] = true
	}
	if len(quarters) != 4 {
		t.Errorf("only quarters %v have a point", quarters)
	}
}

func TestAQuerySteersByStemAndByMeaning(t *testing.T) {
	article := sample("harbour.md")
	for query, want := range map[string]string{"What happens to the seal?": "seals", "lobsters": "lobster", "fisherman": "fishermen", "HOW IS IT FUNDED? grants": "grant"} {
		got := summarize(core.Options{Query: query, Sentences: 2}, article)
		if wantSummary(t, got, []string{want}, nil); len(got.Notices) > 0 {
			t.Errorf("%q: %v", query, got.Notices)
		}
	}
	wantSummary(t, summarize(core.Options{Query: "physician", Sentences: 1}, floodA+" The only doctor was cut off for a day."), []string{"doctor"}, nil)
	got := summarize(core.Options{Query: "What about the saxophone?"}, article)
	if len(got.Notices) != 1 || got.Notices[0].Code != core.NoticeNoMatch || got.Summary != summarize(core.Options{}, article).Summary {
		t.Errorf("got %+v", got)
	}
}

func TestOtherLanguagesGetAnExtract(t *testing.T) {
	for query, text := range map[string]string{
		"pêcheur": "Le port de la ville sera fermé pendant trois semaines pour des travaux. M. Dubois a signé le contrat avec la mairie. Les pêcheurs demandent une aide de la région pour cette période.",
		"Fischer": "Der Hafen der Stadt wird am 3. März für drei Wochen geschlossen. Die Arbeiten kosten ca. zwei Millionen Euro und dauern lange. Die Fischer fordern eine Hilfe von der Stadt für die Zeit.",
		"рыбак":   "Городской порт закроют на три недели из-за ремонта старого причала. Договор с подрядчиком подписал мэр города А. Орлов в понедельник утром. Местные рыбаки просят у области денежной помощи на это время.",
		"渔民":      "市政府宣布港口将关闭三个星期。维修工程预计花费两百万元。当地渔民要求得到经济补偿。",
	} {
		got := summarize(core.Options{Query: query, Sentences: 1}, text)
		if len(got.Sentences) != 3 || got.Points[0].Sources[0] != got.Sentences[2].Source || got.Notices[0].Code != core.NoticeNotEnglish {
			t.Errorf("%s: got %+v", query, got)
		}
	}
}

func TestANameIsIntroducedBeforeItIsShortened(t *testing.T) {
	text := "The harbour board met on Monday and chose Ines Valcourt to lead the repair of the Skerrow sea wall. " +
		"Valcourt will lead the repair of the Skerrow sea wall from March, with forty workers and two cranes. Storms breached the wall in January."
	wantSummary(t, summarize(core.Options{Sentences: 1}, text), []string{"Ines Valcourt"}, nil)
}

func TestTalkDoesNotOpenWithAConnective(t *testing.T) {
	text := "Ines: Hello. So we need a new ferry timetable for the Skerrow route before the summer season.\n\nTom: The Skerrow ferry timetable changes in May.\n\n" +
		"Ines: And the harbour board wants an extra sailing on Sundays.\n\nTom: So um the the extra sailing uh needs a second crew."
	for n := 1; n <= 2; n++ {
		if got := summarize(core.Options{Sentences: n}, text); strings.HasPrefix(got.Summary, "So") {
			t.Errorf("got %s", got.Summary)
		}
	}
}

func TestWhatIsNotRunningTextIsLeftOut(t *testing.T) {
	for name, line := range map[string]string{
		"a caption in the present tense": "Ines Valcourt poses beside the tidal turbines that will power Skerrow island.",
		"a caption that points":          "Engineer Ines Valcourt (pictured) said that tidal turbines will power Skerrow island.",
		"a line of names":                "AGENCY: Skerrow Island Tidal Turbine Authority (SITTA), Department of Power.",
		"half a sentence":                "Reg. 433)), said that tidal turbines will power Skerrow island.",
	} {
		text := line + "\n\nTidal turbines are to be moored off Skerrow, the council said. Fishermen said they feared for their lobster pots. A grant will pay for half of the work."
		if got := summarize(core.Options{Sentences: 2}, text); strings.Contains(got.Summary, line) {
			t.Errorf("%s is in:\n%s", name, got.Summary)
		}
	}
}

func TestALabelledParagraphIsAnAbstract(t *testing.T) {
	const abstract = "SUMMARY: Capping retries at a tenth of all requests stops a slow database from being swamped."
	text := strings.Replace(sample("proposal.md"), "## Motivation", abstract+"\n\n## Motivation", 1)
	wantSummary(t, summarize(core.Options{Sentences: 1}, text), []string{abstract}, nil)
}

func TestAFactRetoldByAnotherAuthorIsARepeat(t *testing.T) {
	got := summarize(core.Options{Sentences: 2},
		"A seven-year-old boy was rescued from a flooded quarry near Tarnbeck by volunteers with ropes and ladders. The owner has since fenced the site.",
		"Villagers on Sunday hauled a boy of seven to safety after he slipped into deep water at the Tarnbeck quarry, where rain had flooded the pit. Doctors expect him home soon.")
	if strings.Count(got.Summary, "quarry") != 1 {
		t.Errorf("got %s", got.Summary)
	}
}

func TestAQueryOutweighsTheAbstract(t *testing.T) {
	const abstract = "## Abstract\n\nTidal turbines will power the island of Skerrow from next year. The council approved the turbines after a long inquiry. The island will burn far less diesel.\n\n## Report\n\n"
	_, body, _ := strings.Cut(sample("harbour.md"), "\n\n")
	got := summarize(core.Options{Query: "fishermen", Sentences: 2}, abstract+body)
	if wantSummary(t, got, []string{"fishermen"}, nil); got.Points[0].Heading == "Abstract" {
		t.Errorf("got %s", got.Summary)
	}
}
