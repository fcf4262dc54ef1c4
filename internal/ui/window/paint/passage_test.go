package paint

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestAPassageKeepsEveryLetterWithinItsWidth(t *testing.T) {
	dc, chance := textContext(), rand.New(rand.NewPCG(1, 0))
	words := strings.Fields("a of snake Power-ups Geschwindigkeitsbegrenzung /home/ann/snakegame/scores.txt Достопримечательности 蛇が食べる")
	for range 500 {
		var text []string
		for range 1 + chance.IntN(8) {
			text = append(text, words[chance.IntN(len(words))])
		}
		s := Style{Points: float64(12 + chance.IntN(18)), MaxWidth: 30 + chance.IntN(300)}
		p := dc.Label(strings.Join(text, " "), s)
		if p.Width > s.MaxWidth || strings.ReplaceAll(strings.Join(p.Lines, ""), " ", "") != strings.Join(text, "") {
			t.Fatalf("%q in %d pixels is %q, and %d wide", text, s.MaxWidth, p.Lines, p.Width)
		}
	}
}

func TestWhereAPassageBreaks(t *testing.T) {
	dc := textContext()
	for _, c := range []struct {
		why, asWideAs, words string
		want                 []string
	}{
		{"a long word is set smaller", "Geschwindig", "Geschwindigkeit", []string{"Geschwindigkeit"}},
		{"a hyphen comes before that", "Spielstand-", "Spielstand-Datei", []string{"Spielstand-", "Datei"}},
		{"a stub gets company", "Eat all of the food that you", "Eat all of the food that you can", []string{"Eat all of the food that", "you can"}},
	} {
		if got := dc.Passage(c.words, Style{Points: 20, MaxWidth: dc.Measure(c.asWideAs, 20)}).Lines; !slices.Equal(got, c.want) {
			t.Errorf("%s, but the lines are %q", c.why, got)
		}
	}
}
