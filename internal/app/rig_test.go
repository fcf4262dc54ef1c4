package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/view"
)

// rig is a front end with a fake clock, over a storage in memory.
type rig struct {
	*App
	t      *testing.T
	files  *storagetest.Memory
	time   time.Time
	period time.Duration
	shown  *view.View
	onDraw func(*view.View)
}

// newSitting has no screen yet. It finds whatever earlier sittings left in the files.
func newSitting(t *testing.T, files *storagetest.Memory) *rig {
	kept := store.Store{Storage: files, Places: folders.AllIn(".")}
	remembered, _ := kept.Remembered()
	table, _ := kept.Scores()
	setup := match.NewSetup()
	setup.Names, setup.Seed = [...]string{"Ann", "Bo", "Cy", "Di"}, 1
	r := &rig{t: t, files: files, time: time.Unix(1e9, 0).UTC(), period: time.Second / 60, App: New(Options{
		Store: kept, Scores: table, Remembered: remembered, Setup: setup, Windowed: true,
		Preferences: profile.Recall(view.DefaultPreferences(), remembered), Configured: view.DefaultPreferences(),
	})}
	r.display.Stopwatch = func() time.Time { return r.time }
	return r
}

func noFiles() *storagetest.Memory { return &storagetest.Memory{Texts: map[string]string{}} }

func homeRig(t *testing.T, files *storagetest.Memory) *rig {
	r := newSitting(t, files)
	r.Home()
	r.send()
	return r
}

// newRig opens the standard game with these changes. The food is put out of
// the way, so that only a test's own keys decide what happens.
func newRig(t *testing.T, change func(*game.Rules)) *rig {
	r := newSitting(t, noFiles())
	if change != nil {
		change(&r.profile.Setup.Rules)
	}
	r.begin()
	r.world().FirstFood().At = entities.Point{}
	return r
}

func (r *rig) begin() {
	r.profile.Setup.Passing = true
	if err := r.Play(r.profile.Setup.Spec()); err != nil {
		r.t.Fatal(err)
	}
	r.send()
}

// send delivers inputs within one frame, waits for the storage, and draws the next.
func (r *rig) send(inputs ...input.Input) {
	for r.Update(r.time, inputs...); r.jobs.Len() > 0 && !r.Done(); r.Update(r.time) {
		r.jobs.Finish(func(<-chan struct{}) {})
	}
	if r.shown = r.View(); r.onDraw != nil {
		r.onDraw(r.shown)
	}
}

// press sends the keys with these names, parted by spaces.
func (r *rig) press(keys string) {
	var inputs []input.Input
	for key := range strings.FieldsSeq(keys) {
		inputs = append(inputs, r.profile.Preferences.Keys.Lookup(key))
	}
	r.send(inputs...)
}

// push is press for a gamepad's buttons.
func (r *rig) push(buttons string) {
	for button := range strings.FieldsSeq(buttons) {
		r.send(input.Button(0, button))
	}
}

func (r *rig) repeat(key string) {
	in := r.profile.Preferences.Keys.Lookup(key)
	in.Repeat = true
	r.send(in)
}

func (r *rig) items() []view.Item {
	r.t.Helper()
	if r.shown.Page == nil {
		r.t.Fatalf("no page on %q", r.shown.Caption)
	}
	return slices.Concat(r.shown.Page.Rows...)
}

func (r *rig) find(label string) int {
	r.t.Helper()
	index := slices.IndexFunc(r.items(), func(item view.Item) bool { return item.Label == label })
	if index < 0 {
		r.t.Fatalf("no %q among %+v", label, r.items())
	}
	return index
}

// click clicks the items with these labels in turn.
func (r *rig) click(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.clickItem(input.Click, r.find(label))
	}
}

// clickItem takes its time, or it would be the second half of a double click.
func (r *rig) clickItem(click input.Action, item int) {
	r.clickedAt = time.Time{}
	r.send(input.Input{Action: click, Item: item, Device: input.Mouse})
}

func (r *rig) wait(d time.Duration) {
	end := r.time.Add(d)
	r.until(func() bool { return !r.time.Before(end) })
}

func (r *rig) until(condition func() bool) {
	r.t.Helper()
	for frames := 0; !condition(); frames++ {
		if frames == 100_000 || r.Done() {
			r.t.Fatalf("still waiting after %d frames, on %q", frames, r.shown.Caption)
		}
		r.time = r.time.Add(r.period)
		r.send()
	}
}

func (r *rig) untilMove(n int) { r.t.Helper(); r.until(func() bool { return r.player().Moves >= n }) }
func (r *rig) untilOver()      { r.t.Helper(); r.until(func() bool { return r.phase() == view.Over }) }

// untilResult waits until the result has counted up and keys count again.
func (r *rig) untilResult() {
	r.t.Helper()
	r.untilOver()
	r.wait(2 * time.Second)
}

func (r *rig) stage() *stage.Stage {
	staged, ok := r.stack.Top().(screen.Staged)
	if !ok {
		r.t.Fatalf("no game on %q", r.shown.Caption)
	}
	return staged.Stage()
}

func (r *rig) phase() view.Phase        { return r.shown.Board.Phase }
func (r *rig) world() *game.World       { return r.stage().World }
func (r *rig) player() *game.Contestant { return r.world().Snakes[0] }

func (r *rig) stored() scores.List {
	table, err := r.store.Scores()
	if err != nil {
		r.t.Fatal(err)
	}
	return table.Entries
}

func (r *rig) saves() int {
	saves, _ := r.store.SavedGames()
	return len(saves)
}

// words returns all that the page says.
func (r *rig) words() string {
	r.t.Helper()
	items, page := r.items(), r.shown.Page
	said := append([]string{page.Title, page.Badge, page.Footnote, page.Problem}, page.Lines...)
	for _, score := range page.Scores {
		said = append(said, score.Name+": "+score.Points+", "+score.Note)
	}
	for _, item := range items {
		said = append(said, item.Label+" = "+item.Value, item.Note)
	}
	return strings.Join(said, "\n")
}

func (r *rig) shows(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.words(), text) {
			r.t.Errorf("the page says %q, want %q", r.words(), text)
		}
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func does(action input.Action) input.Input { return input.Input{Action: action} }

func solid(r *game.Rules) { r.Wrap = false }

func cell(x, y int) entities.Point { return entities.Point{X: x, Y: y} }
