package fit

import (
	"image"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

func wantFault(t *testing.T, faults []Fault, reason string) {
	t.Helper()
	if !slices.ContainsFunc(faults, func(f Fault) bool { return strings.HasPrefix(f.Reason, reason) }) {
		t.Errorf("want a text that %s, got %v", reason, faults)
	}
}

func TestAPageThatCannotFitIsCaught(t *testing.T) {
	endless := strings.Repeat("On and on. ", 150)
	for reason, page := range map[string]view.Page{
		"is cut short":               {Layout: view.List, Rows: [][]view.Item{{{Kind: view.Month, Label: endless}}}},
		"is too small to read":       {Layout: view.Card, Lines: []string{endless}},
		"is broken across two lines": {Layout: view.List, Title: strings.Repeat("Long", 40)},
		"is left out":                {Layout: view.List, Rows: [][]view.Item{{{Kind: view.Toggle, Label: "On", Note: "A toggle has no place for a note"}}}},
	} {
		v := windowtest.New(t, game.Standard(), view.DefaultPreferences()).View
		page.Generation, page.Rows = 1, append(page.Rows, windowtest.Buttons("Back"))
		v.Page = &page
		wantFault(t, NewScreen(image.Pt(400, 300), false, windowtest.FakeSprite).Check(&v), reason)
	}
}

func TestTextOutOfItsPlaceIsCaught(t *testing.T) {
	button, style := image.Rect(100, 100, 160, 140), paint.Style{Points: 16}
	write := func(dc *paint.Context, words string, down int) {
		dc.Write(words, paint.Middle(button).Add(image.Pt(0, down)), paint.AlignCentre, style)
	}
	for reason, draw := range map[string]func(*paint.Context){
		"spills out of its box": func(dc *paint.Context) { write(dc, "Much too wide", 0) },
		"overlaps":              func(dc *paint.Context) { write(dc, "One", 0); write(dc, "Two", 6) },
		"lies under a box": func(dc *paint.Context) {
			write(dc, "One", 0)
			dc.RoundRect(button.Add(image.Pt(0, 20)), 4, canvas.White)
		},
		"never shows whole": func(dc *paint.Context) { dc.Canvas.Clip(button.Inset(18)); write(dc, "One", 0) },
		"":                  func(dc *paint.Context) { write(dc, "One", -9); write(dc, "Two", 9) },
	} {
		s := NewScreen(image.Pt(400, 300), false, windowtest.FakeSprite)
		in := s.inspect(nil)
		s.Scale = 1
		s.Reset(paint.Palette{}, 0)
		s.Canvas.Begin(s.Size)
		s.RoundRect(button, 4, canvas.White)
		draw(s.Context)
		in.checkFrame()
		if in.checkEdges(); reason != "" {
			wantFault(t, in.faults, reason)
		} else if in.faults != nil {
			t.Errorf("text that fits has the faults %v", in.faults)
		}
	}
}
