package store

import (
	"encoding/json"
	"maps"
	"slices"

	"snakegame/internal/match"
	"snakegame/internal/text"
)

// mergeChoices leaves a home that has been played in as it is, since its player may like the defaults.
// Hints that have been read anywhere count in any home.
func (r *restoring) mergeChoices() {
	if r.playedIn() {
		r.mergePreferences(Remembered{})
		return
	}
	theirs := r.from.choices
	theirs.Fullscreen, theirs.Window, theirs.Pad = nil, [2]int{}, nil // these suit one device
	theirs.Hints = nil
	r.mergePreferences(theirs)
	r.mergeAnswers()
}

// playedIn reports whether a game has ended or been saved here.
func (r *restoring) playedIn() bool {
	last, _ := r.LastReplay()
	saves, _ := r.SavedGames()
	return last != nil || len(saves) > 0 || len(r.Games.Entries) > 0
}

// mergePreferences takes only the choices that have not been made here, each as a whole, and the backup's hints.
func (r *restoring) mergePreferences(theirs Remembered) {
	offered := choicesOf(theirs)
	if len(offered) == 0 && r.from.choices.Hints == nil {
		return
	}
	var added map[string]json.RawMessage
	if mergeJSON(r, r.Places.Preferences, func(file *Remembered) (changes int) {
		added = maps.Clone(offered)
		for key := range choicesOf(*file) {
			delete(added, key)
		}
		choose(file, added)
		for _, hint := range r.from.choices.Hints {
			if !slices.Contains(file.Hints, hint) {
				file.Hints, changes = append(file.Hints, hint), changes+1
			}
		}
		file.Format = jsonFormat
		return changes + len(added)
	}) > 0 {
		r.Gains[GainedChoices] += len(added)
		choose(&r.Choices, added)
	}
}

// choicesOf returns the choices that have been made, by their keys in the file, which has no others.
func choicesOf(r Remembered) (choices map[string]json.RawMessage) {
	data, _ := json.Marshal(r) // what was read as JSON can be written and read again
	_ = json.Unmarshal(data, &choices)
	delete(choices, "format")
	return choices
}

func choose(r *Remembered, choices map[string]json.RawMessage) {
	data, _ := json.Marshal(choices) // likewise
	_ = json.Unmarshal(data, r)
}

// mergeAnswers takes the names that have not been given here. The speed and the mode
// do not show whether they were chosen, so it takes them only if there are no answers at all.
func (r *restoring) mergeAnswers() {
	if r.from.answers == nil {
		return
	}
	before := r.Answers()
	r.write(r.Places.Answers, func(path string) error {
		theirs, answers := *r.from.answers, before
		if kept, _ := r.Storage.Read(path, answersBytes); kept == "" {
			answers = theirs
		}
		for i, name := range answers.Names() {
			if given := text.CleanName(*theirs.Names()[i]); *before.Names()[i] == match.DefaultName(i) && given != "" {
				*name = given
			}
		}
		return r.KeepAnswers(answers)
	})
	if r.Answers() != before {
		r.Gains[GainedChoices]++
	}
}
