package paint

import (
	"strings"
	"testing"

	"golang.org/x/image/font"
)

func TestALongTextIsCutBetweenCharacters(t *testing.T) {
	face := newTypesetter(0).face(20)
	const letter = "q\u0307\u0323" // three runes
	for width := 1; width < 150; width++ {
		got := shorten(face, strings.Repeat(letter, 20), width)
		kept, cut := strings.CutSuffix(got, "…")
		if !cut || strings.ReplaceAll(kept, letter, "") != "" || kept != "" && font.MeasureString(face, got).Ceil() > width {
			t.Errorf("in %d pixels it is %+q", width, got)
		}
	}
}
