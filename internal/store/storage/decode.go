package storage

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-8, UTF-16 or Windows-1252 into valid UTF-8 with LF line
// ends and no byte order mark.
func Decode(data []byte) string {
	text := byMark(data)
	if !utf8.ValidString(text) {
		text = fromWindows1252(text)
	}
	text = strings.ReplaceAll(text, "\uFEFF", "") // Files joined end to end have marks in the middle too.
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// byMark decodes data as its byte order mark says, if it has one.
func byMark(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(unmarked(data)), string(data))
	return text
}

// unmarked knows UTF-16 by the zero halves of its first two characters. Version 1.0.0
// opened levels, settings and scores that were saved so, and they must still open.
func unmarked(data []byte) transform.Transformer {
	for high, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		if low := 1 - high; len(data) >= 4 && data[high]|data[high+2] == 0 && data[low] != 0 && data[low+2] != 0 {
			return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
		}
	}
	return transform.Nop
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
