// Package tour walks through every screen of the real game, in whatever language it speaks,
// for the tests of each front end and for translators' pictures.
package tour

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/reward"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

// part is a stretch of the tour, which sets out from the home screen.
type part func(*walk)

// parts are the whole tour, in order. Each lists what must come before it, for a player who has skipped the rest.
var parts = []struct {
	walk  part
	needs []part
}{
	{walk: (*walk).firstVisit},
	{walk: (*walk).choices},
	{walk: (*walk).round},
	{walk: (*walk).race},
	{walk: (*walk).twistedRound},
	{walk: (*walk).twistHints},
	{walk: (*walk).levels},
	{walk: (*walk).ending, needs: []part{(*walk).levels}},
	{walk: (*walk).daily},
	{walk: (*walk).party},
	{walk: (*walk).online, needs: []part{(*walk).oneRound}},
	{walk: (*walk).ownNetwork},
	{walk: (*walk).challenge, needs: []part{(*walk).round}},
	{walk: (*walk).lists, needs: []part{(*walk).round, (*walk).challenge}},
	{walk: (*walk).settings},
	{walk: (*walk).troubles},
}

// Walk hands each screen to visit, under a name that no other has and that suits a file. The view is valid until visit returns.
// A page that words itself in several ways is visited in each, as "help", "help-2" and so on.
func Walk(t Failer, o Options, visit func(name string, v *view.View)) {
	w := &walk{Player: NewPlayer(t, o), visit: func(name string, p *Player) { visit(name, p.Shown) }, visits: map[string]int{}}
	defer w.Close()
	spoken := locale.T("Back")
	for _, p := range parts {
		w.fromHome(p.walk)
	}
	if locale.T("Back") != spoken {
		t.Fatalf("the game changed its language during the tour")
	}
}

// IsFirst reports whether a name is that of the first visit to a page.
func IsFirst(name string) bool { return name == strings.TrimRight(name, "0123456789") }

type walk struct {
	*Player
	visit  func(string, *Player)
	visits map[string]int
	hints  []string // those seen

	challengeLink string
}

func (w *walk) fromHome(p part) {
	w.Home()
	w.Send()
	p(w)
}

func (w *walk) look(name string) { w.lookAt(w.Player, name) }

func (w *walk) lookAt(p *Player, name string) {
	if w.visits[name]++; w.visits[name] > 1 {
		name = fmt.Sprint(name, "-", w.visits[name])
	}
	w.visit(name, p)
}

// open presses some items, and looks at where they lead.
func (w *walk) open(name string, labels ...locale.Message) {
	w.Press(labels...)
	w.look(name)
}

// turnChoices steps all the choices of a page together, each once round, and so leaves them as they were.
func (w *walk) turnChoices(name string, labels ...locale.Message) {
	first := map[locale.Message]string{}
	for _, label := range labels {
		first[label] = w.Items()[w.Find(label)].Value
	}
	for len(labels) > 0 {
		w.Press(labels...)
		labels = slices.DeleteFunc(labels, func(label locale.Message) bool { return w.Items()[w.Find(label)].Value == first[label] })
		if len(labels) > 0 {
			w.look(name)
		}
	}
}

// play steers until the snake has eaten so many foods, and looks at each new hint on the way.
func (w *walk) play(foods int) { w.steer(w.toFood(), foods, w.lookAtNewHint) }

func (w *walk) lookAtNewHint() {
	if hint := w.Shown.Hint; hint != nil && !slices.Contains(w.hints, hint.Label) {
		w.hints = append(w.hints, hint.Label)
		w.look("hint")
	}
}

func (w *walk) lose(name string) {
	w.steer(inCircles, math.MaxInt, w.lookAtNewHint)
	w.finish(name)
}

func (w *walk) playOut(name string) {
	w.play(math.MaxInt)
	w.finish(name)
}

func (w *walk) finish(name string) {
	w.result()
	w.look(name)
}

func (w *walk) firstVisit() {
	w.look("home")
	w.open("no-scores", "Scores")
	w.open("no-replays", "Back", "Replays")
	w.Press("Back")
	w.pressKind(view.Portrait, 0)
	w.look("snakes")
	w.open("name", "Name")
}

func (w *walk) choices() {
	w.open("play", "Change")
	for option := range 4 { // the rivals, and the peacocks after them
		w.pressKind(view.Option, option)
		w.pressKind(view.Option, 4+option%3)
		w.look("play")
	}
	w.turnChoices("play", "Speed", "Finish line")
	w.open("twists", "Twists")
	for i, item := range w.Items() {
		if item.Kind == view.Toggle {
			w.click(input.Hover, i)
			w.look("twists")
		}
	}
	w.open("more-rules", "Back", "More")
	w.turnChoices("more-rules", "Players", "Edges", "Board")
	w.turnChoices("preset", "Preset")
}

func (w *walk) round() {
	w.open("ready", "screen|Play")
	w.open("ready-more", "More")
	w.Press("Back")
	w.play(6)
	w.look("round")
	w.do(input.TogglePad)
	w.look("round-joystick-toggled")
	w.do(input.TogglePad)
	w.do(input.Pause)
	w.look("pause")
	w.open("home-with-save", "Home")
	w.open("saves", "Saved")
	w.open("give-up", "Give up a game")
	w.Press("Cancel", "Back", "Continue", "Resume")
	w.finish("result")
	beaten := match.NewSetup().Spec()
	beaten.Seed, beaten.Challenge = 1, beaten.ChallengeAfter(w.Shown.Board.Scene)
	w.challengeLink = replay.Link(beaten)
	w.open("replay", "Watch replay")
	w.do(input.Pause)
	w.look("replay-paused")
	w.Send(input.Input{Action: input.Seek, Share: 1})
	w.look("replay-ended")
	w.Press("Back", "Home")
	if w.options.Touch { // two cannot share a phone
		return
	}
	w.open("ready-two-players", "Change", "More", "Players", "Start")
	w.Send(input.Steering(0, entities.Up).From(input.Keyboard))
	w.look("waiting-for-partner")
	w.Send(input.Steering(1, entities.Up).From(input.Keyboard))
	w.look("round-two-players")
	w.finish("result-two-players")
	w.Press("Home", "Change", "More", "Players", "Players", "Back", "Back")
}

func (w *walk) race() {
	w.Press("Change")
	w.pressKind(view.Option, 1)
	w.pressKind(view.Option, 4)
	w.open("ready-race", "Finish line", "Start")
	w.play(2)
	w.look("round-race")
	w.playOut("result-race")
}

func (w *walk) twistedRound() {
	w.Press("Change")
	w.click(input.ClickLess, w.Find("Finish line"))
	w.pressKind(view.Option, 5)
	w.Press("Twists", "Power-ups", "Foods")
	w.pressKind(view.Toggle, 0)
	w.open("play-twisted", "Back")
	w.open("ready-twisted", "Start")
	w.play(8)
	w.look("round-twisted")
	w.lose("result-twisted")
}

// twistHints begins a round with each of the other twists.
func (w *walk) twistHints() {
	for _, twist := range game.EachTwist()[1:] {
		setup := match.NewSetup()
		setup.Seed, setup.Names, setup.Rules.Mode, setup.Rules.Twists = 1, Names, game.Basic, twist
		if err := w.Play(setup.Spec()); err != nil {
			w.t.Fatalf("%v", err)
		}
		w.Send()
		w.play(1)
		w.do(input.Pause)
		w.Press("Restart")
	}
}

// ending wins the last level, with the hearts of the gentle game.
func (w *walk) ending() {
	setup := match.NewSetup()
	setup.Seed, setup.Names, setup.Rules.Gentle = 1, Names, true
	if err := w.Play(setup.Spec().AsTrial(reward.LastLevel())); err != nil {
		w.t.Fatalf("%v", err)
	}
	w.Send()
	w.play(1)
	w.look("round-gentle")
	w.play(math.MaxInt)
	w.Find("Go on")
	w.look("ending")
	w.Press("Go on")
	w.finish("result-last-level")
}

func (w *walk) challenge() {
	w.OpenLink(w.challengeLink)
	w.Send()
	w.look("ready-challenge")
	w.play(2)
	w.look("round-challenge")
	w.lose("result-challenge")
	w.open("home-with-challenge", "Home")
}

func (w *walk) levels() {
	w.open("levels", "Levels")
	w.pressKind(view.Tile, 0)
	w.look("ready-level")
	w.play(2)
	w.look("round-level")
	w.playOut("result-level")
	w.Press("Play again")
	w.play(2)
	w.look("round-ghost")
	w.lose("result-level-lost")
}

func (w *walk) daily() {
	w.open("daily", "Daily")
	w.open("ready-daily", "Play today")
	w.play(2)
	w.look("round-daily")
	w.playOut("result-daily")
	w.Press("Calendar")
	w.click(input.Hover, slices.IndexFunc(w.Items(), func(item view.Item) bool { return item.Today }))
	w.look("calendar")
}

func (w *walk) party() {
	w.open("lobby", "Party")
	w.turnChoices("lobby", "Game")
	w.turnChoices("lobby", "Bots")
	w.click(input.ClickLess, w.Find("Bots")) // the easy ones, which think least
	w.open("ready-party", "Start")
	w.play(1)
	w.look("round-party")
	w.do(input.Pause)
	w.look("pause-party")
	w.Press("Resume")
	w.finish("result-party")
	w.open("ready-more-party", "Next round", "More")
	w.Press("End the match", "Party")
	for w.index("Add a bot") >= 0 {
		w.Press("Add a bot")
	}
	for range 2 {
		w.click(input.ClickLess, w.Find("Rounds"))
	}
	w.look("lobby-full")
	w.Press("Start")
	w.play(1)
	w.look("round-eight")
	w.finish("podium")
}

func (w *walk) lists() {
	w.look("home-later")
	w.open("levels-later", "Levels")
	w.open("snakes-later", "Back", "Next snake")
	w.open("scores", "Back", "Scores")
	w.turnPages("scores")
	w.open("all-tables", "All tables")
	w.open("replays", "Back", "Back", "Replays")
	w.open("help", "Back", "Help")
	w.turnPages("help")
}

// turnPages looks at the other pages of a list whose first row turns them.
func (w *walk) turnPages(name string) {
	first := w.Items()[0].Value
	for w.click(input.Click, 0); w.Items()[0].Value != first; w.click(input.Click, 0) {
		w.look(name)
	}
}

func (w *walk) settings() {
	w.open("settings", "Settings")
	w.turnChoices("settings", "Theme")
	w.open("languages", "Language")
	w.open("keys", "Back", "Keys")
	w.open("key-capture", "Pause")
	w.Send(input.Input{Key: "r", Device: input.Keyboard})
	w.do(input.Nothing)
	w.look("key-changed")
	w.open("reset", "Reset keys", "Back", "Reset")
	w.open("backed-up", "Back", "Back up")
	if !w.options.Browser { // a page asks the browser for the file
		w.open("restore", "Back", "Restore")
		w.pressKind(view.Entry, 0)
		w.look("restored")
	}
}

func (w *walk) troubles() {
	w.files.Refuse = errors.New("the disk is full")
	w.Press("Levels")
	w.pressKind(view.Tile, 1)
	w.play(2)
	w.lose("result-not-stored")
	w.Press("Home")
	w.Warn(locale.T("The connection is lost. Trying to get back..."))
	w.Send()
	w.look("warning")
	w.open("problems", "Problems")
	w.OpenLink("nonsense")
	w.Send()
	w.look("bad-link")
}
