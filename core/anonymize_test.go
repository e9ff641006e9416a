package core_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"pith/core"
	"pith/core/models"
)

func ExamplePith_Anonymize() {
	pith, err := core.New(models.Embedded())
	if err != nil {
		panic(err)
	}
	key := core.NewKey()
	const text = "Priya Osterholt lent Callum Birchwood a van. Birchwood returned it late, so Osterholt charged him."
	safe, err := pith.Anonymize(context.Background(), text, core.AnonymizeOptions{Key: key})
	if err != nil {
		panic(err)
	}
	fmt.Println(safe.Text)
	reply, _ := key.Restore("[Person_2] should pay [person_1].")
	fmt.Println(reply)
	// Output:
	// [Person_1] lent [Person_2] a van. [Person_2] returned it late, so [Person_1] charged him.
	// Callum Birchwood should pay Priya Osterholt.
}

func hide(text string, opts core.AnonymizeOptions) string {
	return must(shared().Anonymize(context.Background(), text, opts)).Text
}

func TestWhatIsHiddenAndWhatIsKept(t *testing.T) {
	type options = core.AnonymizeOptions
	const note = "Dr Priya Osterholt of the World Health Organization paid $40 in France on 3 May 2021."
	for _, c := range []struct {
		text, want string
		opts       options
	}{
		{"Copy in ottilie@example.com b.harrow@example.org zeke.p@example.net before noon.", "Copy in [Email_1] [Email_2] [Email_3] before noon.", options{}},
		{"For deliveries ring mobile:(303) 555-0147 and ask for the yard.", "For deliveries ring mobile:[Phone_1] and ask for the yard.", options{}},
		{"Batch 7741902 finished at 09:14:55 with a drift of -0.82 and no faults.", "Batch 7741902 finished at [Date_1] with a drift of -0.82 and no faults.", options{}},
		{note, "Dr [Person_1] of the [Organization_1] paid [Amount_1] in [Country_1] on [Date_1].", options{}},
		{note, "Dr [Person_1] of the World Health Organization paid $40 in France on 3 May 2021.", options{Types: []string{"people"}}},
		{note, "Dr Priya Osterholt of the World Health Organization [Name_1] $40 in France on [Date_1].", options{Types: []string{"date"}, Hide: []string{"PAID"}}},
		{"Dr Priya Osterholt met Mr Hale. Osterholt left.", "Dr Priya Osterholt met Mr [Person_1]. Osterholt left.", options{Keep: []string{"priya osterholt"}}},
		{"Dr Priya Osterholt came. Priya left.", "Dr [Person_1] came. Priya left.", options{Keep: []string{"Priya"}}},
		{"Mr Robert Hale came. Dr Bob left.", "Mr [Person_1] came. Dr [Person_1] left.", options{Groups: [][]string{{"Robert Hale", "Bob"}}}},
		{"Mr Robert Hale came. Dr Hale left.", "Mr [Person_1] came. Dr [Person_2] left.", options{Groups: [][]string{{"Hale"}}}},
		{"Mr Will Turner said he will go. Patient no. 48213 stays in bed 48213.", "Mr [Person_1] said he will go. Patient no. [Id_1] stays in bed [Id_1].", options{}},
		{"Mr Smith and Mrs Smith disagreed. Will Turner said he will call.", "Mr [Person_1] and Mrs [Person_2] disagreed. [Person_3] said he will call.", options{}},
		{"Dr Priya\nOsterholt knows [Person_1].", "Dr [Person_2] knows [Person_1].", options{}},
	} {
		if got := hide(c.text, c.opts); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

// letter scatters two people over every kind of place in a Markdown file.
func letter(rng *rand.Rand) (text string, names *regexp.Regexp) {
	pick := func(words string) string { return strings.Fields(words)[rng.IntN(len(strings.Fields(words)))] }
	first, last := pick("Priya Kwame Zoë Xiaoling Mbali"), pick("Osterholt Nakagawara Đorđević Quillfeather")
	parts := []string{
		"# About LAST\n", "| LAST | 4 |\n|--|--|\n", "```\nuser = 'lower'\n```\n", "[page](/people/lower.html)", "UPPER said so.", "**FIRST**'s turn.",
		"FIRSTLAST_cv.pdf", "lower99", "<!-- LAST -->", "> ask\n> FIRST", "[Person_1]", "person_2", `\[Date\_1\]`, "😀", "The boats left at dawn.",
		"Dr Tom Hale agreed on 3 May.", "FIRST\r\nLAST", "LAST, FIRST", "a@example.org", "[", "]", "\t",
	}
	text = "Dr FIRST LAST wrote the report.\n\n"
	for range 12 {
		text += parts[rng.IntN(len(parts))] + []string{" ", "\n", "\n\n", "\r\n"}[rng.IntN(4)]
	}
	text = strings.NewReplacer("FIRST", first, "LAST", last, "lower", strings.ToLower(last), "UPPER", strings.ToUpper(last)).Replace(text)
	return text, regexp.MustCompile("(?i)" + first + "|" + last)
}

func TestTextRestoresExactlyAndNoHiddenNameIsLeft(t *testing.T) {
	rng, key := rand.New(rand.NewPCG(3, 3)), core.NewKey()
	originals := map[string]string{}
	for i := range 150 {
		text, names := letter(rng)
		got := must(shared().Anonymize(context.Background(), text, core.AnonymizeOptions{Key: key}))
		rebuilt, at := "", 0
		for _, e := range got.Entities {
			rebuilt, at = rebuilt+text[at:e.Start]+e.Placeholder, e.End
		}
		if names.MatchString(got.Text) || rebuilt+text[at:] != got.Text {
			t.Fatalf("%q gave %q", text, got.Text)
		}
		summary := must(shared().Summarize(context.Background(), []core.Document{{Title: text[:strings.Index(text, " wrote")], Text: text}},
			core.Options{Words: 999, Anonymize: &core.AnonymizeOptions{}}))
		if all := must(json.Marshal(summary)); names.Match(all) {
			t.Fatalf("%q gave %s", text, all)
		}
		if originals[got.Text] = text; i%10 == 0 {
			key = must(core.LoadKey(must(json.Marshal(key))))
		}
	}
	for safe, text := range originals {
		if back := must(key.Restore(safe)); back != text {
			t.Fatalf("%q came back as %q", text, back)
		}
	}
}

func TestEditedTextRestoresWithTheFullestName(t *testing.T) {
	key := core.NewKey()
	hide("Ms OSTERHOLT called us.", core.AnonymizeOptions{Key: key})
	if got := hide("Mr Tom Hale met Ms Priya Osterholt.", core.AnonymizeOptions{Key: key}); got != "Mr [Person_2] met Ms [Person_1]." {
		t.Fatalf("the key lost its numbering: %s", got)
	}
	got := must(key.Restore(`[PERSON_2], [Person 1]'s \[Person\_1\] _Person_2_ [Person_12] [Pet_1] my_person_1 person 1`))
	if want := `Tom Hale, Priya Osterholt's Priya Osterholt _Tom Hale_ [Person_12] [Pet_1] my_person_1 person 1`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if printed := fmt.Sprintf("%v %+v %#v %s", key, core.AnonymizeOptions{Key: key}, key, key); strings.Contains(printed, "Hale") {
		t.Errorf("printing shows a name: %s", printed)
	}
}

func TestASummaryHidesNamesInHeadingsAndSpeakers(t *testing.T) {
	const talk = "## Call with Dr Osterholt\n\nPriya Osterholt: Morning. The dredging starts with **Mr Hale**'s crew.\n\nTom Hale: Good.\n\nPriya Osterholt: Fine."
	key := core.NewKey()
	got := summarize(core.Options{Sentences: 1, Anonymize: &core.AnonymizeOptions{Key: key}}, talk).Points[0]
	if line := got.Heading + "|" + got.Speaker + "|" + got.Text; line != "Call with Dr [Person_1]|[Person_1]|The dredging starts with Mr [Person_2]'s crew." {
		t.Errorf("got %s", line)
	}
	if back := must(key.Restore(got.Text)); back != "The dredging starts with Mr Tom Hale's crew." {
		t.Errorf("got %s", back)
	}
}

// Users keep their keys, so this file must open in every later version.
func TestAKeyOfVersionOneOpens(t *testing.T) {
	key := must(core.LoadKey([]byte(sample("key-v1.json"))))
	const safe = "Dr [Person_2] wrote to [Email_1]. Ms [Person_2] knows [Person_1]."
	if got := must(key.Restore(safe)); got != "Dr Priya Osterholt wrote to a@example.org. Ms OSTERHOLT knows [Person_1]." {
		t.Errorf("got %s", got)
	}
	if got := hide("Mr Hale met Dr Osterholt.", core.AnonymizeOptions{Key: key}); got != "Mr [Person_3] met Dr [Person_2]." {
		t.Errorf("got %s", got)
	}
}

func TestRestoringRefusesAResultThatWouldFillMemory(t *testing.T) {
	file := fmt.Sprintf(`{"format":"pith-key","version":1,"entities":[{"placeholder":"[Secret_1]","name":%q}]}`, strings.Repeat("x", 1<<20))
	_, err := must(core.LoadKey([]byte(file))).Restore(strings.Repeat("[Secret_1] ", 100_000))
	wantCode(t, err, core.CodeTooLarge, "restored text")
}

func TestDamagedKeysAreRefused(t *testing.T) {
	good := sample("key-v1.json")
	for text, cause := range map[string]string{
		"": "not a whole", good[:len(good)/2]: "not a whole", `{"name": "Priya"}`: "not a whole",
		strings.Replace(good, `"version":1`, `"version":2`, 1): "newer Pith",
		strings.Replace(good, "[Email_1]", "[Person_2]", 1):    "damaged",
	} {
		_, err := core.LoadKey([]byte(text))
		wantCode(t, err, core.CodeInvalidKey, cause)
	}
}

func TestAParagraphInAnotherLanguageIsRefused(t *testing.T) {
	for language, paragraph := range map[string]string{
		"French":   "Le maire a rencontré Claire Dubois dans la matinée pour parler des travaux.",
		"German":   "Der Bürgermeister hat sich mit Frau Keller über den Hafen und die Fähre unterhalten.",
		"Russian":  "Мэр встретился с Анной Орловой и обсудил ремонт порта.",
		"Japanese": "市長は田中さんと港の工事について話しました。",
	} {
		text := "The notes follow.\n\n" + paragraph + " a@example.org"
		_, err := shared().Anonymize(context.Background(), text, core.AnonymizeOptions{})
		wantCode(t, err, core.CodeNotEnglish, "line 3 is in "+language)
		if got := hide(text, core.AnonymizeOptions{Types: []string{"Email"}}); !strings.HasSuffix(got, paragraph+" [Email_1]") {
			t.Errorf("got %s", got)
		}
	}
	hide("They ate at La Casa de la Luna in Los Angeles.\n\nx = foo(de, la, en)", core.AnonymizeOptions{})
}
