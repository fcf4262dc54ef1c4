package text

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func TestWrapBreaksWhereALineMayEnd(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "",
		" eat  and\ngrow longer ":   "eat and|grow|longer",
		"a --power-ups or /c/d/e/f": "a|--power-ups|or|/c/d/e/f",
		"りんごを、食べよう。":                "りんご|を、食べ|よう。",
	} {
		if got := strings.Join(Wrap(text, func(line string) bool { return uniseg.StringWidth(line) <= 8 }), "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
