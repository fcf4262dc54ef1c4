package text

import (
	"strings"
	"testing"
)

func TestCleanNameLeavesHarmlessText(t *testing.T) {
	const family = "👩\u200D👩\u200D👧"
	for typed, want := range map[string]string{
		"  Ann Lee \r":                   "Ann Lee",
		"An\x1b[An\x1b[1;5D":             "Ann",
		"\x1bOAAnn\x1b[3~\x1b[[A\x1b":    "Ann",
		"\x1b]0;title\aAnn\u009b31m":     "Ann",
		"A\x00n\x7f\nn\xff":              "Ann",
		"Ann\tLee":                       "Ann Lee",
		"\u202EAnn\u2066\u200F\u2028":    "Ann",
		family:                           family,
		strings.Repeat("明", 40):          strings.Repeat("明", 32),
		strings.Repeat("a", 30) + family: strings.Repeat("a", 30),
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", typed, got, want)
		}
	}
}
