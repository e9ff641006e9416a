package concept

import "pith/core/internal/text"

// The words that the rules know. Nouns are listed as singular returns them.
var (
	// vague nouns name nothing on their own.
	vague = text.NewSet(`thing something anything nothing everything someone anyone everyone somebody anybody everybody nobody one stuff lot bit
		kind sort type number amount variety range sery couple pair rest half third quarter percent cent million billion thousand hundred dozen
		example instance case fact point place side top bottom front middle course order addition term sense reason matter idea question
		other person man guy lack absence presence result effect level total figure fig table section subsection paragraph subparagraph clause
		chapter page title item et al mr mrs ms dr sir yeah okay um uh mm hmm comment photo image video
		purpose respect regard behalf basi extent manner mean none majority aspect advantage focus plenty lieu pursuant accordance contrast detail
		eye voice tone hand head face foot arm round mile metre meter mi km kg inch yard acre vivo vitro thank mmm mhm huh oh ah`)
	times = text.NewSet(`time moment second minute hour day night morning afternoon evening week weekend month year decade century today tonight
		yesterday tomorrow monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
		october november december spring summer autumn winter date`)
	// plainAdjectives are no part of a key phrase.
	plainAdjectives = text.NewSet(`new old other own same such many much more most few fewer less several various different certain first second third last
		next previous recent current following whole entire only good better best bad great little big bigger small smaller large larger
		higher lower further additional similar specific particular main possible important key single multiple`)
	// partitives stand for the noun after their "of".
	partitives  = text.NewSet("some many most all each both several one two three group number lot series set pair couple dozens hundreds thousands millions majority")
	articles    = text.NewSet("a an the this these those its their his her our my your")
	smallWords  = text.NewSet("in on at of for to by and or no any all each every some")
	premises    = text.NewSet("co inc corp ltd group hall house park street road club school centre center")
	territories = text.NewSet("island city town village port province kingdom republic")
	quotes      = text.NewSet(`" '`)
	addressees  = text.NewSet("to of about for")
	indefinites = text.NewSet("a an")
	honorifics  = text.NewSet("mr mrs ms miss dr sir")
	// unfit words spoil a label: they are noise, or true only of all the subjects at once.
	unfit     = text.NewSet("uh um er erm mm hmm together jointly collectively respectively")
	definites = text.NewSet("the this these those")

	negations = text.NewSet(`not n't no never neither nor none nobody nothing without cannot hardly scarcely barely rarely seldom few non`)
	// hedges qualify a claim from wherever they stand in its clause.
	hedges = text.NewSet(`allegedly reportedly supposedly apparently perhaps maybe possibly probably presumably hopefully ideally
		theoretically hypothetically otherwise alternatively either`)
	// privatives make a phrase mean something other than its noun does.
	privatives = text.NewSet("other another former fake false alleged suspected potential possible future rival only any mutant mutated")
	fillers    = text.NewSet("also then just already now still even really actually simply thus therefore however so later soon recently subsequently further here")
	conditions = text.NewSet("if unless whether whenever assuming suppose supposing imagine except")
	// factualMarkers open a clause that the text asserts.
	factualMarkers = text.NewSet("because after although though while whereas since as")
	relatives      = text.NewSet("who which that")
	modals         = text.NewSet("will 'll wo would 'd shall should can ca could may might must")

	// The verbs, by stem, whose clause is true, is someone's word, or is a guess.
	proving  = text.NewSet("show shown find found reveal demonstr confirm discov know knew known note observ establish admit acknowledg realiz realis")
	saying   = text.NewSet("say said tell told add ad write wrote written explain announc report state claim alleg argu insist testifi warn hear heard accord repli")
	guessing = text.NewSet("suggest indic believ think thought suspect predict expect estim conclud seem appear")
	thinking = text.NewSet("say said think thought believ hope")
	// Their object means something without the clause that follows it.
	addressing = text.NewSet("ask tell told urg help invit encourag order warn advis persuad instruct use hire")
	// Their object means nothing without the phrase that follows it.
	placing = text.NewSet(`keep kept put leav left make made let prevent stop take took taken bring brought turn set get got give gave given
		call consid regard describ see saw seen find found hold held blame rule`)

	// people are nouns that "he" or "she" could mean, beside those with an ending such as -er.
	people = text.NewSet(`wife husband son child boy girl baby friend aunt uncle niece nephew cousin lady king queen prince princess judge victim
		suspect witness chief boss coach nurse spouse colleague kid dad mom mum rival star person guard fiance fiancee teen official attorney couple`)
)
