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
	g, _, err := s.Resume(saves[0].Path)
	return must(g, err)
}

func (s Store) countSaves() int {
	saves, _ := s.SavedGames()
	return len(saves)
}

func TestAResumedGameGoesOnAsItWasAndIsScoredAtItsEnd(t *testing.T) {
	s := newStore(t)
	saved, _ := s.saveGame("Ann")
	s.Release(s.resumeNewest()) // as a kill would
	g := s.resumeNewest()
	if match.ResultOf(0, g.World) != match.ResultOf(0, saved.World) || *g.World.FirstFood() != *saved.World.FirstFood() ||
		!slices.Equal(g.Seats(), saved.Seats()) || len(s.stored()) != 0 {
		t.Fatalf("saved %v, resumed %v as %+v", match.ResultOf(0, saved.World), match.ResultOf(0, g.World), g.Spec)
	}
	if must(s.Save(eat(g, 3))); s.countSaves() != 1 {
		t.Fatalf("%d files after saving again", s.countSaves())
	}
	s.finish(eat(s.resumeNewest(), 4))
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
	if g := s.resumeNewest(); g.Players[0].Name != "Bo" {
		t.Errorf("resumed %v", g.Players)
	}
	if err := os.Truncate(newer, 100); err != nil {
		t.Fatal(err)
	}
	if saves, problems := s.SavedGames(); len(saves) != 1 || saves[0].Players[0].Name != "Ann" || len(problems) != 1 {
		t.Errorf("listed %v with problems %v", saves, problems)
	}
}

func TestAGameIsScoredOnceHoweverOftenItIsResumed(t *testing.T) {
	s := newStore(t)
	_, path := s.saveGame("Ann")
	unguarded := func() *Game { // as on a file system with no locks
		g := s.resumeNewest()
		s.Release(g)
		return g
	}
	backup, late := must(os.ReadFile(path)), unguarded()
	var copies []*Game
	for range 8 {
		copies = append(copies, eat(unguarded(), 3))
	}
	var all sync.WaitGroup
	for _, g := range copies {
		all.Go(func() { s.finish(g) })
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

func TestASaveStaysOnlyIfNeitherItsScoreNorItsEndCanBeStored(t *testing.T) {
	s := newStore(t)
	s.saveGame("Ann")
	broken := s
	broken.Places.Scores = folders.At(t.TempDir())
	broken.Places.Ended = folders.At(write(t, folders.At(t.TempDir()).Join("file"), "in the way"))
	if r := broken.finish(eat(s.resumeNewest(), 3)); r.Failures == nil || r.Outlook != "The game can be resumed from its last save." {
		t.Fatalf("the receipt is %+v", r)
	}
	if s.finish(eat(s.resumeNewest(), 3)); len(s.stored()) != 1 {
		t.Errorf("stored %v", s.stored())
	}
}

func TestAGameThatIsBeingPlayedCannotBeResumedElsewhere(t *testing.T) {
	s := newStore(t)
	g := eat(begin(newSpec(game.Computer, "Ann")), 1)
	if err := s.Checkpoint(g)(); err != nil {
		t.Fatal(err)
	}
	path := g.savedAt
	if _, _, err := s.Resume(path); s.countSaves() > 0 || err == nil || !strings.Contains(err.Error(), "another window") {
		t.Errorf("%d saves are offered, and resuming gives %v", s.countSaves(), err)
	}
	must(s.Save(eat(g, 2)))
	if resumed := s.resumeNewest(); resumed.World.Snakes[0].Eaten != 2 || s.countSaves() > 0 {
		t.Errorf("resumed after %d foods, and %d saves are still offered", resumed.World.Snakes[0].Eaten, s.countSaves())
	}
}

func TestACheckpointIsTheGameAsItStoodWhenItWasTaken(t *testing.T) {
	s := newStore(t)
	g := eat(begin(newSpec(game.Computer, "Ann")), 1)
	save, tick := s.Checkpoint(g), g.World.Tick
	eat(g, 3)
	if err := save(); err != nil {
		t.Fatal(err)
	}
	if s.Release(g); s.resumeNewest().World.Tick != tick {
		t.Errorf("the checkpoint is not of tick %d", tick)
	}
}

func TestANewGameIsScoredThoughTheLedgerCannotBeWritten(t *testing.T) {
	s := newStore(t)
	s.Places.Finished = folders.At(t.TempDir())
	g := eat(begin(newSpec(game.Computer, "Ann")), 1)
	if err := s.Checkpoint(g)(); err != nil {
		t.Fatal(err)
	}
	if r := s.finish(g); r.Failures != nil || !strings.Contains(r.Warnings[0], "not marked as finished") || len(s.stored()) != 1 || s.countSaves() > 0 {
		t.Errorf("%+v; stored %v, and %d saves are left", r, s.stored(), s.countSaves())
	}
}

func TestASaveThatIsDatedInTheFutureIsNotTakenForTheNewest(t *testing.T) {
	s := newStore(t)
	earlier, later := eat(begin(newSpec(game.Basic, "Ann")), 1), eat(begin(newSpec(game.Basic, "Bo")), 1)
	must(s.Save(earlier))
	must(s.Save(later))
	if err := os.Chtimes(earlier.savedAt, time.Time{}, time.Now().Add(time.Hour)); err != nil {
		t.Fatal(err)
	}
	first, second := s.resumeNewest(), s.resumeNewest()
	defer s.Release(first) // or the collector might end its claim
	defer s.Release(second)
	if first.ID != later.ID || second.ID != earlier.ID || len(s.OpenGames()) != 2 {
		t.Error("the saves are not resumed from the latest to the earliest")
	}
}
