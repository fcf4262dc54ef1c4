package storage

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-8, UTF-16 with a byte order mark, or Windows-1252 into valid
// UTF-8 with LF line ends and no such mark.
func Decode(data []byte) string {
	text := byMark(data)
	if !utf8.ValidString(text) {
		text = fromWindows1252(text)
	}
	text = strings.ReplaceAll(text, "\uFEFF", "") // Files joined end to end have marks in the middle too.
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// byMark decodes data as its byte order mark says, and leaves it as it is if it has none.
func byMark(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text
}

// fromWindows1252 converts only the bytes that are not UTF-8. Version 1.0.0 opened
// a score file that a spreadsheet had saved so, and such a file must keep its names.
func fromWindows1252(mixed string) string {
	var text strings.Builder
	for i, r := range mixed {
		if r == utf8.RuneError && !strings.HasPrefix(mixed[i:], string(r)) {
			r = charmap.Windows1252.DecodeByte(mixed[i])
		}
		text.WriteRune(r)
	}
	return text.String()
}
