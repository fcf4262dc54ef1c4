package languages

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/leonelquinteros/gotext"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/locale"
)

var (
	valuePattern  = regexp.MustCompile(`\{[^{}]*\}`)
	formsPattern  = regexp.MustCompile(`nplurals=(\d+)`)
	draftsPattern = regexp.MustCompile(`(?m)^#,.*fuzzy`)
)

// entriesOf returns a file's entries by their messages, without the header.
func entriesOf(file []byte) (entries map[string]*gotext.Translation, pluralForms int) {
	po := gotext.NewPo()
	po.Parse(file)
	entries = po.GetDomain().GetTranslations()
	for context, within := range po.GetDomain().GetCtxTranslations() {
		for english, entry := range within {
			if english != "" {
				entries[context+"|"+english] = entry
			}
		}
	}
	delete(entries, "")
	if match := formsPattern.FindStringSubmatch(po.PluralForms); match != nil {
		pluralForms, _ = strconv.Atoi(match[1])
	}
	return entries, pluralForms
}

func valuesIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(valuePattern.FindAllString(text, -1))))
}

// faultsOf compares a translation with the template.
func faultsOf(file, template []byte) (faults []string) {
	wanted, _ := entriesOf(template)
	entries, pluralForms := entriesOf(file)
	if draftsPattern.Match(file) {
		faults = append(faults, "an entry is marked fuzzy, and the game would show it")
	}
	for _, message := range slices.Sorted(maps.Keys(wanted)) {
		english, forms := wanted[message], 1
		values := valuesIn(english.ID + english.PluralID)
		if english.PluralID != "" {
			forms = max(pluralForms, 1)
		}
		for form := range forms {
			entry := entries[message]
			if entry == nil || entry.Trs[form] == "" {
				faults = append(faults, fmt.Sprintf("%q is not translated", message))
				break
			}
			text := entry.Trs[form]
			if form < forms-1 && slices.Contains(values, "{count}") {
				text += "{count}" // "one" may be a word
			}
			if !slices.Equal(valuesIn(text), values) {
				faults = append(faults, fmt.Sprintf("%q must have the values %v", entry.Trs[form], values))
			}
		}
	}
	return faults
}

func forEachLanguage(t *testing.T, check func(t *testing.T, language locale.Language, file []byte)) {
	all, err := List()
	devtest.Must(t, err)
	for _, language := range all {
		t.Run(language.Code, func(t *testing.T) {
			file, err := Read(language.Code)
			if err != nil {
				t.Fatalf("the Language in a header must be its file's name: %v", err)
			}
			check(t, language, file)
		})
	}
}

func TestEveryEntryIsTranslatedWithItsValues(t *testing.T) {
	template, err := os.ReadFile("../messages.pot")
	devtest.Must(t, err)
	forEachLanguage(t, func(t *testing.T, _ locale.Language, file []byte) {
		for _, fault := range faultsOf(file, template) {
			t.Error(fault)
		}
	})
}

func TestEachFaultOfATranslationIsFound(t *testing.T) {
	const (
		header   = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n != 1);\\n\"\n"
		template = "msgctxt \"race\"\nmsgid \"{name} wins\"\nmsgstr \"{name} gana\"\n" +
			"msgid \"a star\"\nmsgid_plural \"{count} stars\"\nmsgstr[0] \"una\"\nmsgstr[1] \"{count} estrellas\"\n"
	)
	for _, c := range []struct{ sound, spoilt, fault string }{
		{"", "", ""},
		{"{name} gana", "", `"race|{name} wins" is not translated`},
		{`"race"`, `"duel"`, `"race|{name} wins" is not translated`},
		{"{count} estrellas", "", `"a star" is not translated`},
		{"{name} gana", "{nombre} gana", `"{nombre} gana" must have the values [{name}]`},
		{"{count} estrellas", "estrellas", `"estrellas" must have the values [{count}]`},
		{"msgctxt", "#, fuzzy\nmsgctxt", "an entry is marked fuzzy, and the game would show it"},
	} {
		file := header + strings.Replace(template, c.sound, c.spoilt, 1)
		if got := strings.Join(faultsOf([]byte(file), []byte(header+template)), "; "); got != c.fault {
			t.Errorf("with %q for %q the faults are %q, want %q", c.spoilt, c.sound, got, c.fault)
		}
	}
}

func TestEveryLanguageHasNamesOfItsOwn(t *testing.T) {
	taken := []string{"", locale.English.Name}
	forEachLanguage(t, func(t *testing.T, language locale.Language, _ []byte) {
		if slices.Contains(taken, language.Name) || slices.Contains(taken, language.InEnglish) {
			t.Errorf("the header must have its own X-Language-Name and Language-Team: %+v", language)
		}
		taken = append(taken, language.Name, language.InEnglish)
	})
}

func TestNumbersDatesAndWeeksFollowTheLanguage(t *testing.T) {
	t.Cleanup(func() { locale.Use(nil) })
	day := time.Date(2027, time.May, 3, 0, 0, 0, 0, time.UTC)
	for code, want := range map[string]string{
		"de": "12,5; 3. Mai 2027; Monday", "es": "12,5; 3 de mayo de 2027; Monday", "fr": "12,5; 3 mai 2027; Monday",
		"hi": "12.5; 3 मई 2027; Sunday", "ja": "12.5; 2027年5月3日; Sunday", "ko": "12.5; 2027년 5월 3일; Sunday",
		"pt": "12,5; 3 de maio de 2027; Sunday", "ru": "12,5; 3 мая 2027; Monday", "zh": "12.5; 2027年5月3日; Monday",
	} {
		file, err := Read(code)
		devtest.Must(t, err)
		locale.Use(file)
		if got := fmt.Sprintf("%s; %s; %s", locale.Number(12.5), locale.Date(day), locale.FirstWeekday()); got != want {
			t.Errorf("%s has %q, want %q", code, got, want)
		}
	}
}
