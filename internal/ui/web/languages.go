//go:build js

package web

import (
	"encoding/json"
	"syscall/js"

	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/script"
)

// Languages returns the translations that lie beside the page. Only the one in use is ever fetched.
func Languages() locale.Library {
	library := locale.Library{List: listLanguages, Read: func(code string) ([]byte, error) { return fetchKept(code + ".po") }}
	library.Check = terms.FontCheck(HasFont)
	preferred := js.Global().Get("navigator").Get("languages")
	for i := range preferred.Length() {
		library.System = append(library.System, preferred.Index(i).String())
	}
	return library
}

func listLanguages() (all []locale.Language, err error) {
	list, err := fetchKept("languages.json")
	if err == nil {
		err = json.Unmarshal(list, &all)
	}
	return all, err
}

func fetchKept(name string) ([]byte, error) {
	text, err := script.Await(js.Global().Call("fetchKept", name))
	if err != nil {
		return nil, err
	}
	return []byte(text.String()), nil
}
