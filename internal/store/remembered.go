package store

import (
	"strings"

	"snakegame/internal/match"
)

// Remembered is what the player has chosen or been told on screen. What they have left alone is absent.
type Remembered struct {
	versioned
	Language      string              `json:"language,omitempty"`
	LargeText     *bool               `json:"large_text,omitempty"`
	Theme         string              `json:"theme,omitempty"`
	Volume        *int                `json:"volume,omitempty"`
	Music         *int                `json:"music,omitempty"`
	Mute          *bool               `json:"mute,omitempty"`
	ReducedMotion *bool               `json:"reduced_motion,omitempty"`
	Fullscreen    *bool               `json:"fullscreen,omitempty"`
	Pad           *bool               `json:"pad,omitempty"`
	Keys          map[string][]string `json:"keys,omitempty"`
	Window        [2]int              `json:"window,omitzero"` // its width and height

	Play  *match.Choices      `json:"play,omitempty"`
	Party *match.PartyChoices `json:"party,omitempty"`
	Hints []string            `json:"hints,omitempty"` // those that have been shown

	Snakes [match.MaxPeople]string `json:"snakes,omitzero"` // the id of the look that each person has chosen, or ""
}

// Remembered reads the player's choices.
func (s Store) Remembered() (Remembered, error) {
	r, err := readJSON[Remembered](s, s.Places.Preferences, jsonBytes)
	r.Theme = strings.ToLower(strings.TrimSpace(r.Theme)) // as the option and the setting take it
	return r, err
}

// Remember changes the player's choices as they are stored, so that two games at once lose none.
// It returns a sentence if it has set a damaged file aside.
func (s Store) Remember(change func(*Remembered)) (notices []string, err error) {
	path, err := s.Places.Preferences.Path()
	if err != nil {
		return nil, err
	}
	err = updateJSON(mending{s.Storage, &notices}, path, func(r *Remembered) error {
		change(r)
		r.Format = jsonFormat
		return nil
	})
	return notices, err
}
