package locale

import (
	"slices"
	"strings"
)

// Auto is the choice that follows the system's languages.
const Auto = "auto"

// Library is the translations that a host has. Its functions may block. The zero Library has English alone.
type Library struct {
	System []string // the player's languages, the best first, in any spelling that Find takes
	List   func() ([]Language, error)
	Read   func(code string) ([]byte, error)
	// Check, if set, returns why the screen cannot show a language, and what would help.
	Check func(Language) error
}

// LoadError says that a language could not be fetched, which may go better another time.
type LoadError struct{ Err error }

func (e LoadError) Unwrap() error { return e.Err }
func (e LoadError) Error() string {
	return T("The language could not be loaded ({cause}). Try again when you are online.", Cause(e.Err))
}

// Languages returns all that can be chosen, with English first.
func (l Library) Languages() ([]Language, error) {
	if l.List == nil {
		return []Language{English}, nil
	}
	translated, err := l.List()
	return append([]Language{English}, translated...), err
}

// Legible returns some languages with English names for those that the screen cannot show, which would be rows of boxes.
func (l Library) Legible(languages []Language) []Language {
	languages = slices.Clone(languages)
	for i, language := range languages {
		if l.Check != nil && l.Check(language) != nil {
			languages[i].Name = language.InEnglish
		}
	}
	return languages
}

// Open returns the file to Use for a code or for Auto. It is nil for English, for a language that the game lacks, and with an error.
func (l Library) Open(choice string) ([]byte, error) {
	wanted := l.System
	if choice != Auto && choice != "" {
		wanted = append([]string{choice}, wanted...)
	}
	if len(wanted) == 0 || Base(wanted[0]) == English.Code {
		return nil, nil // without a look at any file
	}
	all, err := l.Languages()
	if err != nil {
		return nil, LoadError{err}
	}
	language, found := Find(all, wanted...)
	if !found || language == English {
		return nil, nil
	}
	if l.Check != nil {
		if err := l.Check(language); err != nil {
			return nil, err
		}
	}
	file, err := l.Read(language.Code)
	if err != nil {
		return nil, LoadError{err}
	}
	return file, nil
}

// Find returns the language for the first of some tags that has one. A tag is spelt "pt", "pt-BR" or "pt_BR.UTF-8", in any letter case.
// Its own region is best, and another region's will do.
func Find(all []Language, tags ...string) (Language, bool) {
	for _, tag := range tags {
		for _, key := range [...]func(string) string{plain, Base} {
			if i := slices.IndexFunc(all, func(l Language) bool { return key(l.Code) == key(tag) }); i >= 0 {
				return all[i], true
			}
		}
	}
	return Language{}, false
}

// plain spells a tag as "pt_br".
func plain(tag string) string {
	if end := strings.IndexAny(tag, ".@"); end >= 0 {
		tag = tag[:end]
	}
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "-", "_")
}

// Base returns a tag's language without its region: "pt".
func Base(tag string) string {
	language, _, _ := strings.Cut(plain(tag), "_")
	return language
}
