//go:build unix

package browser

import (
	"net/http"
	"slices"
	"testing"
)

const preferringRussian = `Object.defineProperty(navigator, "languages", { value: ["sv-SE", "ru-RU", "en"] })`

// fetchedLanguages returns the translations that the page has asked for, and those that the browser keeps.
func (b *tab) fetchedLanguages() []string {
	b.t.Helper()
	return eval[[]string](b, `caches.keys()
		.then((names) => Promise.all(names.map((name) => caches.open(name).then((cache) => cache.keys()))))
		.then((kept) => [...kept.flat().map((request) => request.url), ...performance.getEntriesByType("resource").map((entry) => entry.name)])
		.then((all) => [...new Set(all.filter((address) => address.endsWith(".po")).map((address) => address.split("/").pop()))])`)
}

func TestEnglishFetchesNoLanguageUntilOneIsChosen(t *testing.T) {
	b := openGame(t, monitor)
	if b.untilKept(); len(b.fetchedLanguages()) > 0 {
		t.Errorf("the page has fetched %v", b.fetchedLanguages())
	}
	b.enter("Settings")
	b.enter("Language")
	b.choose("Русский")
	b.untilSays("Язык")
	b.untilTrue(`document.documentElement.lang === "ru"`)
}

func TestTheBrowsersLanguageIsFetchedAloneAndKeptForOffline(t *testing.T) {
	b := newProfile(newHost(t)).newTab(monitor, preferringRussian)
	b.visit(b.host.address())
	b.untilTrue(`document.documentElement.lang === "ru"`)
	if b.untilKept(); !slices.Equal(b.fetchedLanguages(), []string{"ru.po"}) {
		t.Errorf("the page has fetched %v", b.fetchedLanguages())
	}
	b.host.Close()
	b.visit(b.host.address() + "?again")
	b.untilTrue(`document.documentElement.lang === "ru"`)
}

func TestALanguageThatCannotBeFetchedLeavesEnglish(t *testing.T) {
	host := newHost(t)
	host.handle("ru.po", http.NotFound)
	newProfile(host).openGame(monitor, preferringRussian).find("Problems")
}
