package paint

import (
	"image"
	"image/color"
	"runtime"
	"testing"
	"weak"
)

// A Chinese font is over 20 MB, and a status bar may not be drawn again for long.
func TestAMemoDoesNotKeepTheFontOfAnotherLanguage(t *testing.T) {
	var held weak.Pointer[image.RGBA]
	dc := NewContext(nil)
	dc.Scale, dc.Typeset = 1, func(Run) Lettering {
		font := image.NewRGBA(image.Rect(0, 0, 9, 9))
		held = weak.Make(font)
		return Lettering{9, func(color.Color) image.Image { return font }}
	}
	dc.Reset(Palette{}, 0)
	var memo Memo[int]
	memo.Draw(dc, 0, func() { dc.Text("明", Style{Points: 20}) })
	if runtime.GC(); held.Value() == nil {
		t.Fatal("the font was never kept")
	}
	dc.Speak("ja")
	if runtime.GC(); held.Value() != nil {
		t.Error("the font is still kept")
	}
	runtime.KeepAlive(&memo)
	runtime.KeepAlive(dc)
}
