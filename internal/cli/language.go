package cli

import (
	"fmt"
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/ui/terminal"
)

var languageOption = &option{
	name: "language", value: "CODE", byDefault: locale.Auto, choices: languageCodes,
	usage: "what the screens and the menu speak, such as en, de or ja; auto is the system's language",
	set: func(r *request, typed string) error {
		language, found := locale.Find(allLanguages(), typed)
		if !found && !strings.EqualFold(strings.TrimSpace(typed), locale.Auto) {
			return fmt.Errorf("the game does not speak %.40q; choose one of %s", typed, strings.Join(languageCodes(), ", "))
		}
		if r.prefs.Language = locale.Auto; found {
			r.prefs.Language = language.Code
		}
		return nil
	},
}

func allLanguages() []locale.Language {
	all, _ := languages.Library().Languages() // they are compiled in
	return all
}

func languageCodes() []string {
	codes := []string{locale.Auto}
	for _, language := range allLanguages() {
		codes = append(codes, language.Code)
	}
	return codes
}

// speak has the screens and the console use the preferred language, if this screen can show it.
// Commands that open no screen never call it, so what they print for scripts stays English.
func (a *cli) speak(choice string, screen Screen) locale.Library {
	library := a.languages
	library.Check = screen.CheckLanguage
	file, err := library.Open(choice)
	if locale.Use(file); err != nil {
		a.warn(err.Error())
	}
	return library
}

func checkTerminalLanguage(language locale.Language) error {
	if terminal.ShowsUnicode() {
		return nil
	}
	return fmt.Errorf("this terminal cannot show %s; use a terminal emulator with a UTF-8 locale, or choose English", language.InEnglish)
}
