package text

import (
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func TestWrapBreaksWhereALineMayEnd(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "",
		" eat  and\ngrow longer ":     "eat and|grow|longer",
		"a --power-ups or /c/d/e/f":   "a|--power-ups|or|/c/d/e/f",
		"りんごを、食べよう。":                  "りんご|を、食べ|よう。",
		"あそびます。":                      "あそび|ます。",
		"それは「あそび」。":                   "それは|「あ|そび」。",
		"Tu gagnes\u00a0! 1\u202f000": "Tu|gagnes\u00a0!|1\u202f000",
		"뱀이 사과를 먹어요":                  "뱀이|사과를|먹어요",
	} {
		if got := strings.Join(Wrap(text, func(line string) bool { return uniseg.StringWidth(line) <= 8 }), "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
