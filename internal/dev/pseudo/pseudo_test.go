package pseudo

import (
	"testing"

	"snakegame/internal/locale"
)

func TestOnlyEntriesOfTheTemplateAreMarked(t *testing.T) {
	t.Run("in use", func(t *testing.T) {
		Use(t)
		if got := locale.Ordinal(2) + locale.T("short|May") + locale.T("no entry"); got != "«2nd»«May»no entry" {
			t.Errorf("got %q", got)
		}
	})
	if got := locale.Ordinal(2); got != "2nd" {
		t.Errorf("after the test it still says %q", got)
	}
}

func TestBothFormsOfAPluralAreMarked(t *testing.T) {
	locale.Use(translate([]byte(`msgid "a star"
msgid_plural "{count} stars"
msgstr[0] ""
msgstr[1] ""
`)))
	defer locale.Use(nil)
	if got := locale.N("a star", "{count} stars", 1) + locale.N("a star", "{count} stars", 2); got != "«a starr»«2 starss»" {
		t.Errorf("got %q", got)
	}
}

func TestAnEntryGrowsByTwoFifthsAndKeepsItsValues(t *testing.T) {
	for english, want := range map[string]string{
		"Play again":            "«Play aagainn»",
		`{name} says \"hello\"`: `«{name} sayys \"hhellloo\"»`,
	} {
		if got := lengthen(english); got != want {
			t.Errorf("%s became %s, want %s", english, got, want)
		}
	}
}
