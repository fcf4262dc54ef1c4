package replay

import (
	"errors"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func TestDetailsComeBackAsHarmlessText(t *testing.T) {
	r := New(game.Standard(), 1, Details{
		Label: "custom", LevelID: "lawn", Rival: "hard", Pilot: "auto",
		Names: []string{"Zoë  B\nticks 9", "", "\x1b[31mRed"},
	})
	world, _ := r.Start()
	path := filepath.Join(t.TempDir(), "game.replay")
	if _, err := Load(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	if err := r.Write(path, world); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	want := r.Details
	want.Names = []string{"Zoë  Bticks 9", "", "Red"}
	if !reflect.DeepEqual(loaded.Details, want) || loaded.ID != r.ID || loaded.ID == New(r.Rules, 1, want).ID {
		t.Errorf("game %s came back as %s with %+v", r.ID, loaded.ID, loaded.Details)
	}
}

func TestTheFormatSpellsEveryRule(t *testing.T) {
	const seed, level = 1, 1 // one has a field and is no rule; the other is a rule with lines of its own
	if got, want := len(new(Recording).ruleFields())-seed, reflect.TypeFor[game.Rules]().NumField()-level; got != want {
		t.Errorf("the format has %d rules and the game %d: a new rule needs a new format", got, want)
	}
}

func TestAnEndlessGameStopsBeingRecordedAndSaysSo(t *testing.T) {
	r := New(game.Standard(), 1, Details{})
	world, _ := r.Start()
	for tick := range maxRuns + 1000 {
		r.Record(tick, []game.Event{{Kind: game.Steered, Direction: entities.Direction(tick % 2)}})
	}
	path := filepath.Join(t.TempDir(), "long.replay")
	if err := r.Write(path, world); !errors.Is(err, errTooLong) || r.runs() > maxRuns+1 {
		t.Errorf("%d runs kept, error %v", r.runs(), err)
	}
	world.Tick = maxTicks + 1
	if err := New(r.Rules, 1, Details{}).Write(path, world); !errors.Is(err, errTooLong) {
		t.Errorf("too many ticks give %v", err)
	}
}

func TestTheLongestRecordingCanBeReadBack(t *testing.T) {
	r := New(game.Standard(), 1, Details{})
	r.Ticks = maxTicks
	// Ten is the shortest run that takes three characters.
	for i := range maxRuns {
		r.inputs[i%2].turns.add(turnMarks[i/2%2], 10)
	}
	text := r.format()
	if _, err := parse(string(text)); err != nil || 2*len(text) > maxBytes {
		t.Errorf("%d bytes: %v", len(text), err)
	}
	r.inputs[2].turns.add(noMark, 1)
	if _, err := parse(string(r.format())); !errors.Is(err, errTooLong) {
		t.Errorf("one run more gives %v", err)
	}
}

func TestTheResultLineIsTheFirstPlayers(t *testing.T) {
	rules := game.Standard()
	rules.Players = 2
	world, _ := New(rules, 7, Details{}).Start()
	want := `{"seed":7,"result":"stopped","ticks":0,"moves":0,"score":0,"size":3,"eaten":0,"head":[22,10],"rival_eaten":0}`
	if got := ResultOf(7, world).String(); got != want {
		t.Errorf("got %s", got)
	}
	for outcomes, want := range map[[2]game.Outcome]string{
		{game.Playing, game.HitWall}: "won", {game.Playing, game.Won}: "snake", {game.HitSelf, game.HitWall}: "self",
	} {
		world.Snakes[0].Outcome, world.Snakes[1].Outcome = outcomes[0], outcomes[1]
		if got := ResultOf(7, world).String(); !strings.Contains(got, `"result":"`+want) {
			t.Errorf("%q gives %s, want %s", outcomes, got, want)
		}
	}
}
