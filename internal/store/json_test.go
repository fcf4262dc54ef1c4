package store

import (
	"strings"
	"testing"
)

func TestEditedPreferencesAreReadOrTheirLineIsNamed(t *testing.T) {
	s := newStore(t)
	write(t, s.Places.Preferences, `{"format": 1, "theme": " Night "}`)
	if got := must(s.Remembered()).Theme; got != "night" {
		t.Errorf("the theme is %q", got)
	}
	for text, want := range map[string]string{
		"{\n\"mute\": true,\n}\n":                     "line 3: invalid character '}'",
		"{\n\"mute\": true,\n\"volume\": \"40\"\n}\n": "line 3: the string does not belong there",
	} {
		write(t, s.Places.Preferences, text)
		if _, err := s.Remembered(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
