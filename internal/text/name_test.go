package text

import (
	"testing"
	"unicode/utf8"
)

func TestALongNameLosesItsLaterWordsFirstAndNeverItsNumber(t *testing.T) {
	for _, c := range []struct {
		name string
		room int
		want string
	}{
		{"Ann Marie Lee", 13, "Ann Marie Lee"}, {"Ann Marie Lee", 12, "Ann M. L."}, {"Ann Marie Lee", 8, "Ann"}, {"Ann Marie Lee", 2, "Ann"},
		{"Ann Émilie 2", 8, "Ann É. 2"}, {"Ann Émilie 2", 7, "Ann 2"}, {"Player 2", 7, "P2"}, {"Bot (Sprout)", 8, "Bot S."}, {"Maximiliana", 5, "Maximiliana"}, {"", -1, ""},
	} {
		if got := ShortName(c.name, func(form string) bool { return utf8.RuneCountInString(form) <= c.room }); got != c.want {
			t.Errorf("%q in %d letters is %q, want %q", c.name, c.room, got, c.want)
		}
	}
}
