package room

import (
	"slices"
	"testing"

	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
)

func TestBotsBecomeEasierEachTimeThatTheyCannotBeAfforded(t *testing.T) {
	arena, _ := protocol.SettingsOf(match.NewSetup().WithPreset("arena"))
	arena.BotLevel = "hard"
	var afforded bool
	r, err := newRound(protocol.Round{Settings: arena, People: make(protocol.People, 1)}, []*person{newPerson(&member{})}, func(work func()) bool {
		return Unlimited(work) && afforded
	})
	if err != nil {
		t.Fatal(err)
	}
	var levels []string
	for _, afforded = range []bool{true, false, true, false, false} {
		r.advance(0)
		levels = append(levels, r.bots.level)
	}
	if want := []string{"hard", "normal", "normal", "easy", "easy"}; !slices.Equal(levels, want) {
		t.Errorf("they were %v, want %v", levels, want)
	}
}
