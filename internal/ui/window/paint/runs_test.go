package paint

import (
	"slices"
	"testing"
)

func TestTheHostSetsOnlyWhatTheOwnFontLacks(t *testing.T) {
	for line, want := range map[string][]string{
		"Zoë, Юля and Άννα win…": nil,
		"美咲 wins 3 rounds":       {"美咲"},
		"さくらは120点":               {"さくらは", "点"},
		"Nguyễn Van Zoe\u0308":   {"Nguyễn", "Zoe\u0308"},
		"Ann👩‍👩‍👧 1️⃣2":          {"👩‍👩‍👧", "1️⃣"},
	} {
		if got := HostText(line); !slices.Equal(got, want) {
			t.Errorf("of %q the host sets %q, want %q", line, got, want)
		}
	}
}

func TestARightToLeftNameTakesNothingRoundItAlong(t *testing.T) {
	for line, want := range map[string][]string{
		"محمد علي 12 points":     {"محمد علي"},
		"שָׂרָה בן-דוד, علي2: 3": {"שָׂרָה בן-דוד", "علي2"},
		"علی\u200Cرضا 3 – 2 שרה": {"علی\u200Cرضا", "שרה"},
		"عليの勝ち":                 {"علي", "の勝ち"},
	} {
		if got := HostText(line); !slices.Equal(got, want) {
			t.Errorf("%q has the runs %q, want %q", line, got, want)
		}
	}
}
