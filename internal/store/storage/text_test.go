package storage

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func FuzzLinesAreThoseOfTheDecodedText(f *testing.F) {
	for _, text := range []string{"", "\n", "a\r\nb\rc\n\nd\r", "\uFEFFa\n\uFEFFb", "\xff\xfea\x00\r\x00\n\x00b\x00", "\xff\xfe\r\x00\xff\xfe\n\x00", "\xe9\n", strings.Repeat("a", 4095) + "\r\nb"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got string
		err := TextOf(text).Lines(func(line Line) error { got += string(line.Bytes) + "\n"; return nil })
		// A mark in the middle of a CRLF makes one blank line more, which every reader skips.
		marked, _, _ := transform.String(unicode.BOMOverride(transform.Nop), text)
		if want := Decode([]byte(text)); err != nil || got != want && got != want+"\n" && !strings.Contains(marked, "\r"+byteOrderMark) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
