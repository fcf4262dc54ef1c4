package replay

import (
	"errors"
	"io/fs"
	"path/filepath"
	"reflect"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/storage"
)

func TestDetailsComeBackAsHarmlessText(t *testing.T) {
	r := New(match.Spec{
		Rules: twoPlayers(), Label: "custom", LevelID: "lawn", Rival: "hard",
		Players: match.Roster{{Name: "Zoë  B\nticks 9", Look: 3, Controller: "pad-2"}, {Name: "\x1b[31mRed", Kind: match.Bot, Skill: "easy"}},
	})
	world := r.firstKeyframe().world
	path := filepath.Join(t.TempDir(), "game.replay")
	if _, err := Load(storage.Disk, path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if err := r.Write(storage.Disk, path, world); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(storage.Disk, path)
	if err != nil {
		t.Fatal(err)
	}
	want := r.Spec
	want.Players[0].Name, want.Players[1].Name = "Zoë  Bticks 9", "Red"
	if !reflect.DeepEqual(loaded.Spec, want) || loaded.ID != r.ID || loaded.ID == New(want).ID {
		t.Errorf("game %s came back as %s with %+v", r.ID, loaded.ID, loaded.Spec)
	}
}

func TestTheFormatSpellsEveryRule(t *testing.T) {
	const others, level = 18, 1 // eighteen fields are no rules, and one rule has lines of its own
	if got, want := len(new(Recording).openingFields(&lineup{}, &target{}))-others, reflect.TypeFor[game.Rules]().NumField()-level; got != want {
		t.Errorf("the format has %d rules and the game %d: a new rule needs a field", got, want)
	}
}

func TestAnEndlessGameStopsBeingRecordedAndSaysSo(t *testing.T) {
	r := New(specOf(game.Standard(), 1))
	world := r.firstKeyframe().world
	for tick := range maxRuns + 1000 {
		r.Record(tick, []game.Event{{Kind: game.Steered, Direction: entities.Direction(tick % 2)}})
	}
	path := filepath.Join(t.TempDir(), "long.replay")
	if err := r.Write(storage.Disk, path, world); !errors.Is(err, errTooLong) || r.runs() > maxRuns+1 {
		t.Errorf("%d runs kept, error %v", r.runs(), err)
	}
	world.Tick = maxTicks + 1
	if err := New(r.Spec).Write(storage.Disk, path, world); !errors.Is(err, errTooLong) {
		t.Errorf("too many ticks give %v", err)
	}
}

func TestTheLongestRecordingCanBeReadBack(t *testing.T) {
	r := New(specOf(twoPlayers(), 0))
	r.Ticks = maxTicks
	// Ten is the shortest run that takes three characters.
	for i := range maxRuns {
		r.inputs[i%2].turns.add(turnMarks[i/2%2], 10)
	}
	text := r.Format()
	if _, err := Parse(string(text)); err != nil || 2*len(text) > MaxBytes {
		t.Errorf("%d bytes: %v", len(text), err)
	}
	r.inputs[1].prompts.add(promptMark, 1)
	if _, err := Parse(string(r.Format())); !errors.Is(err, errTooLong) {
		t.Errorf("one run more gives %v", err)
	}
}

func twoPlayers() game.Rules {
	rules := game.Standard()
	rules.Players = 2
	return rules
}
