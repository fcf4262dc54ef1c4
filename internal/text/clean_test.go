package text

import (
	"strings"
	"testing"
)

func TestCleanNameLeavesHarmlessText(t *testing.T) {
	const family = "👩\u200D👩\u200D👧"
	for typed, want := range map[string]string{
		"  Ann Lee \r":                          "Ann Lee",
		"An\x1b[An\x1b[1;5D":                    "Ann",
		"\x1bOAAnn\x1b[3~\x1b[[A\x1b":           "Ann",
		"\x1b]0;title\aAnn\u009b31m":            "Ann",
		"A\x00n\x7f\nn\xff":                     "Ann",
		"Ann\tLee":                              "Ann Lee",
		"\u202EAnn\u2066\u200F\u2028":           "Ann",
		family:                                  family,
		strings.Repeat("明", 40):                 strings.Repeat("明", 32),
		strings.Repeat("a", 31) + family + "b":  strings.Repeat("a", 31) + family,
		strings.Repeat("น้ำ", 40):               strings.Repeat("น้ำ", 32),
		"Ann Z" + strings.Repeat("\u0301", 500): "Ann",
		"علی\u200Cرضا ❤\uFE0F 葛\U000E0100":      "علی\u200Cرضا ❤\uFE0F 葛\U000E0100",
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestAKeyIsCutToCodePoints(t *testing.T) {
	if got, want := CleanKey(strings.Repeat("น้ำ", 20)), strings.Repeat("น้ำ", 10); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
