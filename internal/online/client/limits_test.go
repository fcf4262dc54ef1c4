package client

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
	"snakegame/internal/online/room"
)

func TestTheBusiestRoundIsWithinWhatAClientTakes(t *testing.T) {
	// A bot turns at most once a move, and so no more often than a person may.
	turns := game.MaxPlayers * room.TurnsPerSecond * int((room.Countdown+room.RoundTime)/time.Second+2)
	longest := rollback.Turn{Tick: mostTicks, Direction: entities.Up, ID: -1 << 31}
	message := protocol.Encode(protocol.Update{Frame: protocol.Frame{Turns: slices.Repeat([]rollback.Turn{longest}, turns)}})
	if turns > mostTurns || len(message) > protocol.MaxUpdateBytes*3/4 {
		t.Errorf("it has %d turns, in %d bytes", turns, len(message))
	}
}

func TestAClientRefusesWhatNoRoomSends(t *testing.T) {
	settings, people := settingsOf(t, "arena", nil), make(protocol.People, 1)
	lobby, round := &protocol.Lobby{Settings: settings, People: people}, &protocol.Round{Settings: settings, People: people}
	mapped := *lobby
	mapped.Settings.Rules.Level = &game.Level{}
	backwards := make([]rollback.Turn, mostTurns)
	for i := range backwards {
		backwards[i] = rollback.Turn{Tick: mostTurns - i, Direction: entities.Up}
	}
	for says, updates := range map[string][]protocol.Update{
		"over the limit":   {{Welcome: &protocol.Welcome{Token: strings.Repeat("x", protocol.MaxUpdateBytes)}}},
		"8 people":         {{Lobby: &protocol.Lobby{Settings: settings, People: make(protocol.People, 9)}}},
		"no map":           {{Lobby: &mapped}},
		"before its lobby": {{Round: round}},
		"before its round": {{Frame: protocol.Frame{Confirmed: 1}}},
		"54001 ticks":      {{Lobby: lobby, Round: round, Frame: protocol.Frame{Confirmed: mostTicks + 1}}},
		"150001 turns":     {{Lobby: lobby, Round: round, Frame: protocol.Frame{Turns: backwards, Confirmed: 1}}, {Frame: protocol.Frame{Turns: backwards[:1]}}},
	} {
		c := New(protocol.Hello{})
		var err error
		for _, update := range updates {
			err = c.Receive(protocol.Encode(update), 0)
		}
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
