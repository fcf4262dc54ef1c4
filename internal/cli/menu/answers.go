package menu

import (
	"cmp"
	"encoding/json"

	"snakegame/game"
	"snakegame/internal/store/storage"
	"snakegame/internal/text"
)

const maxAnswersBytes = 4 << 10

// Answers are what the menu was last told.
type Answers struct {
	Name       string     `json:"name"`
	SecondName string     `json:"second_name"`
	Speed      game.Speed `json:"speed"`
	Mode       game.Mode  `json:"mode"`
}

// LoadAnswers returns the answers stored at path. Whatever is missing or
// damaged gets its default: forgetting an answer is no reason to stop a game.
func LoadAnswers(path string) Answers {
	var stored Answers
	if text, err := storage.Read(path, maxAnswersBytes); err == nil {
		_ = json.Unmarshal([]byte(text), &stored)
	}
	speed, _ := ParseSpeed(string(stored.Speed))
	mode, _ := ParseMode(string(stored.Mode))
	return Answers{
		Name:       cmp.Or(text.CleanName(stored.Name), text.DefaultName),
		SecondName: cmp.Or(text.CleanName(stored.SecondName), text.DefaultName+" 2"),
		Speed:      cmp.Or(speed, game.Normal),
		Mode:       cmp.Or(mode, game.Both),
	}
}

// Store saves the answers at path.
func (a Answers) Store(path string) error {
	data, err := json.Marshal(a)
	if err != nil {
		return err
	}
	return storage.Write(path, append(data, '\n'))
}
