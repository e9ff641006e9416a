package pick

import (
	"strings"

	"pith/core/internal/text"
)

// terms are what two sentences must share to say the same: the stems of all but
// function words, with a compound such as "off-chain" taken apart.
type terms struct {
	of    [][]int32 // by stem
	count int
}

func newTerms(c *text.Corpus) terms {
	t := terms{of: make([][]int32, len(c.Stems))}
	numbers, all := make(map[string]int32, len(c.Stems)), make([]int32, 0, len(c.Stems))
	add := func(stem string) {
		number, known := numbers[stem]
		if !known {
			number = int32(len(numbers))
			numbers[stem] = number
		}
		all = append(all, number)
	}
	for i := range c.Forms {
		form, start := &c.Forms[i], len(all)
		switch {
		case form.Stem < 0 || t.of[form.Stem] != nil:
			continue
		case form.Slight && !c.English, functionStems[c.Stems[form.Stem]]:
		case form.Shape == text.Number || !strings.ContainsFunc(form.Folded, isJoiner):
			add(c.Stems[form.Stem])
		default:
			for part := range strings.FieldsFuncSeq(form.Folded, isJoiner) {
				if stem := text.Stem(part); !functionStems[stem] {
					add(stem)
				}
			}
		}
		t.of[form.Stem] = all[start:]
	}
	t.count = len(numbers)
	return t
}

func isJoiner(r rune) bool { return r == '-' || r == '/' || r == '_' }

var functionStems = func() text.Set {
	stems := text.Set{}
	for word := range strings.FieldsSeq(`a an the this that these those some any all other such no not n't one two more most only
		i my we our you your he him his she her it its they them their there who which what when where while how 's
		be is are was were been have has had do does did will would shall should can could may said says
		of in on at to for from by with as into about after before over under through up out than
		and or but if because so then also just now new year`) {
		stems[text.Stem(word)] = true
	}
	return stems
}()
