package classic

import (
	"errors"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

var screen = cells.Size{Columns: 50, Rows: 17}

// given returns options with variables written as "A=1,B=2".
func given(variables string) Options {
	return Options{LookupEnv: func(name string) (string, bool) {
		for variable := range strings.SplitSeq(variables, ",") {
			if value, ok := strings.CutPrefix(variable, name+"="); ok {
				return value, true
			}
		}
		return "", false
	}}
}

func mustLayOut(t *testing.T, options Options, screen cells.Size) *game.World {
	t.Helper()
	world, err := newWorld(options, screen)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestVariablesSetTheStartingPosition(t *testing.T) {
	for variables, want := range map[string]string{
		"":                       "X:24/49 Y:8/16 S:5/658 B:0\n",
		"SIZE=,WALLS=,LINES=":    "X:24/49 Y:8/16 S:5/658 B:0\n",
		"SIZE= +7 ,MAXSIZE=20":   "X:24/49 Y:8/16 S:7/20 B:0\n",
		"SIZE=0":                 "X:24/49 Y:8/16 S:0/658 B:0\n",
		"LINES=10,COLUMNS=10":    "X:4/9 Y:4/9 S:5/49 B:0\n",
		"COLUMNS=200,MAXSIZE=-1": "X:99/199 Y:8/16 S:5/2758 B:0\n",
		"COLUMNS=900,LINES=900":  "X:256/513 Y:257/514 S:5/997 B:0\n",
		"SIZE=-1":                "YOU WIN!\nX:24/49 Y:8/16 S:658/658 B:0\n",
		"SIZE=99999999":          "YOU WIN!\nX:24/49 Y:8/16 S:658/658 B:0\n",
		"MAXSIZE=5":              "YOU WIN!\nX:24/49 Y:8/16 S:5/5 B:0\n",
		"MAXSIZE=0":              "YOU WIN!\nX:24/49 Y:8/16 S:0/0 B:0\n",
	} {
		if got := closingLines(&mustLayOut(t, given(variables), screen).Scene); got != want {
			t.Errorf("%s gives %q, want %q", variables, got, want)
		}
	}
}

func TestTheDefaultsAreTheOriginals(t *testing.T) {
	got := mustLayOut(t, given(""), cells.Size{Columns: 80, Rows: 24}).Rules
	got.Level = nil
	want := game.Rules{
		Mode: game.Basic, Speed: game.Normal, Players: 1, Width: 78, Height: 21, Wrap: true, RivalPace: 100,
		Size: 5, Grow: 5, MaxSize: 997, Sheds: 5, Evade: 300, Pace: game.Fixed, Wait: 231,
	}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestATinyTerminalGetsTheLeastBoard(t *testing.T) {
	world := mustLayOut(t, given(""), cells.Size{Columns: 5, Rows: 3})
	if got := (skin{}).Needs(&view.View{Board: &view.Board{Scene: &world.Scene}}); got != (cells.Size{Columns: 10, Rows: 10}) {
		t.Errorf("it needs %v", got)
	}
}

func TestABadVariableIsNamed(t *testing.T) {
	for _, variable := range []string{
		"WALLS=test1", "WALLS=2", "CANNIBAL=yes", "WAIT=1.5", "WAIT=60001", "EVADE=-1", "GROW=9999999", "SHED=-1",
		"SHEDS=-9999999", "SIZE=99999999999999999999", "MAXSIZE=1e3", "LINES=9", "COLUMNS=-80", "COLUMNS=wide",
	} {
		name, _, _ := strings.Cut(variable, "=")
		err := Play(given(variable + ",SIZE=-1"))
		if _, ok := errors.AsType[*SettingError](err); !ok || !strings.HasPrefix(err.Error(), name) {
			t.Errorf("%s gives %v", variable, err)
		}
	}
}

func TestOptionsBeatVariablesBeforeEitherIsJudged(t *testing.T) {
	options := given("EVADE=-1,SIZE=-1,MAXSIZE=30")
	options.Override = func(r *game.Rules) error {
		r.Evade, r.Size, r.MaxSize, r.Width, r.Height = 3, 9, 500, 20, 10
		return nil
	}
	if got, want := closingLines(&mustLayOut(t, options, screen).Scene), "X:10/21 Y:6/12 S:9/190 B:0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadOptionIsNotBlamedOnAVariable(t *testing.T) {
	options := given("EVADE=4")
	options.Override = func(r *game.Rules) error {
		r.Evade = -1
		return nil
	}
	if _, err := newWorld(options, screen); err == nil || !strings.HasPrefix(err.Error(), "evade must be") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAFlatOutCannibalStartsByItself(t *testing.T) {
	for variables, want := range map[string]bool{
		"WAIT=0,CANNIBAL=1": true, "WAIT=0": false, "CANNIBAL=1": false, "WAIT=-1,CANNIBAL=1": false,
	} {
		if got := opening(mustLayOut(t, given(variables), screen).Rules) != entities.None; got != want {
			t.Errorf("%s: starts by itself is %v", variables, got)
		}
	}
}
