package phonetest

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/images"
	"snakegame/internal/app"
	"snakegame/internal/dev/roomtest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const frameTime = time.Second / 60

// screen is a size in CSS pixels, and the device pixels to each.
type screen struct{ width, height, density int }

func (s screen) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

// phone is the game on a touch screen, with a fake clock.
type phone struct {
	*app.App
	screen
	t       testing.TB
	link    *roomtest.Link
	painter *window.Painter
	surface canvas.Surface
	now     time.Time
	shown   *view.View
}

func noSprites(images.Sprite, int) (*image.NRGBA, error) { return nil, errors.ErrUnsupported }

func newPhone(t testing.TB, s screen, sprites paint.Rasterizer) *phone {
	folder := t.TempDir()
	at := func(name string) folders.Place { return folders.At(filepath.Join(folder, name)) }
	kept := store.Store{Storage: storage.Disk, Places: folders.Places{
		Scores: at("scores"), Progress: at("progress"), Bests: at("bests"), Preferences: at("preferences"),
		LastReplay: at("last"), Saved: at("saved"), Finished: at("finished"), Daily: at("daily"), Contests: at("contests"),
		Ghosts: at("ghosts"), Ended: at("ended"), Earned: at("earned"), Rounds: at("rounds"),
	}}
	setup, prefs := match.NewSetup(), view.DefaultPreferences()
	setup.Seed, setup.Names[0], setup.Rules.Wrap = 1, "Annabel", false
	link := &roomtest.Link{Server: &roomtest.Server{}}
	p := &phone{
		App: app.New(app.Options{
			Store: kept, Scores: &scores.Table{}, Setup: setup, Preferences: prefs, Configured: prefs, Windowed: true, Touchscreen: true,
			Online: app.Online{Dial: link.Dial, Server: roomtest.Address},
		}),
		link: link, screen: s, t: t, painter: window.New(sprites), now: time.Date(2026, time.August, 31, 12, 0, 0, 0, time.UTC),
		surface: canvas.NewSurface(image.Pt(s.width, s.height).Mul(s.density)),
	}
	t.Cleanup(func() { p.Close() })
	p.painter.Density, p.painter.Touchscreen = float64(s.density), true
	p.Home()
	p.send(input.Input{Action: input.BoardRoom, Size: p.painter.Room(p.surface.Size)}, input.Input{Device: input.Touch})
	return p
}

// send lets a frame pass, and does not draw it.
func (p *phone) send(inputs ...input.Input) {
	p.now = p.now.Add(frameTime)
	p.link.Server.Advance(p.now)
	p.Update(p.now, inputs...)
	p.shown = p.View()
}

func (p *phone) draw() { p.painter.Draw(p.surface, p.shown) }

// until lets the time pass, slowly enough for the storage to do its work.
func (p *phone) until(what string, done func() bool) {
	p.t.Helper()
	for began := time.Now(); !done(); p.send() {
		if time.Since(began) > 20*time.Second {
			p.t.Fatalf("no %s on %q", what, p.shown.Caption)
		}
		if p.shown.Status == nil || p.shown.Board.Phase != view.Running {
			time.Sleep(100 * time.Microsecond)
		}
	}
}

func (p *phone) wait(d time.Duration) {
	for range d / frameTime {
		p.send()
	}
}

func (p *phone) items() []view.Item {
	if p.shown.Page == nil {
		return nil
	}
	return slices.Concat(p.shown.Page.Rows...)
}

// find waits for an item whose label begins so.
func (p *phone) find(label string) (item int) {
	p.t.Helper()
	p.until(label, func() bool {
		item = slices.IndexFunc(p.items(), func(item view.Item) bool { return strings.HasPrefix(item.Label, label) })
		return item >= 0
	})
	return item
}

// press presses some items in turn, wherever they lie.
func (p *phone) press(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.send(input.Input{Action: input.Click, Item: p.find(label), Device: input.Touch})
		p.wait(app.DoubleClickTime + frameTime)
	}
}

// open presses an item, and waits for the page that it leads to.
func (p *phone) open(label string) {
	p.t.Helper()
	p.find(label)
	before := p.shown.Page.Generation
	p.press(label)
	p.until("page after "+label, func() bool { return p.shown.Page != nil && p.shown.Page.Generation != before })
	p.wait(app.DoubleClickTime) // a page that waited for the storage has only just opened
}

// drag moves a finger from a place in even steps, one to a frame, and leaves it down.
func (p *phone) drag(from, step image.Point, steps int) {
	p.painter.Pointers.Press(0, from)
	for i := range steps {
		p.send(p.painter.Pointers.Move(0, from.Add(step.Mul(i+1))).From(input.Touch))
		p.draw()
	}
}

// lift takes away a finger that was dragged.
func (p *phone) lift() { p.painter.Pointers.Release(0, image.Point{}) }
