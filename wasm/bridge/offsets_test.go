//go:build js && wasm

package main

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestOffsetsCountUTF16Units(t *testing.T) {
	text := strings.Repeat("a é 港 😀!", 40)
	o := newOffsets(text)
	for at := range text + "." {
		if got, want := o.utf16(at), len(utf16.Encode([]rune(text[:at]))); got != want {
			t.Fatalf("byte %d is unit %d, want %d", at, got, want)
		}
	}
}
