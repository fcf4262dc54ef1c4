package arcade

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
)

// saveGame returns the round as it was saved, and its file.
func saveGame(t *testing.T, places folders.Places, name string) (*play.Round, string) {
	host, round := begin(places, newSetup(game.Computer, name))
	eat(round, 2)
	if err := host.Save(round); err != nil {
		t.Fatal(err)
	}
	return round, must(places.Saved.Join(strings.ToLower(host.recording.ID) + replayExtension).Path())
}

func resume(places folders.Places) (*Host, *play.Round) {
	host := must(Open(places, ""))
	return host, must(host.Resume())
}

func TestAResumedGameGoesOnAsItWasAndIsScoredAtItsEnd(t *testing.T) {
	places := newPlaces(t)
	saved, _ := saveGame(t, places, "Ann")
	resume(places) // and is killed
	host, round := resume(places)
	if replay.ResultOf(0, round.World) != replay.ResultOf(0, saved.World) || *round.World.Food != *saved.World.Food ||
		!slices.Equal(round.Names, saved.Names) || host.setup.Rival != "easy" || len(stored(places)) != 0 {
		t.Fatalf("saved %v, resumed %v as %+v", replay.ResultOf(0, saved.World), replay.ResultOf(0, round.World), host.setup)
	}

	eat(round, 3)
	if err := host.Save(round); err != nil || len(must(savedFiles(places))) != 1 {
		t.Fatalf("saving again: %v, files %v", err, must(savedFiles(places)))
	}
	host, round = resume(places)
	eat(round, 4)
	host.Finish(round)
	if games := stored(places); len(games) != 1 || games[0].Score != 4 || games[0].Rules != "standard" || HasSavedGame(places) {
		t.Errorf("stored %v; a save is left: %v", games, HasSavedGame(places))
	}
	must(must(replay.Load(must(places.LastReplay.Path()))).Verify())
}

func TestSavesAreResumedNewestFirstAndADamagedOneIsPassedOver(t *testing.T) {
	places := newPlaces(t)
	_, older := saveGame(t, places, "Ann")
	_, newer := saveGame(t, places, "Bo")
	yesterday := time.Now().AddDate(0, 0, -1)
	if err := os.Chtimes(older, yesterday, yesterday); err != nil {
		t.Fatal(err)
	}
	if _, round := resume(places); round.Names[0] != "Bo" {
		t.Errorf("resumed %v", round.Names)
	}
	if err := os.Truncate(newer, 100); err != nil {
		t.Fatal(err)
	}
	if host, round := resume(places); round.Names[0] != "Ann" || len(host.Warnings()) != 1 {
		t.Errorf("resumed %v with warnings %v", round.Names, host.Warnings())
	}
}

func TestAGameIsScoredOnceHoweverOftenItIsResumed(t *testing.T) {
	places := newPlaces(t)
	_, path := saveGame(t, places, "Ann")
	backup := must(os.ReadFile(path))
	late, lateRound := resume(places)
	var finishers []func()
	for range 8 {
		host, round := resume(places)
		finishers = append(finishers, func() { host.Finish(round) })
	}
	var all sync.WaitGroup
	for _, finish := range finishers {
		all.Go(finish)
	}
	all.Wait()
	if games := stored(places); len(games) != 1 {
		t.Errorf("stored %v", games)
	}
	if err := late.Save(lateRound); !errors.Is(err, errFinished) {
		t.Errorf("saving a finished game: %v", err)
	}

	if err := os.WriteFile(path, backup, 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := must(Open(places, "")).Resume(); !errors.Is(err, errNoSave) || HasSavedGame(places) {
		t.Errorf("resuming a copy: %v", err)
	}
}

func TestASaveStaysIfItsScoreCannotBeStored(t *testing.T) {
	places := newPlaces(t)
	saveGame(t, places, "Ann")
	broken := places
	broken.Scores = folders.At(t.TempDir())
	host, round := resume(broken)
	if host.Finish(round); host.Err() == nil {
		t.Fatal("a score went into a folder")
	}
	host, round = resume(places)
	if host.Finish(round); len(stored(places)) != 1 {
		t.Errorf("stored %v", stored(places))
	}
}

func TestASaveThatWorksAtTheSecondTryIsReportedAsSavedAndUnranked(t *testing.T) {
	places := newPlaces(t)
	host, round := begin(places, newSetup(game.Basic, "Ann"))
	crash(round)
	host.Finish(round)
	round = must(host.Deal(host.Choice()))
	eat(round, 1)
	inTheWay := must(places.Saved.Path())
	if err := os.WriteFile(inTheWay, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if host.Save(round) == nil || len(host.Warnings()) != 1 {
		t.Fatalf("saving into a file warns of %v", host.Warnings())
	}
	if err := errors.Join(os.Remove(inTheWay), host.Save(round)); err != nil {
		t.Fatal(err)
	}
	var report strings.Builder
	if host.Report(&report); len(host.Warnings()) != 0 || strings.Contains(report.String(), "Ann: rank") {
		t.Errorf("warnings %v after:\n%s", host.Warnings(), &report)
	}
}
