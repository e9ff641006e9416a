package entity

import (
	"strings"

	"pith/core/internal/text"
)

var (
	weekdays = text.NewSet("monday tuesday wednesday thursday friday saturday sunday")
	months   = text.NewSet("january february april june july august september october november december")
	// These are months only beside a number, or after "in".
	likeMonths = text.NewSet("march may jan feb mar apr jun jul aug sep sept oct nov dec")
)

// dateEnd returns the end of the date that starts at token i, or i. It knows
// "Monday", "3 March 2021", "March 3rd, 2021", "2021-03-03", "3/3/21" and "2021".
func (s sentence) dateEnd(i int32) int32 {
	form := s.form(i)
	if form.Shape == text.Number {
		return s.numberedDateEnd(i)
	}
	switch word := form.Folded; {
	case len(word) < 3 || len(word) > 9 || form.Rank < 0 || form.Rarity == 0:
		return i
	case weekdays[word]:
		return i + 1
	case months[word]:
		return s.afterMonth(i + 1)
	case likeMonths[word]:
		if end := s.afterMonth(i + 1); end > i+1 || s.word(i-1) == "in" {
			return end
		}
	}
	return i
}

func (s sentence) numberedDateEnd(i int32) int32 {
	if mark := s.word(i + 1); (mark == "/" || mark == "-") && s.word(i+3) == mark && isDay(s.word(i+2)) {
		first := s.word(i)
		last, _, _ := strings.Cut(s.word(i+4), "t") // 2021-03-03T09:00
		if isYear(first) && isDay(last) || isDay(first) && (isYear(last) || len(last) == 2 && isDigits(last)) {
			return i + 5
		}
	}
	if word := s.word(i); isYear(strings.TrimSuffix(word, "s")) || isDottedDate(word) {
		return i + 1
	}
	if isDay(s.word(i)) && isDay(s.word(i+2)) && dayJoints[s.word(i+1)] && !dayJoints[s.word(i+3)] {
		if end := s.numberedDateEnd(i + 2); end > i+3 {
			return end // 3 and 4 March
		}
	}
	month := s.pastHyphen(i + 1)
	if s.word(month) == "of" {
		month++
	}
	if isDay(s.word(i)) && (months[s.word(month)] || likeMonths[s.word(month)]) {
		if s.word(month+1) == "-" && isDigits(s.word(month+2)) {
			return month + 3 // 3-Mar-21
		}
		return s.afterMonth(month + 1)
	}
	return i
}

// afterMonth takes the day and the year that may follow a month at token i.
func (s sentence) afterMonth(i int32) int32 {
	end := i
	if s.word(i) == "." {
		i++
	}
	if isDay(s.word(i)) {
		i++
		if end = i; s.word(i) == "," {
			i++
		}
	}
	if isYear(s.word(i)) && s.word(i+1) != "-" {
		return i + 1
	}
	return end
}

var dayJoints = text.NewSet("and to or -")

// isDottedDate matches "03.04.2021".
func isDottedDate(word string) bool {
	day, rest, _ := strings.Cut(word, ".")
	month, year, _ := strings.Cut(rest, ".")
	return isDay(day) && isDay(month) && (isYear(year) || len(month) == 2 && len(year) == 2)
}

func isDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func isYear(word string) bool {
	return len(word) == 4 && isDigits(word) && word >= "1500" && word < "2100"
}

func isDay(word string) bool {
	digits := strings.TrimRight(word, "stndrh") // 1st, 2nd, 3rd, 4th
	return isDigits(digits) && (len(digits) == 1 || len(digits) == 2 && digits <= "31")
}
