package protocol

import (
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

func TestALinkOrACodeIsReadAsPeoplePassItOn(t *testing.T) {
	for _, c := range []struct{ typed, server, socket string }{
		{"https://example.org/#BCDFGHJKL", "", "wss://example.org/rooms/BCDFGHJKL"},
		{" http://10.0.0.2:8642/snake/index.html#bcdfghjkl).", "other.example", "ws://10.0.0.2:8642/snake/rooms/BCDFGHJKL"},
		{"bcd fgh-jkl", "example.org", "wss://example.org/rooms/BCDFGHJKL"},
		{"BCDFGHJKL", "127.0.0.1:80", "ws://127.0.0.1:80/rooms/BCDFGHJKL"},
		{"BCDFGHJKL", "", ""}, {"BCDFAHJKL", "example.org", ""}, {"https://example.org/#BCD", "", ""}, {"file:///x#BCDFGHJKL", "", ""},
	} {
		a, err := ParseLink(c.typed, c.server)
		if (err != nil) != (c.socket == "") || err == nil && a.Socket() != c.socket {
			t.Errorf("%q gives %q and %v, want %q", c.typed, a.Socket(), err, c.socket)
		}
		if again, _ := ParseLink(a.Link(), ""); again != a {
			t.Errorf("%q comes back from its link as %+v", c.typed, again)
		}
	}
}

func TestARoomCarriesEveryPartyAndSaysWhatItCannot(t *testing.T) {
	for _, party := range preset.Parties() {
		if _, err := SettingsOf(match.NewSetup().WithPreset(party.Name)); err != nil {
			t.Errorf("%s: %v", party.Name, err)
		}
	}
	for says, change := range map[string]func(*match.Setup){
		"each key":     func(s *match.Setup) { s.Rules.SetWait(-1) },
		"milliseconds": func(s *match.Setup) { s.Rules.SetWait(0) },
		"2400 cells":   func(s *match.Setup) { s.Rules.Width = 200 },
		"rival":        func(s *match.Setup) { s.Rules.Mode = game.Both },
		"own levels":   func(s *match.Setup) { s.Level = &level.Level{ID: "mine"} },
		"outside bot":  func(s *match.Setup) { s.OutsideBots = make([]match.Program, 1) },
	} {
		setup := match.NewSetup().WithPreset("arena")
		change(&setup)
		if _, err := SettingsOf(setup); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

// FuzzMessages checks that whatever is read, and passes the checks that a room and a client make, can be played.
func FuzzMessages(f *testing.F) {
	arena, _ := SettingsOf(match.NewSetup().WithPreset("arena"))
	f.Add(Encode(Request{Hello: &Hello{Version: Version, People: []Guest{{Name: "Ann"}}}, Settings: &arena}))
	f.Add(Encode(Update{Round: &Round{Settings: arena, People: make([]Person, 2)}}))
	f.Add([]byte(`{"round":1,"turns":[[12,3,4,1]],"t":[[1,8,0,0]]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		round := &Round{People: make([]Person, 1)}
		if request, err := ParseRequest(data); err == nil && request.Settings != nil {
			round.Settings = *request.Settings
		} else if update, err := ParseUpdate(data); err == nil && update.Round != nil {
			round = update.Round
		}
		spec, err := round.Spec(0)
		if err != nil {
			return
		}
		spec.Players = spec.Players.PilotedBy("astar", "easy")
		world, pilots, err := spec.Start()
		if err != nil {
			t.Fatalf("%+v passed its check, but: %v", round, err)
		}
		for range game.TicksPerSecond {
			world.Step(pilots...)
		}
	})
}

func TestNoTwoSnakesOfARoomAreAlike(t *testing.T) {
	settings := Unchecked(match.NewSetup().WithPreset("arena"))
	settings.Snakes = game.MaxPlayers
	for people := 1; people <= game.MaxPlayers; people++ {
		for _, chosen := range look.Wearable() {
			seats := settings.Spec(slices.Repeat(People{{Guest: Guest{Look: chosen}}}, people), 0).Players
			for i, seat := range seats {
				if seats.Without(i).LookFor(seat.Look) != seat.Look {
					t.Fatalf("with %d people who chose look %d, seat %d is like another: %+v", people, chosen, i, seats)
				}
			}
		}
	}
}
