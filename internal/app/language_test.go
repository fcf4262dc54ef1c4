package app

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// polyglotRig is at home, in English, on a system that has some languages.
func polyglotRig(t *testing.T, system ...string) *rig {
	t.Cleanup(func() { locale.Use(nil) })
	r := homeRig(t, noFiles())
	r.profile.Languages = locale.Library{System: system, List: languages.List, Read: languages.Read}
	return r
}

func (r *rig) mustSpeak(code, stored string) {
	r.t.Helper()
	if remembered, _ := r.store.Remembered(); locale.Code() != code || remembered.Language != stored {
		r.t.Fatalf("the game speaks %q and has stored %q, want %q and %q", locale.Code(), remembered.Language, code, stored)
	}
}

func TestALanguageIsSpokenAtOnceOnEveryScreenBehind(t *testing.T) {
	r := polyglotRig(t)
	english := r.items()
	r.click("Settings", "Language", "Русский")
	if r.mustSpeak("ru", "ru"); r.shown.Page.Title != "Язык" || !r.items()[r.find("Русский")].On {
		t.Errorf("the list is %q, with %+v", r.shown.Page.Title, r.items())
	}
	r.press("escape")
	r.press("escape")
	for i, item := range r.items() {
		for _, words := range []string{item.Label, item.Note} {
			if words != "" && words != "Ann" && slices.Contains([]string{english[i].Label, english[i].Note}, words) {
				t.Errorf("home still says %q", words)
			}
		}
	}
}

func TestTheSystemsLanguageComesBackWhenChosenOrReset(t *testing.T) {
	r := polyglotRig(t, "de-AT")
	r.click("Settings", "Language", "English")
	r.mustSpeak("en", "en")
	r.click("The system's language")
	r.mustSpeak("de", locale.Auto)
	r.click("English", "Back", "Reset", "Reset")
	r.mustSpeak("de", "")
}

func TestALanguageThatCannotBeShownLeavesEnglishAndSaysWhy(t *testing.T) {
	r := polyglotRig(t)
	r.click("Settings", "Language", "Deutsch")
	r.profile.Languages.Check = func(l locale.Language) error { return errors.New("install a font for " + l.InEnglish) }
	r.click("日本語")
	if r.mustSpeak("en", "ja"); r.shown.Page.Problem != "Install a font for Japanese." {
		t.Errorf("the problem is %q", r.shown.Page.Problem)
	}
}

func TestALanguageWithNoFontIsListedInEnglish(t *testing.T) {
	r := polyglotRig(t)
	r.profile.Languages.Check = func(l locale.Language) error {
		if l.Code == "ja" {
			return errors.New("install a font")
		}
		return nil
	}
	r.click("Settings", "Language", "Deutsch", "Japanese")
	if r.mustSpeak("en", "ja"); !r.items()[r.find("Japanese")].On {
		t.Errorf("the list is %+v", r.items())
	}
}

func TestALanguageThatCannotBeLoadedChangesNothing(t *testing.T) {
	r := polyglotRig(t)
	r.click("Settings", "Language", "Deutsch")
	r.profile.Languages.Read = func(string) ([]byte, error) { return nil, errors.New("offline") }
	r.click("Français")
	if r.mustSpeak("de", "de"); !strings.HasPrefix(r.shown.Page.Problem, "Die Sprache") || !r.items()[r.find("Deutsch")].On {
		t.Errorf("the problem is %q, with %+v", r.shown.Page.Problem, r.items())
	}
}

func speakAs(t *testing.T, code string) {
	file, err := languages.Read(code)
	if err != nil {
		t.Fatal(err)
	}
	locale.Use(file)
	t.Cleanup(func() { locale.Use(nil) })
}

func TestAWeekBeginsOnTheLanguagesFirstDay(t *testing.T) {
	// The rig's month began on a Saturday.
	for code, blanks := range map[string]int{"de": 5, "ja": 6} {
		speakAs(t, code)
		r := homeRig(t, noFiles())
		r.openDaily()
		r.send()
		days := slices.DeleteFunc(r.items(), func(item view.Item) bool { return item.Kind != view.Day })
		if first := slices.IndexFunc(days, func(day view.Item) bool { return day.Label == "1" }); first != blanks || len(days)%7 != 0 {
			t.Errorf("in %s the month begins in column %d of %d places, want column %d", code, first, len(days), blanks)
		}
	}
}

// "SnakeGame resume" and "SnakeGame replay" read their file before any language is spoken.
func TestBotsAreNamedInTheLanguageOfTheMoment(t *testing.T) {
	speakAs(t, "de")
	spec := match.Spec{Players: match.Roster{}.With(match.Seat{Name: "Boa"}).With(match.Seat{Kind: match.Pilot}).FilledTo(4, "easy")}
	spec.Players = spec.Players.With(match.Seat{Kind: match.OutsideBot}).With(match.Seat{Kind: match.OutsideBot})
	speakAs(t, "ru")
	var names []string
	for _, seat := range spec.ShownSeats() {
		names = append(names, seat.Name)
	}
	if want := []string{"Boa", locale.T("Pilot"), "Ужик", "Удав", locale.T("Guest"), locale.T("Guest") + " 2"}; !slices.Equal(names, want) {
		t.Errorf("the names are %q, want %q", names, want)
	}
}

func TestAGameLeavesNoTranslatedWordInAFile(t *testing.T) {
	speakAs(t, "ru")
	r := newSitting(t, noFiles())
	r.profile.Setup.Names[0], r.profile.Setup.Party = match.DefaultName(0), match.Party{Bots: 2, BotLevel: "easy"}
	r.profile.Setup.Rules.Wrap = false
	r.begin()
	if name := r.shown.Status.Scores[0].Name; name != "Игрок" {
		t.Errorf("one who gave no name is shown as %q", name)
	}
	r.press("up")
	r.untilResult()
	r.profile.Setup.Party = match.Party{} // since a party has no row among the scores
	r.begin()
	r.press("up")
	r.untilResult()
	r.Close()
	if table, _ := r.store.Scores(); len(table.Entries) != 1 || table.Entries[0].Name != "Player" {
		t.Errorf("the scores are %+v", table.Entries)
	}
	for path, text := range r.files.Texts {
		if strings.ContainsAny(text, "аеиоуыя") {
			t.Errorf("%s holds Russian:\n%s", path, text)
		}
	}
}
