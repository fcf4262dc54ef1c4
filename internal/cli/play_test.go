package cli

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
	"snakegame/internal/view"
)

func TestAGameGoesFromTheMenuToTheTable(t *testing.T) {
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	m.run(0, quickDeath, "Ann\r\n FAST \nnine\n4\n")
	m.expect(m.out, "SnakeGame home", "--rival", `"nine" is not a mode`, "You hit a wall. Score: Ann ",
		"rank 1 of 1", "Games played: 1", "Score file: ~/data/snakegame/scores.txt")
	m.run(0, "scores --json", "")
	m.expect(m.out, `"name":"Ann","mode":"basic","speed":"fast","rules":"solid walls + wait 0 + grace 0","length":`)
	m.run(0, "replay --verify", "")
	m.expect(m.out, `{"seed":1,"result":"wall"`)
}

func TestOnlyWhatNoOptionAnswersIsAsked(t *testing.T) {
	for _, c := range []struct {
		args, input string
		names       []string
		mode        game.Mode
	}{
		{"--name Ann --speed 1 --mode BOTH", "", []string{"Ann", "Computer"}, game.Both},
		{"--speed slow", "Ann\n2\n", []string{"Ann"}, game.Peacock},
		{"--players 2", "Ann\nBo\n1\n4\n", []string{"Ann", "Bo"}, game.Basic},
		{"--players 2 --name2 Bo", "Ann\n1\n4\n", []string{"Ann", "Bo"}, game.Basic},
		{"--pilot greedy", "1\n1\n", []string{"Pilot", "Computer"}, game.Computer},
		{"--preset fill", "Ann\n1\n", []string{"Ann"}, game.Basic},
		{"--no-menu --speed slow", "", []string{"tester", "Computer"}, game.Both},
	} {
		t.Run(c.args, func(t *testing.T) {
			m := newMachine(t)
			m.run(0, c.args, c.input)
			if w := m.window; !slices.Equal(w.names, c.names) || w.rules.Mode != c.mode || w.rules.Speed != game.Slow {
				t.Errorf("%v play %s, %s", w.names, w.rules.Mode, w.rules.Speed)
			}
			if c.input == "" && strings.Contains(m.out, "--rival") {
				t.Errorf("a banner with no questions:\n%s", m.out)
			}
		})
	}
}

func TestTheLastAnswersAndChoicesOnScreenAreTheNextDefaults(t *testing.T) {
	m := newMachine(t)
	m.run(0, "", "Ann\nfast\npeacock\n")
	m.run(0, "", "\n\n\n")
	m.expect(m.out, "[Ann]", "[fast]", "[peacock]")

	m.window.player = func(frame *view.View) input.Action {
		if frame.Board.Scene.Rules.Speed == game.Fast {
			return input.NextSpeed
		}
		return input.Interrupt
	}
	m.run(0, "--no-menu", "")
	m.window.player = leaves
	m.run(0, "--no-menu", "")
	if w := m.window; w.names[0] != "Ann" || w.rules.Speed != game.Slow || !w.rules.Gentle || w.rules.Mode != game.Peacock {
		t.Errorf("%v play %s, %s", w.names, w.rules.Mode, w.rules.Speed)
	}
}

func TestEndOfInputAtAnyPromptIsAMistake(t *testing.T) {
	m := newMachine(t)
	for _, input := range []string{"", "Ann\n", "Ann\n1\n", "Ann\n1\nwrong\n"} {
		m.run(2, "", input)
		m.expect(m.errOut, "input ended")
	}
	if m.window.opened {
		t.Error("a game was opened")
	}
}

func TestWhatCannotBePlayedIsRefusedBeforeTheMenuIfThatIsKnown(t *testing.T) {
	m := newMachine(t)
	m.write("folder/scores", "# SnakeGame scores, format 1\n")
	for args, status := range map[string]int{
		"--size 600": 2, "--board 4x4 --mode peacock": 2, "--record folder": 1, "--record folder/scores": 1, "--record folder/scores/x": 1,
	} {
		if m.run(status, args, "Ann\n1\n4\n"); m.out != "" {
			t.Errorf("%s: the menu was shown:\n%s", args, m.out)
		}
	}
	m.run(2, "--board 4x4", "Ann\n1\npeacock\n")
	m.expect(m.errOut, "peacock")
}

func TestAPersonChoosesAgainIfTheBoardHasNoRoomForTheMode(t *testing.T) {
	m := newMachine(t)
	m.typing = true
	m.run(0, "--board 6x6", "Ann\n1\n\npeacock\ncomputer\n")
	m.expect(m.errOut, "it needs 10x10")
	m.expect(m.out, "Mode [both]", "Mode [basic]")
	if w := m.window; w.names[0] != "Ann" || w.rules.Mode != game.Computer {
		t.Errorf("%v play %s", w.names, w.rules.Mode)
	}
}

func TestAutoPrefersTheWindowAndNeverRunsUnseen(t *testing.T) {
	m := newMachine(t)
	if m.run(0, "--no-menu", ""); !m.window.closed || m.terminal.opened {
		t.Error("the window was not used")
	}
	m.window.unusable = errors.New("no X")
	m.run(1, "--ui window", "")
	m.expect(m.errOut, "no X", "--ui terminal")
	if m.run(0, "--no-menu", ""); !m.terminal.closed {
		t.Error("the terminal was not used")
	}
	m.terminal.unusable = errors.New("no tty")
	m.run(1, "", "Ann\n1\n1\n")
	m.expect(m.errOut, "no X", "no tty")
}

func TestAPanicGivesTheScreenBackAndShowsNoStackTrace(t *testing.T) {
	m := newMachine(t)
	m.window.player = func(*view.View) input.Action { panic("broken\ngoroutine 7 [running]:") }
	if m.run(1, "--no-menu", ""); !m.window.closed || strings.Contains(m.errOut, "goroutine") {
		t.Errorf("closed: %v; printed: %s", m.window.closed, m.errOut)
	}
	m.expect(m.errOut, "broken")
}

func TestAScoreThatCannotBeSavedIsPrintedAndStoredAtALaterStart(t *testing.T) {
	m := newMachine(t)
	m.window.player = func(frame *view.View) input.Action {
		if frame.Board.Phase == view.Ready {
			m.write("newer.txt", "# SnakeGame scores, format 2\n")
		}
		return goesUpUntilDead(frame)
	}
	m.run(1, quickDeath+" --no-menu --scores newer.txt", "")
	m.expect(m.out, "Score: tester ")
	m.expect(m.errOut, "The score is not saved", "format 2")

	m.write("newer.txt", "")
	m.run(0, "scores --top 0 --scores newer.txt", "")
	m.expect(m.out, "tester")
}

func TestABadLineOfTheScoreFileIsReportedOnce(t *testing.T) {
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	m.write("scores.txt", "# SnakeGame scores, format 1\nscore\tname\tmode\tspeed\trules\tlength\tdate\nrubbish\n")
	m.run(0, quickDeath+" --no-menu --players 2", "")
	m.expect(m.out, "Score file: ./scores.txt")
	if strings.Count(m.errOut, "\n") != 1 || !strings.Contains(m.errOut, "scores.txt:5:") {
		t.Errorf("warnings:\n%s", m.errOut)
	}
}

func TestBrokenFoldersNeverStopPlay(t *testing.T) {
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	m.write("state", "a file in the way")
	m.write("config", "a file in the way")
	m.run(0, quickDeath, "Ann\n1\n4\n")
	m.expect(m.out, "rank 1 of 1")
	m.expect(m.errOut, "The last game is not recorded", "going on without settings")

	m = newMachine(t)
	m.window.player = goesUpUntilDead
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		t.Setenv(variable, "")
	}
	m.run(1, quickDeath, "Ann\n1\n4\n")
	m.expect(m.out, "Score: Ann ")
	m.expect(m.errOut, "no home folder", "--scores FILE")
	m.run(0, quickDeath+" --scores mine.txt", "Ann\n1\n4\n")
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the current folder holds %v", files)
	}
}

func TestFlashingIsWarnedOfFirst(t *testing.T) {
	m := newMachine(t)
	if m.run(0, "--allow-flashing", "Ann\n1\n4\n"); m.slept < readingTime || !m.window.prefs.AllowFlashing {
		t.Errorf("waited %v, for %+v", m.slept, m.window.prefs)
	}
	m.expect(m.errOut, "seizures")

	m = newMachine(t)
	m.typing = true
	if m.run(2, "--allow-flashing --no-menu", ""); m.window.opened {
		t.Error("the game did not wait for Enter")
	}
	m.run(0, "--allow-flashing --no-menu", "\n")
}

func TestASavedGameIsMentionedResumedAndThenGone(t *testing.T) {
	m := newMachine(t)
	m.run(1, "resume", "")
	m.expect(m.errOut, "no saved game")

	m.window.player = func(frame *view.View) input.Action {
		if frame.Board.Scene.Tick > 0 {
			return input.SaveAndExit
		}
		return input.Steer
	}
	m.run(0, "--preset calm", "Ann\n1\n1\n")
	m.expect(m.out, "Game saved.", "SnakeGame resume")

	m.window.player = leaves
	m.run(0, "", "Bo\n1\n4\n")
	m.expect(m.out, "You have a saved game")
	if m.run(0, "resume", ""); m.window.names[0] != "Ann" || !m.window.rules.Cannibal {
		t.Errorf("%v resume %+v", m.window.names, m.window.rules)
	}
	m.expect(m.out, "The game is still saved.")

	moves := 0
	m.window.player = func(frame *view.View) input.Action {
		if moves = cmp.Or(moves, frame.Board.Scene.Snakes[0].Moves); frame.Board.Scene.Snakes[0].Moves > moves {
			return input.Interrupt
		}
		return input.Steer
	}
	m.run(0, "resume", "")
	m.run(1, "resume", "")
}

func TestAReplayIsShownWithTheSettingsLookButNotItsRules(t *testing.T) {
	m := newMachine(t)
	m.run(0, "sim --board 8x8 --max-ticks 50 --record a.replay", "")
	m.configure("theme = 'night'\nsize = -1\n")
	if m.run(0, "replay a.replay", ""); m.window.prefs.Theme != "night" || m.window.rules.Width != 8 {
		t.Errorf("%+v shown with %+v", m.window.rules, m.window.prefs)
	}
}

func TestVerifyingAReplayOfAnotherGamePrintsItsResultAndFails(t *testing.T) {
	m := newMachine(t)
	other, err := game.New(game.Standard(), 2)
	if err == nil {
		err = replay.New(match.Spec{Rules: game.Standard(), Seed: 1}).Write(storage.Disk, "a.replay", other)
	}
	if err != nil {
		t.Fatal(err)
	}
	m.run(1, "replay a.replay --verify", "")
	m.expect(m.out, `{"seed":1,"result":"stopped"`)
	m.expect(m.errOut, "does not match")
	if m.run(1, "replay a.replay", ""); m.window.opened {
		t.Error("the replay was shown")
	}
}
