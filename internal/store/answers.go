package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

const answersBytes = 4 << 10

// Answers are what the console menu or the screens were last told.
type Answers struct {
	Name       string     `json:"name"`
	SecondName string     `json:"second_name"`
	ThirdName  string     `json:"third_name,omitempty"`
	FourthName string     `json:"fourth_name,omitempty"`
	Speed      game.Speed `json:"speed"`
	Gentle     bool       `json:"gentle,omitempty"`
	Mode       game.Mode  `json:"mode"`
}

// Names returns the place of each person's name.
func (a *Answers) Names() [match.MaxPeople]*string {
	return [...]*string{&a.Name, &a.SecondName, &a.ThirdName, &a.FourthName}
}

// Answers returns the last answers. Whatever is missing or damaged gets its
// default: forgetting an answer is no reason to stop a game.
func (s Store) Answers() Answers {
	var a Answers
	path, _ := s.Places.Answers.Path()
	if contents, err := s.Storage.Read(path, answersBytes); err == nil {
		_ = json.Unmarshal([]byte(contents), &a)
	}
	for i, name := range a.Names() {
		*name = cmp.Or(text.CleanName(*name), match.DefaultName(i))
	}
	if !slices.Contains(game.Speeds(), a.Speed) {
		a.Speed = game.Normal
	}
	if !slices.Contains(game.Modes(), a.Mode) {
		a.Mode = game.Both
	}
	return a
}

// KeepAnswers stores the answers, if there is a home folder and they have changed.
func (s Store) KeepAnswers(a Answers) error {
	path, err := s.Places.Answers.Path()
	if err != nil || a == s.Answers() {
		return nil
	}
	data, _ := json.Marshal(a) // strings cannot fail
	return s.Storage.Write(path, append(data, '\n'))
}

// Apply gives a setup the answers.
func (a Answers) Apply(setup *match.Setup) {
	setup.Rules.Mode, setup.Rules.Speed, setup.Rules.Gentle = a.Mode, a.Speed, a.Gentle
	for i, name := range a.Names() {
		setup.Names[i] = *name
	}
}
