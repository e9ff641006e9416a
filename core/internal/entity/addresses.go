package entity

import "pith/core/internal/text"

// addressEnd matches "12 Harbour View Road, Flat 3", "PO Box 7" and postcodes.
func (s sentence) addressEnd(i int32) int32 {
	form := s.form(i)
	switch {
	case form.Shape == text.Mark:
		return i
	case form.Folded == "box" && (s.word(i-1) == "po" || s.word(i-2) == "o") && s.form(i+1).Shape == text.Number:
		return i + 2
	case len(form.Text) <= 4 && len(s.word(i+1)) == 3 && postcodeShapes[shapeKey(form.Text+" "+s.word(i+1))]:
		return i + 2
	case form.Shape != text.Number || len(form.Text) > 5:
		return s.unitEnd(i)
	case len(form.Text) == 5 && isDigits(form.Text) && s.form(i-1).Shape == text.Upper && len(s.word(i-1)) == 2 && s.word(i-2) == ",":
		return i + 1 // a ZIP code after its state
	}
	for at := i + 1; at < i+6; at++ {
		word := s.form(at)
		if at > i+1 && streets[word.Folded] && (word.Shape > text.Lower || s.form(at-1).Shape == text.Lower && plainStreets[word.Folded]) {
			return at + 1
		}
		isOrdinal := word.Shape == text.Number && !isDigits(word.Text)
		if !isOrdinal && (word.Shape < text.Lower || word.Shape == text.Lower && !word.IsContent()) && word.Folded != "'s" {
			break
		}
	}
	return i
}

func (s sentence) unitEnd(i int32) int32 {
	number := i + 1
	if word := s.word(number); word == "." || word == "#" {
		number++
	}
	if s.form(number).Shape == text.Number && s.form(i).Shape > text.Lower && units[s.word(i)] {
		return number + 1
	}
	return i
}

// shapeKey writes each letter as "a" and each digit as "9".
func shapeKey(word string) string {
	key := []byte(word)
	for i, c := range key {
		if c >= '0' && c <= '9' {
			key[i] = '9'
		} else if c == ' ' {
			key[i] = '_'
		} else {
			key[i] = 'a'
		}
	}
	return string(key)
}

var (
	postcodeShapes = text.NewSet("a9_9aa a99_9aa aa9_9aa aa99_9aa a9a_9aa aa9a_9aa a9a_9a9") // British and Canadian
	plainStreets   = text.NewSet("street road avenue lane boulevard crescent terrace st rd ave blvd")
	streets        = text.NewSet(`street road avenue lane boulevard crescent terrace st rd ave blvd drive dr close way place
		square gardens grove row mews parkway highway circle quay walk wharf ln`)
	units = text.NewSet("apt apartment flat suite")
)
