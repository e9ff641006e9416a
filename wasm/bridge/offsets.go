//go:build js && wasm

package main

// offsets converts byte offsets in a text to the UTF-16 units that JavaScript counts.
type offsets struct {
	text  string
	marks []int32 // the units before every stride-th byte
}

const stride = 64

func newOffsets(text string) offsets {
	o := offsets{text, make([]int32, 1, len(text)/stride+1)}
	for end := stride; end <= len(text); end += stride {
		o.marks = append(o.marks, o.marks[len(o.marks)-1]+int32(units(text[end-stride:end])))
	}
	return o
}

func (o offsets) utf16(offset int) int {
	return int(o.marks[offset/stride]) + units(o.text[offset/stride*stride:offset])
}

// units counts the UTF-16 units of the characters that start in s.
func units(s string) (n int) {
	for i := range len(s) {
		if s[i] >= 0xf0 {
			n += 2
		} else if s[i]&0xc0 != 0x80 {
			n++
		}
	}
	return n
}
