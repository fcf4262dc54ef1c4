package app

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/app/screen"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

const pageAddress = "https://example.org/snake/"

func newPage(t *testing.T, files *storagetest.Memory) *rig {
	r := newSitting(t, files)
	r.host.Browser = &screen.Browser{Address: pageAddress}
	r.profile.Setup.Rules.Mode, r.profile.Setup.Rules.Wrap = game.Basic, false
	r.Home()
	r.send()
	return r
}

// eatAndCrash plays the round on show to its result, with one food eaten.
func (r *rig) eatAndCrash() {
	r.world().FirstFood().At = r.player().Head().Add(cell(1, 0))
	r.press("right")
	r.untilResult()
}

func (r *rig) pick(text string) {
	r.t.Helper()
	r.click("Open a file")
	expect(r.t, "asks for a file", r.shown.ChooseFile, true)
	r.files.Texts["picked"] = text
	r.send(input.Input{Action: input.FileChosen, Text: "picked"})
}

func TestAPageCannotEndSoQuittingScoresTheGameAndLeadsHome(t *testing.T) {
	r := newPage(t, noFiles())
	expect(t, "entries", r.labels(), "Ann Play Change Levels Daily Party Next snake Scores Replays Settings Help")
	r.press("q escape")
	r.begin()
	r.world().FirstFood().At = r.player().Head().Add(cell(1, 0))
	r.press("right")
	r.untilMove(2)
	r.press("escape")
	expect(t, "pause", r.labels(), "Resume Restart Home Quit")
	r.click("Quit")
	expect(t, "done", r.Done(), false)
	expect(t, "entries", r.labels(), "Ann Play Change Levels Daily Party Next snake Scores Replays Settings Help")
	expect(t, "scores", len(r.stored()), 1)
}

func TestDownloadedScoresAndReplaysOpenElsewhere(t *testing.T) {
	r := newPage(t, noFiles())
	r.begin()
	r.press("right")
	r.untilResult()
	r.click("Watch replay")
	r.press("space")
	r.click("Download")
	replayFile := r.shown.Download
	r.click("Back", "Play again")
	r.eatAndCrash()
	r.click("Home", "Scores", "Download")
	scoreFile := r.shown.Download
	expect(t, "the score file", *scoreFile, view.File{Name: "scores.txt", Text: r.files.Texts["scores.txt"]})

	other := newPage(t, noFiles())
	other.click("Scores")
	other.pick(replayFile.Text)
	other.shows("not a score file")
	other.pick(scoreFile.Text)
	other.shows("Added 2 games.", "Ann = 1")
	other.pick(scoreFile.Text + "rubbish\nmore\n" + scoreFile.Text + "and more\n")
	other.shows("3 lines have mistakes: 5, 6 and 11.", ":5: line skipped")
	other.click("Back", "Replays")
	other.pick(scoreFile.Text)
	other.shows("not a replay")
	other.pick(replayFile.Text)
	other.untilOver()
	expect(t, "where the replay ends", other.player().Head().X, 29)
}

func TestACopiedLinkIsTheSameGameAndCanBeTriedAgain(t *testing.T) {
	r := newPage(t, noFiles())
	r.begin()
	rules := r.world().Rules
	r.eatAndCrash()
	r.click("Copy a link to challenge a friend")
	fragment, ours := strings.CutPrefix(r.shown.Clipboard, pageAddress+"#")
	expect(t, "the link leads to the page", ours, true)
	r.shows("Copy a link to challenge a friend") // until the browser says that it has
	r.send(input.Input{Action: input.Copied, Text: pageAddress + "#" + fragment})
	r.shows("Copied!")

	friend := newPage(t, noFiles())
	friend.profile.Setup.Seed = 99
	friend.OpenLink(fragment)
	friend.send()
	friend.shows("To beat: 1.", "your challenger")
	expect(t, "rules", friend.world().Rules, rules)
	friend.eatAndCrash()
	friend.shows("The challenge was to beat 1.")
	friend.click("Play again")
	expect(t, "seed", friend.stage().Spec.Seed, 1)
	friend.player().Score = 5
	friend.eatAndCrash()
	friend.shows("You beat the challenge of 1!")
	expect(t, "saves once it is beaten", friend.saves(), 0)

	friend = newPage(t, noFiles())
	friend.OpenLink(fragment[:len(fragment)-1])
	friend.send()
	friend.shows("This link cannot be played", "damaged or cut off")
	friend.click("Home")
	expect(t, "caption", friend.shown.Caption, "SnakeGame - Home")
}

func TestAChallengeIsJudgedAsItsGameIsAndLastsUntilItIsBeaten(t *testing.T) {
	r := newPage(t, noFiles())
	r.click("Levels", "Lawn")
	r.winAfter(2 * time.Second)
	r.click("Copy a link to challenge a friend")
	fragment, taken := strings.TrimPrefix(r.shown.Clipboard, pageAddress+"#"), locale.Stopwatch(match.Elapsed(&r.world().Scene))
	expect(t, "the time in the bar", r.shown.Status.Clock, taken)

	files := noFiles()
	for range 2 { // the link is opened, and the page closed at once
		friend := newPage(t, files)
		friend.OpenLink(fragment)
		friend.send()
		friend.shows("To beat: " + taken)
		expect(t, "buttons", friend.labels(), "More Home")
		friend.click("Home")
		expect(t, "saves", friend.saves(), 1)
	}
	for _, try := range []struct {
		idle      time.Duration
		bar, card string
		saves     int
	}{{5 * time.Second, "To beat: " + taken, "The challenge was to beat", 1}, {0, "Challenge beaten!", "You beat the challenge of", 0}} {
		friend := newPage(t, files)
		friend.click("Saved")
		friend.shows("Lawn = To beat: " + taken)
		friend.click("Lawn")
		expect(t, "the bar", friend.shown.Status.Best, "To beat: "+taken)
		friend.winAfter(try.idle)
		friend.shows(try.card + " " + taken)
		expect(t, "the bar at the end", friend.shown.Status.Best, try.bar)
		friend.click("Home")
		expect(t, "saves", friend.saves(), try.saves)
	}
}

func TestAKillAsAChallengeEndsLeavesTheTryOrTheNextButNeverBothOrNeither(t *testing.T) {
	r := newPage(t, noFiles())
	spec := r.profile.Setup.Spec()
	spec.Challenge.Target.Amount = 9
	r.OpenLink(replay.Link(spec))
	r.send()
	var moments []map[string]string
	r.files.Before = func(string) error { moments = append(moments, maps.Clone(r.files.Texts)); return nil }
	r.press("right")
	r.untilResult()
	for i, texts := range moments {
		later := newSitting(t, &storagetest.Memory{Texts: texts})
		later.store.Recover()
		expect(t, fmt.Sprint("saves after a kill at write ", i), later.saves(), 1)
	}
}

func TestADailysLinkChallengesToTheBestThatItsLineGives(t *testing.T) {
	r := newPage(t, &storagetest.Memory{Texts: map[string]string{"daily.json": `{"format": 1, "days": {"2001-09-09": {"tries": 1, "length": 55, "ticks": 6}}}`}})
	r.click("Daily", "Play today")
	r.winDaily(30)
	r.click("Copy this line")
	line, fragment, _ := strings.Cut(r.shown.Clipboard, "#")
	if spec, err := replay.ParseLink(fragment, "Bo"); err != nil || spec.Challenge.Words() != "0:00.1" || !strings.Contains(line, "won in 0:00.1") {
		t.Errorf("%q challenges to %+v (%v)", r.shown.Clipboard, spec.Challenge, err)
	}
}

func TestTheSecondOfTwoQuickTapsDoesNothingToTheScreenThatTheFirstOpened(t *testing.T) {
	r := newPage(t, noFiles())
	tap := func(label string) { r.send(input.Input{Action: input.Click, Item: r.find(label), Device: input.Touch}) }
	tap("Change")
	r.wait(200 * time.Millisecond)
	tap("Speed")
	r.shows("Speed = Normal")
	r.wait(200 * time.Millisecond)
	tap("Speed")
	tap("Speed")
	r.shows("Speed = Gentle")
}

func TestAResetOnAPhoneLeavesItsJoystick(t *testing.T) {
	r := newPage(t, noFiles())
	r.send(input.Input{Device: input.Touch})
	r.click("Settings", "Joystick", "Reset", "Reset")
	expect(t, "the joystick", r.shown.Preferences.Pad, true)
}

func TestAWarningIsShownForAWhile(t *testing.T) {
	r := newPage(t, noFiles())
	r.files.Refuse = errors.New("the storage is full")
	r.click("Settings", "Theme")
	r.shows("Your choices are not remembered: the storage is full.")
	r.click("Back")
	expect(t, "hint", r.shown.Hint.Label, "Your choices are not remembered: the storage is full.")
	r.wait(screen.WarningTime)
	expect(t, "hint later", r.shown.Hint, nil)
	r.click("Problems")
	r.shows("Your choices are not remembered: the storage is full.")
}

func TestAPhonesKeyboardMayRewriteTheWholeName(t *testing.T) {
	r := newPage(t, noFiles())
	r.click("Ann", "Name")
	for _, typed := range []struct{ sent, shown string }{{"Zoe", "Zoe"}, {"Zoë ", "Zoë "}, {"", ""}, {"Zoë\x1b", "Zoë"}} {
		r.send(input.Input{Action: input.Retyped, Text: typed.sent})
		expect(t, "field", r.shown.Page.Field.Text, typed.shown)
	}
	r.press("enter")
	r.shows("Name = Zoë")
}

func TestTheScreensNameAKeyByItsLabel(t *testing.T) {
	r := homeRig(t, noFiles())
	for position, printed := range map[string]string{"w": "z", "a": "q"} {
		r.send(input.Input{Action: input.KeyLabel, Key: position, Letter: printed})
	}
	expect(t, "the second keys", r.devices.Name(input.Controller{Number: 1}), "ZQSD")
	r.click("Help")
	r.press("right")
	r.shows("ZQSD")
}
