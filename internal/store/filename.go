package store

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
)

const replayExtension = ".replay"

// unsafeInName matches what not every file system takes, and Windows's names for devices.
var unsafeInName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$|^-|[^a-z0-9-]+`)

// safeName returns a part of a file name that differs as text does, but for letter case.
func safeName(text string) string {
	text = strings.ToLower(text)
	safe := unsafeInName.ReplaceAllString(text, "_")
	if safe == text {
		return safe
	}
	return fmt.Sprintf("%s_%08x", safe, crc32.ChecksumIEEE([]byte(text)))
}
