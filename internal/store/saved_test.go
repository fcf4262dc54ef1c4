package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/folders"
)

// saveGame returns the game as it was saved, and its file.
func (s Store) saveGame(name string) (*Game, string) {
	g := eat(begin(newSpec(game.Computer, name)), 2)
	must(s.Save(g))
	return g, must(s.Places.Saved.Join(strings.ToLower(g.ID) + replayExtension).Path())
}

func (s Store) resumeNewest() *Game {
	saves, _ := s.SavedGames()
	g, _, err := saves[0].Resume()
	return must(g, err)
}

func (s Store) countSaves() int {
	saves, _ := s.SavedGames()
	return len(saves)
}

func TestAResumedGameGoesOnAsItWasAndIsScoredAtItsEnd(t *testing.T) {
	s := newStore(t)
	saved, _ := s.saveGame("Ann")
	s.resumeNewest() // and is killed
	g := s.resumeNewest()
	if match.ResultOf(0, g.World) != match.ResultOf(0, saved.World) || *g.World.Food != *saved.World.Food ||
		!slices.Equal(g.Seats(), saved.Seats()) || len(s.stored()) != 0 {
		t.Fatalf("saved %v, resumed %v as %+v", match.ResultOf(0, saved.World), match.ResultOf(0, g.World), g.Spec)
	}
	if must(s.Save(eat(g, 3))); s.countSaves() != 1 {
		t.Fatalf("%d files after saving again", s.countSaves())
	}
	s.Finish(eat(s.resumeNewest(), 4))
	if games := s.stored(); len(games) != 1 || games[0].Score != 4 || s.countSaves() > 0 {
		t.Errorf("stored %v; %d saves are left", games, s.countSaves())
	}
	must(must(s.LastReplay()).Verify())
}

func TestSavesAreListedNewestFirstAndADamagedOneIsPassedOver(t *testing.T) {
	s := newStore(t)
	_, older := s.saveGame("Ann")
	_, newer := s.saveGame("Bo")
	yesterday := time.Now().AddDate(0, 0, -1)
	if err := os.Chtimes(older, yesterday, yesterday); err != nil {
		t.Fatal(err)
	}
	if g := s.resumeNewest(); g.Names[0] != "Bo" {
		t.Errorf("resumed %v", g.Names)
	}
	if err := os.Truncate(newer, 100); err != nil {
		t.Fatal(err)
	}
	if saves, problems := s.SavedGames(); len(saves) != 1 || saves[0].Names[0] != "Ann" || len(problems) != 1 {
		t.Errorf("listed %v with problems %v", saves, problems)
	}
}

func TestAGameIsScoredOnceHoweverOftenItIsResumed(t *testing.T) {
	s := newStore(t)
	_, path := s.saveGame("Ann")
	backup, late := must(os.ReadFile(path)), s.resumeNewest()
	var copies []*Game
	for range 8 {
		copies = append(copies, eat(s.resumeNewest(), 3))
	}
	var all sync.WaitGroup
	for _, g := range copies {
		all.Go(func() { s.Finish(g) })
	}
	if all.Wait(); len(s.stored()) != 1 {
		t.Errorf("stored %v", s.stored())
	}
	if _, err := s.Save(late); !errors.Is(err, errFinished) {
		t.Errorf("saving a finished game: %v", err)
	}
	if write(t, folders.At(path), string(backup)); s.countSaves() > 0 {
		t.Error("a copy of it can be resumed")
	}
}

func TestASaveStaysIfItsScoreCannotBeStored(t *testing.T) {
	s := newStore(t)
	s.saveGame("Ann")
	broken := s
	broken.Places.Scores = folders.At(t.TempDir())
	if broken.Finish(eat(s.resumeNewest(), 3)).Failures == nil {
		t.Fatal("a score went into a folder")
	}
	if s.Finish(eat(s.resumeNewest(), 3)); len(s.stored()) != 1 {
		t.Errorf("stored %v", s.stored())
	}
}
