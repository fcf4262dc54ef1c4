package storage

import (
	"strings"
	"testing"
)

func FuzzLinesAreThoseOfTheDecodedText(f *testing.F) {
	for _, text := range []string{"", "\n", "a\r\nb\rc\n\nd\r", "\uFEFFa\n\uFEFFb", "\xff\xfea\x00\r\x00\n\x00b\x00", "\xe9\n", strings.Repeat("a", 4095) + "\r\nb"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got string
		err := TextOf(text).Lines(func(line Line) error { got += string(line.Bytes) + "\n"; return nil })
		if want := Decode([]byte(text)); err != nil || got != want && got != want+"\n" && !strings.Contains(text, "\r"+byteOrderMark) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
