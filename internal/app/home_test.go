package app

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func (r *rig) labels() string {
	var labels []string
	for _, item := range r.items() {
		labels = append(labels, item.Label)
	}
	return strings.Join(labels, " ")
}

const homeEntries = "Ann Play Change Levels Daily Party Next snake Scores Replays Settings Help Quit"

func TestEveryEntryOpensByKeysByPadAndByClickAndLeadsBack(t *testing.T) {
	for name, device := range map[string]struct {
		open func(r *rig, entry, way string)
		back func(r *rig)
	}{
		"keys":   {func(r *rig, _, way string) { r.press(strings.ToLower(way) + " enter") }, func(r *rig) { r.press("escape") }},
		"pad":    {func(r *rig, _, way string) { r.push(way + " A") }, func(r *rig) { r.push("B") }},
		"clicks": {func(r *rig, entry, _ string) { r.click(entry) }, func(r *rig) { r.click("Back") }},
	} {
		for _, entry := range [][3]string{
			{"Ann", "Up", "Your snake"}, {"Change", "Right", "Play"}, {"Levels", "Down", "Levels"}, {"Daily", "Down Right", "Daily"},
			{"Party", "Down Down", "Party"}, {"Next snake", "Down Right Down", "Your snake"}, {"Scores", "Up Up", "Scores"},
			{"Replays", "Up Up Right", "Replays"}, {"Settings", "Up Up Right Right", "Settings"}, {"Help", "Up Up Left Left", "Help"},
		} {
			r := homeRig(t, noFiles())
			device.open(r, entry[0], entry[1])
			expect(t, name+": caption", r.shown.Caption, "SnakeGame - "+entry[2])
			device.back(r)
			expect(t, name+": entries", r.labels(), homeEntries)
		}
		r := homeRig(t, noFiles())
		device.open(r, "Quit", "Up Up Left")
		expect(t, name+": done", r.Done(), true)
	}
}

func TestThePencilLeadsToTheNameAndTheNextSnakeToTheSnakes(t *testing.T) {
	for entry, want := range map[string]view.Kind{"Ann": view.Entry, "Next snake": view.SeatTile} {
		r := homeRig(t, noFiles())
		r.click(entry)
		expect(t, entry+": focus", r.focusedItem().Kind, want)
	}
}

func TestHelpNamesTheKeysThatSteerAndPause(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Help")
	r.press("right")
	r.shows("Arrows, or WASD.", "Space, Enter or Esc. Going home")
}

func TestANewcomerIsSteeringAfterOnePress(t *testing.T) {
	r := homeRig(t, noFiles())
	r.shows("Levels = 0 of 90", "Next: Lawn", "Today's challenge is waiting", "Next snake = 0 of 20")
	r.press("enter up")
	r.untilMove(1)
	expect(t, "head", r.player().Head(), cell(15, 9))
}

func TestHomeKnowsWhatThePlayerHasDone(t *testing.T) {
	files := noFiles()
	files.Texts["progress.json"] = `{"format": 1, "levels": {"lawn": {"won": true, "stars": 3}, "lawn/clover": {"won": true, "stars": 2}}}`
	files.Texts["daily.json"] = `{"format": 1, "days": {"2001-09-08": {"tries": 1, "length": 9}, "2001-09-09": {"tries": 2, "length": 40, "ticks": 600}}}`
	r := homeRig(t, files)
	r.shows("Levels = 5 of 90", "Next: Picnic", "Daily = 2-day streak", "Won in 0:10.0, 2 tries", "Next snake = 5 of 6", "Win 6 stars on the Lawn")
	r.time = r.time.Add(24 * time.Hour)
	r.send()
	r.shows("Daily = 2-day streak", "Today's challenge is waiting")
}

func TestKeysPressedInABurstReachTheScreensTheyWereMeantFor(t *testing.T) {
	r := homeRig(t, noFiles())
	r.press("down enter right enter")
	expect(t, "level", r.shown.Status.Details[0], "Clover")
}

func TestTheAutopilotPlaysBehindHomeUntilItIsLeftAlone(t *testing.T) {
	r := homeRig(t, noFiles())
	r.send(input.Input{Action: input.BoardRoom, Size: image.Pt(14, 30)})
	tick := r.shown.Board.Scene.Tick
	r.wait(time.Second)
	if board := r.shown.Board.Scene; board.Tick <= tick || board.Board.Width != 14 || r.shown.Status != nil {
		t.Errorf("the backdrop went from tick %d to %d, on %d columns", tick, board.Tick, board.Board.Width)
	}
	r.period = 100 * time.Millisecond
	r.wait(stage.DemoPatience)
	expect(t, "moving when left alone", r.shown.Moving, false)
	r.press("down")
	expect(t, "moving after a key", r.shown.Moving, true)
	expect(t, "files", len(r.files.Texts), 0)
}

func TestANameIsTypedOrPickedAndKeptAsHarmlessText(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Ann", "Name")
	for _, letter := range "Mo q\x1bé́x" {
		in := r.profile.Preferences.Keys.Lookup(strings.ToLower(string(letter)))
		in.Text = string(letter)
		r.send(in)
	}
	r.press("backspace backspace enter")
	r.shows("Name = Mo q")
	expect(t, "muted by typing M", r.profile.Preferences.Mute, false)

	r.push("A Right A Down A Right A X Start")
	r.shows("Name = Bl")
	r.click("Name", "Z", "o", "Space", "Shift", "b", "Cancel")
	r.shows("Name = Bl")
	expect(t, "remembered", r.store.Answers().Name, "Bl")
	r.click("Name", "Delete", "Done")
	r.shows("Name = Player")
}

func TestAGameLeftForHomeIsContinuedThere(t *testing.T) {
	r := scoringRig(t)
	head := r.player().Head()
	r.push("Start B")
	r.shows("Score 1")
	r.press("enter")
	r.shows("Paused")
	expect(t, "head", r.player().Head(), head)
	r.press("enter")
	r.untilResult()
	r.click("Home")
	expect(t, "entries", strings.Contains(r.labels(), "Continue"), false)
	r.click("Scores")
	r.shows("Solid edges", "Most points = 1 game", "Ann = 1", "scores.txt")
	r.click("Back", "Replays")
	r.shows("Last game: Solid edges = Score 1", "Best: Solid edges = Score 1")
}

func TestScoresShowEveryTable(t *testing.T) {
	files := noFiles()
	files.Texts["scores.txt"] = "9\tEve\tboth\tfast\tlawn\t5\t2026-01-02\n7\tDan\tbasic\tslow\tstandard\t5\t2026-01-03\n8\tFay\tboth\tslow\tlawn\t5\t2026-01-04\n"
	r := homeRig(t, files)
	r.click("Scores")
	expect(t, "first table", r.labels(), "On your own Most points Dan Back All tables")
	r.press("down right")
	expect(t, "second table", r.labels(), "Lawn Latest games Fay Eve Back All tables")
	r.click("All tables", "On your own")
	r.shows("Table 1 of 2", "Dan = 7")
}

func TestScoresShowNoZeroes(t *testing.T) {
	files := noFiles()
	files.Texts["scores.txt"] = "9\tEve\tboth\tfast\tcalm + hard rival\t5\t\n0\tDan\tbasic\tslow\tstandard\t3\t\n0\tFay\tboth\tslow\tcalm + hard rival\t3\t\n"
	r := homeRig(t, files)
	r.click("Scores")
	expect(t, "the only table", r.labels(), "Calm Most points Eve Back")
	r.shows("Hard rival and peacock.", "1 of 2 games")
	expect(t, "a second table", strings.Contains(r.words(), "Table 1"), false)
}

func TestADamagedFileIsNamedOnItsScreenAndLeftAlone(t *testing.T) {
	for screen, path := range map[string]string{"Scores": "scores.txt", "Replays": "last.replay", "Levels": "progress.json"} {
		r := homeRig(t, noFiles())
		r.files.Texts[path] = "rubbish"
		r.click(screen)
		if !strings.Contains(strings.ToLower(r.shown.Page.Problem), path) || r.files.Texts[path] != "rubbish" {
			t.Errorf("%s says %q", screen, r.shown.Page.Problem)
		}
	}
}

func TestSettingsApplyAtOnceAndAreRememberedUntilReset(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Settings", "Theme", "Volume", "Music", "Motion", "Full screen")
	r.press("m")
	r.send(input.Input{Action: input.Resize, Size: image.Pt(640, 480)})
	changed := func(p view.Preferences) bool {
		return p.Theme == theme.Night && p.Volume == 80 && p.Music == 60 && p.ReducedMotion && p.Fullscreen && p.Mute
	}
	expect(t, "applied", changed(r.shown.Preferences), true)
	r.Close()

	r = homeRig(t, r.files)
	expect(t, "remembered", changed(r.shown.Preferences), true)
	expect(t, "window", r.shown.Preferences.Window, image.Pt(640, 480))
	expect(t, "a backdrop with no motion", r.shown.Moving, false)
	r.click("Settings", "Reset", "Reset")
	expect(t, "theme after a reset", r.shown.Preferences.Theme, theme.Garden)
	expect(t, "theme in the next sitting", homeRig(t, r.files).shown.Preferences.Theme, theme.Garden)
}

func TestATerminalIsOfferedOnlyTheSettingsThatItHas(t *testing.T) {
	r := homeRig(t, noFiles())
	r.host.Windowed = false
	r.click("Settings")
	r.press("m")
	expect(t, "settings", r.labels(), "Language Theme Motion Keys Back up Restore Back Reset")
	expect(t, "files", len(r.files.Texts), 0)
}

func TestAKeyIsBoundAndOnlySteeringInheritsTheKeysThatSteered(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Settings", "Keys", "Steer up")
	r.press("enter")
	r.shows("Enter is kept")
	r.press("m")
	r.shows("Steer up = M", "Sound on and off = No key", "Sound on and off has no key now")
	r.click("Sound on and off")
	r.press("e")
	r.shows("Watch replay has no key now")
	r.click("Steer down")
	r.press("s")
	r.shows("Steer down = S", "Second player down takes Down, J, Keypad 2 in exchange")
	r.click("Play again")
	r.press("q")
	r.shows("Play again = Q", "Quit takes R in exchange")
	r.click("Pause")
	r.press("escape")
	r.shows("Pause = Space, P")

	r = homeRig(t, r.files)
	expect(t, "the keys of the action that was left without", len(r.profile.Preferences.Keys.Labels(input.Input{Action: input.Watch})), 0)
	r.press("up")
	expect(t, "Up still works the menus", r.items()[0].Focused, true)
	r.click("Play")
	r.press("m")
	r.untilMove(1)
	expect(t, "head", r.player().Head(), cell(15, 9))

	r.press("escape backspace")
	r.click("Settings", "Keys", "Reset keys")
	r.shows("Steer up = Up, K, Keypad 8")
	expect(t, "remembered keys", len(homeRig(t, r.files).profile.Remembered.Keys), 0)
}

func TestEveryBindingButThoseOfTheMenusCanBeChangedOnScreen(t *testing.T) {
	for _, name := range input.DefaultKeys().Names() {
		listed := slices.ContainsFunc(bindables, func(b bindable) bool { return b.name == name })
		actionLabel(name) // which every action must have
		expect(t, name, listed, !slices.Contains([]string{"confirm", "back", "next-button"}, name))
	}
}

func TestTheFirstTouchBringsTheJoystickUnlessItWasPutAway(t *testing.T) {
	r, touch := newRig(t, nil), input.Input{Device: input.Touch}
	r.send(touch)
	r.shows("Swipe to start")
	expect(t, "joystick", r.shown.Preferences.Pad, true)
	r.press("o")
	r = homeRig(t, r.files)
	r.send(touch)
	expect(t, "joystick in a later sitting", r.shown.Preferences.Pad, false)
}

func TestAnActionThatLosesOneOfItsKeysIsNamed(t *testing.T) {
	r := homeRig(t, noFiles())
	r.click("Settings", "Keys", "Steer down")
	r.press("space")
	r.shows("Steer down is now Space. Pause keeps P.")
}

func TestANameThatCannotBeStoredIsToldOf(t *testing.T) {
	r := homeRig(t, noFiles())
	r.files.Refuse = errors.New("the disk is full")
	r.click("Ann", "Name", "Z", "Done")
	r.shows("Name = Z", "Your name, speed and mode are not remembered: the disk is full.")
}
