package storage

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// Decode returns a text with LF line ends and no byte order mark. UTF-16 that has a mark becomes UTF-8,
// and all other bytes stay as they are, for the reader to report any that are not UTF-8.
func Decode(data []byte) string { return DecodeString(string(data)) }

// DecodeString is Decode, and copies no text that needs no change.
func DecodeString(text string) string {
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text)
	text = strings.ReplaceAll(text, byteOrderMark, "") // Files joined end to end have marks in the middle too.
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}
