package text

import (
	"strings"
	"testing"
)

func TestNearestFindsWhatWasMeant(t *testing.T) {
	valid := []string{"pad", "speed", "seed", "Fullscreen", "allow-flashing"}
	for word, want := range map[string]string{
		"seed":                       "seed",
		"spede":                      "speed",
		"SPEEED":                     "speed",
		"full":                       "Fullscreen",
		"alow_flashing":              "allow-flashing",
		strings.Repeat("pad", 1<<20): "pad",
	} {
		if got := Nearest(word, valid); got != want {
			t.Errorf("Nearest(%.20q) = %q, want %q", word, got, want)
		}
	}
}

func TestNothingValidSuggestsNothing(t *testing.T) {
	if got := Nearest("speed", nil); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAWordThatIsAlikeIsSuggested(t *testing.T) {
	valid := []string{"garden", "night"}
	for word, want := range map[string]string{"nihgt": ": did you mean night?", "gar": ": did you mean garden?", "dark": ".", "темнота": ".", strings.Repeat("x", 1<<20): "."} {
		if got := DidYouMean(word, valid); got != want {
			t.Errorf("%.20q gives %q, want %q", word, got, want)
		}
	}
}
