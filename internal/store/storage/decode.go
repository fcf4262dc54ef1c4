package storage

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

// Decode turns UTF-8, UTF-16 or Windows-1252 into valid UTF-8 with LF line
// ends and no byte order mark.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		if decoded, err := unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	// Files joined end to end have marks in the middle too.
	text := strings.ReplaceAll(toUTF8(data), byteOrderMark, "")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// isUnicode reports whether Decode can read data without guessing.
func isUnicode(data []byte) bool {
	_, isUTF16 := utf16Order(data)
	return isUTF16 || utf8.Valid(data)
}

// utf16Order knows UTF-16 by its byte order mark or, failing that, by the zero
// halves of its first two characters.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	zeroHalves := func(high, low int) bool {
		return len(data) >= 4 && data[high] == 0 && data[high+2] == 0 && data[low] != 0 && data[low+2] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), zeroHalves(1, 0):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), zeroHalves(0, 1):
		return unicode.BigEndian, true
	}
	return order, false
}

// toUTF8 reads as Windows-1252 only the bytes that are not UTF-8, so that one
// stray byte does not garble the rest.
func toUTF8(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}
