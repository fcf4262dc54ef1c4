package locale

import (
	"sync/atomic"

	"github.com/leonelquinteros/gotext"
)

// Language is one that the game speaks.
type Language struct {
	Code      string // as gettext spells it: "de", "pt_BR"
	Name      string // its own
	InEnglish string
}

// English is the language of the source, which needs no file.
var English = Language{Code: "en", Name: "English", InEnglish: "English"}

// translation is nil for English.
var translation atomic.Pointer[gotext.Po]

// Use has the game speak as a gettext .po file says, or in English if there is none.
func Use(file []byte) { translation.Store(parse(file)) }

// Current returns the language that the game speaks.
func Current() Language { return languageOf(translation.Load()) }

// Code returns the Code of the Current language.
func Code() string { return Current().Code }

// LanguageOf returns the language that a .po file names. Its header is enough.
func LanguageOf(file []byte) Language { return languageOf(parse(file)) }

func parse(file []byte) *gotext.Po {
	if file == nil {
		return nil
	}
	po := gotext.NewPo()
	po.Parse(file)
	return po
}

func languageOf(po *gotext.Po) Language {
	if po == nil {
		return English
	}
	return Language{Code: po.Language, Name: po.Headers.Get("X-Language-Name"), InEnglish: po.Headers.Get("Language-Team")}
}
