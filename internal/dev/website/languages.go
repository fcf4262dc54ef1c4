package main

import (
	"encoding/json"

	"snakegame/internal/locale/languages"
)

// addLanguages adds a file for each language, and the list of them.
func addLanguages(files map[string][]byte) error {
	all, err := languages.List()
	if err != nil {
		return err
	}
	for _, language := range all {
		if files[language.Code+".po"], err = languages.Read(language.Code); err != nil {
			return err
		}
	}
	files["languages.json"], err = json.Marshal(all)
	return err
}
