package entity

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pith/core/internal/text"
)

// numberEnd returns the end of a number in figures or words, such as "3.5
// million", "forty-two" or "10-12".
func (s sentence) numberEnd(i int32) int32 {
	end := i
	for at := i; at < i+12; at++ {
		form := s.form(at)
		if form.Shape == text.Number && (at == i || s.word(at-1) == "-" || len(form.Text) == 3) || numberWords[form.Folded] || at > i && multipliers[form.Folded] {
			end = at + 1
		} else if at == i || at != end || form.Folded != "-" && !(form.Folded == "and" && multipliers[s.word(at-1)]) {
			break
		}
	}
	return end
}

// pastHyphen returns i, or the token after it if that is a hyphen.
func (s sentence) pastHyphen(i int32) int32 {
	if s.word(i) == "-" {
		return i + 1
	}
	return i
}

// ageEnd matches the number of "42 years old", "aged 42", "I'm 42." and "Priya, 42,".
func (s sentence) ageEnd(i int32) int32 {
	end := s.numberEnd(i)
	if end == i || s.form(i).Shape == text.Number && len(strings.TrimRight(s.word(i), "yomf")) > 3 {
		return i
	}
	unit := s.pastHyphen(end)
	before, after := s.word(i-1), s.word(end)
	if before == ":" || before == "of" {
		before = s.word(i - 2)
	}
	closed := after == "" || strings.Contains(".,;)!", after) || after == "and" || after == "today" || after == "when"
	switch {
	case periods[s.word(unit)] && (strings.HasPrefix(s.word(s.pastHyphen(unit+1)), "old") || s.word(unit+2) == "age"),
		before == "aged", before == "age", before == "ages", after == "yo", strings.HasSuffix(s.word(i), "yo"):
		return end
	case !closed || !isDigits(s.word(i)) || len(s.word(i)) > 2:
		return i
	case before == "turn", before == "turns", before == "turned", before == "turning", before == "'m", before == "am", pronouns[s.word(i-2)] && (before == "is" || before == "was" || before == "'s"):
		return end
	case (before == "," || before == "(") && s.form(i-2).Shape > text.Lower && !s.form(i-2).IsCommon() && len(s.word(i)) == 2:
		return end
	}
	return i
}

// amountEnd matches sums of money, percentages and measures, with the "(GBP)"
// that would give the currency away.
func (s sentence) amountEnd(i int32) int32 {
	end := s.quantityEnd(i)
	if end > i && s.word(end) == "sterling" {
		end++
	}
	if end > i && s.word(end) == "(" && s.isCurrency(end+1) && s.word(end+2) == ")" {
		end += 3
	}
	return end
}

func (s sentence) quantityEnd(i int32) int32 {
	number := i
	if s.form(i).Shape == text.Upper && len(s.word(i)) <= 3 && s.isCurrency(i+1) && s.corpus.Touches(i+1) {
		number++ // US$
	}
	if s.isCurrency(number) && !currencyWords[s.word(number)] {
		if end := s.numberEnd(number + 1); end > number+1 {
			return end
		}
	}
	end := s.numberEnd(i)
	if end == i {
		return i
	}
	switch unit := s.pastHyphen(end); {
	case s.isCurrency(unit) && s.form(unit+1).Shape != text.Number, measures[s.word(unit)]:
		return unit + 1
	case s.word(unit) == "per" && s.word(unit+1) == "cent", s.word(unit) == "square" && measures[s.word(unit+1)],
		s.form(unit).Shape > text.Lower && currencyWords[s.word(unit+1)]: // 375 Turkish liras
		return unit + 2
	}
	return i
}

func (s sentence) isCurrency(i int32) bool {
	form := s.form(i)
	if r, _ := utf8.DecodeRuneInString(form.Folded); form.Shape == text.Mark {
		return r == '$' || r > 0x7f && unicode.Is(unicode.Sc, r)
	}
	return currencyWords[form.Folded] || form.Shape == text.Upper && currencyCodes[form.Folded]
}

// durationEnd matches "three years" and "six-month", which can date an event as well as a date does.
func (s sentence) durationEnd(i int32) int32 {
	end := s.numberEnd(i)
	if unit := s.pastHyphen(end); end > i && periods[s.word(unit)] {
		return unit + 1
	}
	return i
}

// timeEnd matches "09:14", "9.30 a.m." and "4pm".
func (s sentence) timeEnd(i int32) int32 {
	if s.form(i).Shape != text.Number || len(s.word(i)) > 7 {
		return i
	}
	end := i + 1
	for len(s.word(i)) <= 2 && s.word(end) == ":" && len(strings.TrimRight(s.word(end+1), "apm")) == 2 && s.form(end+1).Shape == text.Number && s.corpus.Touches(end+1) {
		end += 2
	}
	switch half := s.word(end); {
	case half == "am" || half == "pm":
		return end + 1
	case (half == "a" || half == "p") && s.word(end+1) == "." && s.word(end+2) == "m":
		return end + 3
	case end > i+1, strings.HasSuffix(s.word(i), "am"), strings.HasSuffix(s.word(i), "pm"):
		return end
	}
	return i
}

var (
	numberWords = text.NewSet(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
		seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety`)
	multipliers   = text.NewSet("hundred thousand million billion trillion lakh crore bn k")
	periods       = text.NewSet("year years yr yrs month months week weeks days")
	pronouns      = text.NewSet("i he she who")
	currencyWords = text.NewSet(`dollar dollars euro euros pound pounds cents pence yen yuan rupees francs kronor kroner
		zlotys lira liras pesos roubles rubles schillings marks naira rand dirhams bucks quid`)
	currencyCodes = text.NewSet(`usd eur gbp jpy cny rmb inr chf cad aud nzd sek nok dkk pln czk huf ron rub uah try trl brl
		mxn zar ngn kes aed sar sgd hkd krw ats dem frf itl cyp btc eth`)
	measures = text.NewSet("% percent kg kilograms kilos lb lbs km kilometres kilometers miles metres meters acres hectares tonnes tons litres liters")
)
