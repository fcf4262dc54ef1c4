package sighttest

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app"
	"snakegame/internal/input"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/view"
)

// matches returns every level, a week of dailies and some parties, by name. A short run has a few of the levels.
func matches() map[string]match.Spec {
	all, seeds := map[string]match.Spec{}, uint64(3)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		add := func(name string, change func(*match.Setup)) {
			setup := match.NewSetup()
			setup.Seed = 3 + seed
			change(&setup)
			all[fmt.Sprint(name, " with seed ", setup.Seed)] = setup.Spec()
		}
		for i, l := range level.Campaign() {
			if i%6 == 0 || l.Name == "Clover" || !testing.Short() {
				add(l.Name, func(s *match.Setup) { s.Level, s.Rules = l, l.Apply(s.Rules) })
			}
		}
		add("the standard game", func(s *match.Setup) { s.Rules.Mode = game.Both })
		add("a square board", func(s *match.Setup) { s.Rules.Width, s.Rules.Wrap = s.Rules.Height, false })
		for people := 1; people <= match.MaxPeople; people++ {
			add(fmt.Sprint("a party of ", people), func(s *match.Setup) {
				s.Rules.Players, s.Bots, s.BotLevel, s.Rounds = people, people, "easy", 3
			})
		}
	}
	for date := range daily.Date(7) {
		all[fmt.Sprint("the daily of ", 400+date)] = daily.On(400 + date).Spec("Ann")
	}
	return all
}

// sitting is the screens with a fake clock.
type sitting struct {
	*app.App
	t      testing.TB
	device input.Device
	now    time.Time
	shown  *view.View
}

// newSitting shows a match, ready to start. On a touch screen, room is the board that would fill it.
func newSitting(t testing.TB, spec match.Spec, touch bool, room image.Point) *sitting {
	prefs := view.DefaultPreferences()
	prefs.ReducedMotion = true
	s := &sitting{t: t, device: input.Keyboard, now: time.Date(2026, time.August, 31, 12, 0, 0, 0, time.UTC), App: app.New(app.Options{
		Store: store.Store{Storage: storage.Disk, Places: folders.AllIn(t.TempDir())}, Scores: &scores.Table{},
		Setup: match.NewSetup(), Preferences: prefs, Configured: prefs, Windowed: true, Touchscreen: touch,
	})}
	t.Cleanup(func() { s.Close() })
	spec.Rules.Starve = 20 // so that it soon ends
	if err := s.Play(spec); err != nil {
		t.Fatal(err)
	}
	if touch {
		s.device = input.Touch
	}
	s.send(input.Input{Action: input.BoardRoom, Size: room}, input.Input{Device: s.device})
	return s
}

func (s *sitting) send(inputs ...input.Input) {
	s.now = s.now.Add(time.Second / 10)
	s.Update(s.now, inputs...)
	s.shown = s.View()
}

func (s *sitting) until(done func() bool) {
	s.t.Helper()
	for began := time.Now(); !done(); s.send() {
		if time.Since(began) > time.Minute {
			s.t.Fatalf("stuck on %q", s.shown.Caption)
		}
	}
}

func (s *sitting) start() {
	s.send(input.Steering(0, entities.Up).From(s.device))
	s.until(func() bool { return s.shown.Board.Phase != view.Ready })
}

// finish lets the round end, and waits for the whole result.
func (s *sitting) finish() {
	s.until(func() bool { return s.shown.Board.Phase == view.Over && s.shown.Page != nil && !s.shown.Moving })
}

// crashSites returns cells from all over a board, and the edge beyond two of its corners.
func crashSites(board *entities.Board) []entities.Point {
	w, h := board.Width, board.Height
	return []entities.Point{{X: w / 2, Y: h / 2}, {X: w / 3, Y: h / 3}, {X: w * 2 / 3, Y: h * 2 / 3}, {X: -1}, {X: w - 1, Y: h}}
}

// crashAt moves the end of a round to a cell.
func crashAt(board *view.Board, at entities.Point) {
	for _, player := range board.Scene.Players() {
		player.Outcome = game.Playing
	}
	for _, player := range board.Scene.Players() {
		if !player.Gone() {
			player.Outcome, player.Struck = game.HitWall, at
			return
		}
	}
}

// tallest gives a result as much as any real one has.
func tallest(page *view.Page) {
	page.Stars, page.Badge = view.Stars{Won: 2, Of: 3}, "New best!"
	page.Lines = append(page.Lines, "Three stars within 0:27.")
	prize := view.Item{Kind: view.Feature, Look: look.Dragon, Won: true, Label: "New snake: Dragon", Note: "Grow to a length of 30.", Value: "Wear it"}
	page.Rows = slices.Insert(page.Rows, 0, []view.Item{prize}, []view.Item{prize})
}

var longHint = &view.Item{Label: "The peacock is deadly, tail and all. It steps onto the arrows next.", Picture: view.Warning}

// watchReplay plays a round, and opens its replay.
func (s *sitting) watchReplay() {
	s.start()
	s.finish()
	s.send(input.Input{Action: input.Watch})
	s.until(func() bool { return s.shown.Timeline != nil })
}
