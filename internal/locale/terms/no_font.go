package terms

import "snakegame/internal/locale"

// FontCheck makes a Check for a locale.Library, out of a function that says whether a text can be drawn.
func FontCheck(hasFont func(sample string) bool) func(locale.Language) error {
	return func(language locale.Language) error {
		if hasFont(language.Name) {
			return nil
		}
		return noFont(language)
	}
}

// noFont is worded when it is shown, by which time the game speaks English.
type noFont locale.Language

func (l noFont) Error() string {
	return locale.Sentences("There is no font for "+l.InEnglish+", so the game speaks English.", FontAdvice(l.Code))
}
