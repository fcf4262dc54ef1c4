package paint

import (
	"strings"
	"testing"
)

func textContext() *Context {
	dc := NewContext(nil)
	dc.Scale = 1
	dc.Reset(Palette{}, 0)
	return dc
}

func TestALongTextIsCutBetweenCharacters(t *testing.T) {
	dc := textContext()
	for _, letter := range []string{"q\u0307\u0323", "👩‍👩‍👧", "🇯🇵", "น้ำ"} {
		for width := 1; width < 150; width++ {
			got := dc.shorten(strings.Repeat(letter, 20), 20, width)
			kept, cut := strings.CutSuffix(got, "…")
			if !cut || strings.ReplaceAll(kept, letter, "") != "" || kept != "" && dc.width(got, 20) > width {
				t.Errorf("in %d pixels it is %+q", width, got)
			}
		}
	}
}
