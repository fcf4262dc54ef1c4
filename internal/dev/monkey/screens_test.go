package monkey

import (
	"errors"
	"fmt"
	"hash/crc64"
	"image"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/dev/tour"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/locale"
	"snakegame/internal/locale/languages"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/view"
)

// frontEnds are a terminal, a phone's browser and a window, which has every screen.
var frontEnds = []tour.Options{{}, {Windowed: true, Touch: true, Browser: true}, {Windowed: true}}

// With a made-up clock, this gets through in seconds what takes the real front ends many minutes.
func TestRandomInputBreaksNoScreen(t *testing.T) { newRun(t).throughEveryScreen(0, 25) }

func TestEndureEveryScreen(t *testing.T) {
	duration, r := Duration(t), newRun(t)
	for began, seed := time.Now(), uint64(1); time.Since(began) < duration && !t.Failed(); seed++ {
		r.throughEveryScreen(seed, 150)
	}
}

type run struct {
	*hand
	t       *testing.T
	screens map[string]bool // all that the tour has
}

func newRun(t *testing.T) *run {
	t.Cleanup(func() { locale.Use(nil) })
	r := &run{&hand{glass: &glass{painter: windowtest.NewPainter(windowtest.FakeSprite)}}, t, map[string]bool{}}
	all, err := languages.Library().Languages()
	devtest.Must(t, err)
	for _, language := range all {
		file, err := languages.Library().Open(language.Code)
		devtest.Must(t, err)
		r.languages = append(r.languages, file)
	}
	tour.Walk(t, tour.Options{Windowed: true}, func(name string, _ *view.View) {
		if tour.IsFirst(name) {
			r.screens[name] = true
		}
	})
	tour.Stops(t, tour.Options{}, func(name string) bool { return name == "replays" }, func(_ string, p *tour.Player) {
		backup, err := storeOf(p).Export(time.Time{})
		devtest.Must(t, err)
		r.files = filesOf(p)
		r.files = append(r.files, slices.Repeat([]string{string(backup.Zip)}, len(r.files))...)
	})
	return r
}

func storeOf(p *tour.Player) store.Store {
	return store.Store{Storage: p.Files(), Places: folders.AllIn("snakegame")}
}

// throughEveryScreen begins at each screen once, in a front end that the seed chooses.
func (r *run) throughEveryScreen(seed uint64, acts int) {
	left, sent := maps.Clone(r.screens), 0
	chanceFor := func(name string) *rand.Rand {
		return rand.New(rand.NewPCG(seed, crc64.Checksum([]byte(name), crc64.MakeTable(crc64.ISO))))
	}
	for i, frontEnd := range frontEnds {
		wanted := func(name string) bool { return left[name] && chanceFor(name).IntN(len(frontEnds)) <= i }
		tour.Stops(r.t, frontEnd, wanted, func(name string, p *tour.Player) {
			delete(left, name)
			r.Rand, r.painter.Touchscreen = chanceFor(name), frontEnd.Touch
			done, err := r.play(p, acts)
			if sent += done; err != nil {
				r.t.Errorf("seed %d, %d acts after %s in %+v, on %q in %s: %v", seed, done, name, frontEnd, p.Shown.Caption, locale.Code(), err)
			}
			locale.Use(nil)
		})
	}
	if len(left) > 0 {
		r.t.Errorf("it never came to %v", slices.Sorted(maps.Keys(left)))
	}
	r.t.Logf("seed %d: %d acts, from %d screens of %d", seed, sent, len(r.screens)-len(left), len(r.screens))
}

func (r *run) play(p *tour.Player, acts int) (done int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	r.resize(pick(r.hand, []image.Point{{400, 300}, {390, 660}, {700, 500}}), image.Pt(80, 24))
	r.largeText, r.skin.Able = r.IntN(3) == 0, pick(r.hand, termtest.Terminals)
	locale.Use(pick(r.hand, r.languages))
	for p.Send(); done < acts && !p.Done(); done++ {
		if err := r.show(p.Shown); err != nil {
			return done, err
		}
		r.act(p)
	}
	return done, unreadable(storeOf(p))
}

// unreadable returns what is wrong with the files that the game has written.
func unreadable(s store.Store) error {
	_, scores := s.Scores()
	_, remembered := s.Remembered()
	_, levels := s.LevelResults()
	_, dailies := s.Dailies()
	_, saves := s.SavedGames()
	_, bests := s.Bests()
	_, rounds := s.OnlineRounds()
	return errors.Join(slices.Concat([]error{scores, remembered, levels, dailies}, saves, bests, rounds)...)
}
