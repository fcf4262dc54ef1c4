package render

import (
	"runtime"
	"strings"

	"snakegame/internal/locale/languages"
	"snakegame/internal/locale/terms"
	"snakegame/internal/ui"
	"snakegame/internal/ui/fonts"
)

// describeFonts says which languages the window can draw, and what to install for the others and for players' names.
func describeFonts() []ui.Finding {
	all, _ := languages.List() // they are compiled in
	drawn, missing := []string{"English"}, []ui.Finding{}
	check := func(what, sample, advice string) {
		if fonts.Has(sample) {
			drawn = append(drawn, what)
		} else {
			missing = append(missing, ui.Finding{Topic: "fonts", Value: "none for " + what, Advice: advice})
		}
	}
	for _, language := range all {
		check(language.InEnglish, language.Name, terms.FontAdvice(language.Code))
	}
	check("Arabic", "علي", terms.FontAdvice("ar"))
	check("Hebrew", "שרה", terms.FontAdvice("he"))
	check("Thai", "ไทย", terms.FontAdvice("th"))
	if runtime.GOOS == "linux" { // the other systems come with them
		check("emoji", "🍉", "Install the package fonts-noto-color-emoji.")
	}
	return append([]ui.Finding{{Topic: "fonts", Value: strings.Join(drawn, ", ")}}, missing...)
}
