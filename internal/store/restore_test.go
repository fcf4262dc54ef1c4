package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/archive"
	"snakegame/internal/store/replay"
)

func newHome(texts map[string]string) (Store, *memory) {
	s, m := inMemory(texts)
	s.Record, s.LocalScores = "", ""
	return s, m
}

func (s Store) backup() *Backup { return must(s.parseBackup(must(s.Export(noon)).Zip)) }

func (s Store) restoreFrom(t *testing.T, other Store) *Restored {
	t.Helper()
	restored := s.Restore(other.backup())
	if restored.Failures != nil {
		t.Fatal(restored.Failures)
	}
	return restored
}

// onYard draws an own level with some goal, and returns a match on it.
func (s Store) onYard(goal int) match.Spec {
	s.Storage.Write("home/levels/yard.nsnake", []byte(strings.Replace(yard, "goal=6", fmt.Sprint("goal=", goal), 1)))
	setup := match.NewSetup()
	setup.Seed, setup.Rules.Mode = 5, game.Basic
	all := s.ownLevels()
	return setup.Spec().OnLevel(all[slices.IndexFunc(all, func(l *level.Level) bool { return l.ID == "yard" })])
}

// playAtRandom does a few of all the things that leave something behind.
func (s Store) playAtRandom(random *rand.Rand) {
	for range random.IntN(7) {
		setup := match.NewSetup()
		setup.Seed = random.Uint64N(3)
		specs := []func() match.Spec{
			func() match.Spec { return newSpec(game.Basic, "Ann") },
			func() match.Spec { return newSpec(game.Basic, "Bo", "Ann") },
			func() match.Spec { return setup.Spec().AsTrial(level.BuiltIn("lawn")) },
			func() match.Spec { return challengeOf(aMonday) },
			func() match.Spec { return s.onYard(6 + random.IntN(2)) },
		}
		g := begin(specs[random.IntN(len(specs))]())
		if saves, _ := s.SavedGames(); len(saves) > 0 && random.IntN(2) == 0 {
			g = s.resumeNewest()
		}
		if eat(g, g.World.Snakes[0].Eaten+1+random.IntN(9)); !g.World.Over() && random.IntN(3) == 0 {
			must(s.Save(g))
		} else {
			s.Finish(g, noon.AddDate(0, 0, random.IntN(3)))
		}
	}
	updateJSON(s.Storage, "home/contests.json", func(file *contests) error { file.add(contestTry{"easy", random.IntN(2) == 0}); return nil })
	updateJSON(s.Storage, "home/earned.json", func(file *earned) error { file.add(fmt.Sprint("snake", random.IntN(3))); return nil })
}

// standing is how well a home has done at each thing, as a player would see it. More is better.
func (s Store) standing() map[string]float64 {
	all := map[string]float64{}
	for _, row := range s.stored() {
		all[fmt.Sprint("score ", row)]++
	}
	results := must(s.LevelResults())
	levels, _ := s.Levels()
	for _, l := range levels {
		name := "level " + l.Edition()
		if !l.InCampaign() {
			all[name] = 1
		}
		if result, played := results[l.ID]; played {
			all[name+" best"], all[name+" stars"] = max(all[name+" best"], result.Best), max(all[name+" stars"], float64(result.Stars()))
		}
	}
	for date, day := range must(s.Dailies()) {
		all[fmt.Sprint(date, " tries")], all[fmt.Sprint(date, " length")] = float64(day.Tries), float64(day.Length)
	}
	for rival, record := range must(s.Contests()) {
		all[rival+" wins"] = float64(record.Wins)
	}
	for _, snake := range must(readJSON[earned](s, s.Places.Earned, jsonBytes)).Snakes {
		all[snake] = 1
	}
	runs, _ := s.BestRuns()
	for _, run := range runs {
		name := strings.Replace(run.Path, "."+courseOf(run.Rules), "", 1)
		seat := slices.IndexFunc(run.Seats(), func(seat match.Seat) bool { return strings.Contains(name, "/"+safeName(seat.Name)+".") })
		mark := run.Objective().Measure(&must(run.Verify()).Scene, max(0, seat))
		if all[name+courseOf(run.Rules)] = mark.Amount; mark.Reached {
			all[name+courseOf(run.Rules)] = 1e6 - mark.Time.Seconds()
		}
	}
	saves, _ := s.SavedGames()
	for _, save := range saves {
		all["game "+save.ID] = float64(save.Ticks)
	}
	for _, id := range must(s.ledger()) {
		all["game "+id] = 1e9
	}
	return all
}

// Two homes begin as one, and go their own ways.
func TestARestoreKeepsTheBetterOfEverythingAndAddsNothingTwice(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 6))
		here, files := newHome(nil)
		here.playAtRandom(random)
		there, theirFiles := newHome(files.all())
		here.playAtRandom(random)
		there.playAtRandom(random)

		ours, theirs := here.standing(), there.standing()
		here.restoreFrom(t, there)
		merged := here.standing()
		for thing := range maps.Keys(union(ours, theirs, merged)) {
			got, there := merged[thing]
			// A result on a level that had been redrawn may come to light with its old map.
			if best := max(ours[thing], theirs[thing]); !there || got < best || got > best && !strings.HasPrefix(thing, "level ") {
				t.Fatalf("seed %d: %s was %v here and %v there, and is now %v", seed, thing, ours[thing], theirs[thing], got)
			}
		}

		once := files.all()
		if again := here.restoreFrom(t, there); again.Gains != [gainKinds]int{} {
			t.Fatalf("seed %d: a second restore has added %v", seed, again.Gains)
		}
		here.restoreFrom(t, here)
		here.Recover()
		files.mustHold(t, fmt.Sprint("with seed ", seed, ", after restoring again"), once)

		there.restoreFrom(t, here)
		here.restoreFrom(t, there)
		if ours, theirs = here.standing(), there.standing(); !maps.Equal(ours, theirs) || len(files.all()) > len(once) || len(there.ownLevels()) > 2 {
			t.Fatalf("seed %d: after a restore each way, one has\n%v\nand the other\n%v\nin %v", seed, ours, theirs, slices.Sorted(maps.Keys(theirFiles.all())))
		}
	}
}

func union(standings ...map[string]float64) map[string]float64 {
	all := map[string]float64{}
	for _, standing := range standings {
		maps.Copy(all, standing)
	}
	return all
}

// wellPlayed has some of every part of a backup.
func wellPlayed() (Store, *memory) {
	s, m := newHome(nil)
	s.Finish(eat(begin(s.onYard(6)), 9), noon)
	s.Finish(eat(begin(challengeOf(aMonday)), 2), noon)
	must(addProgress(m, "home/progress.json", levelTry{ID: "lawn", Result: LevelResult{Won: true}}))
	s.Finish(eat(begin(newSpec(game.Basic, "Ann")), 2), noon)
	must(s.Save(eat(begin(newSpec(game.Basic, "Ann")), 1)))
	updateJSON(m, "home/contests.json", func(file *contests) error { file.add(contestTry{"easy", true}); return nil })
	updateJSON(m, "home/earned.json", func(file *earned) error { file.add("koi"); return nil })
	s.Remember(func(r *Remembered) {
		r.Theme, r.Mute, r.Volume, r.Hints = "night", new(true), new(30), []string{"wrap"}
	})
	answers := s.Answers()
	answers.Name, answers.SecondName, answers.Speed = "Ann", "Bo", game.Fast
	s.KeepAnswers(answers)
	return s, m
}

func TestANewHomeGetsEveryFileAsItWas(t *testing.T) {
	there, theirFiles := wellPlayed()
	here, files := newHome(nil)
	if restored := here.restoreFrom(t, there); slices.Contains(restored.Gains[:], 0) || restored.Notes != nil {
		t.Errorf("the restore says %+v", restored)
	}
	files.mustHold(t, "after a restore", theirFiles.all())
}

// A new kind of file must be added to the parts, or be named here.
func TestEveryPlaceIsBackedUp(t *testing.T) {
	s, _ := newHome(nil)
	for field, place := range reflect.ValueOf(s.Places).Fields() {
		backedUp := slices.ContainsFunc(s.partsOf(&Backup{}), func(p part) bool { return place.Equal(reflect.ValueOf(p.place)) })
		if backedUp == (field.Name == "Settings" || field.Name == "Ended" || field.Name == "Rounds") {
			t.Errorf("%s is backed up: %v", field.Name, backedUp)
		}
	}
}

func TestARestoreThatWasCutShortIsMendedByTheNext(t *testing.T) {
	there, theirFiles := wellPlayed()
	for allowed := range len(theirFiles.all()) {
		here, files := newHome(nil)
		writes := 0
		files.refuse = func(string) bool { writes++; return writes > allowed }
		if here.Restore(there.backup()).Failures == nil {
			t.Fatalf("with %d writes allowed, no failure is told", allowed)
		}
		files.refuse = nil
		here.restoreFrom(t, there)
		files.mustHold(t, fmt.Sprint("after ", allowed, " writes and a second try"), theirFiles.all())
	}
}

func TestAFinishedGameIsNotBroughtBackNorCountedAgain(t *testing.T) {
	saved, savedFiles := newHome(nil)
	must(saved.Save(eat(begin(newSpec(game.Basic, "Ann")), 1)))
	finished, finishedFiles := newHome(savedFiles.all())
	finished.Finish(eat(finished.resumeNewest(), 3), noon)

	before := finishedFiles.all()
	finished.restoreFrom(t, saved)
	finishedFiles.mustHold(t, "with its old save restored", before)

	open := saved.resumeNewest()
	notes := saved.restoreFrom(t, finished).Notes
	saves, _ := saved.SavedGames()
	if saved.Finish(eat(open, 5), noon); len(saves) > 0 || len(saved.stored()) != 1 || !strings.Contains(fmt.Sprint(notes), "1 saved game was finished elsewhere") {
		t.Errorf("there are the saves %v and the scores %v, with the notes %q", saves, saved.stored(), notes)
	}
}

func TestALevelWhoseNameIsTakenComesBesideItWithItsStars(t *testing.T) {
	there, _ := wellPlayed()
	here, files := newHome(map[string]string{"home/levels/YARD.nsnake.txt": strings.Replace(yard, "goal=6", "goal=9", 1), "home/levels/yard-2.nsnake": "a draft"})
	before := files.all()
	notes := here.restoreFrom(t, there).Notes
	results, after := must(here.LevelResults()), files.all()
	if results["yard"].Won || results["yard-3"].Stars() != 3 || after["home/levels/yard-3.nsnake"] != yard || !strings.Contains(fmt.Sprint(notes), "is now yard-3") {
		t.Errorf("the results are %v, with the notes %q", results, notes)
	}
	for path, text := range before {
		if after[path] != text {
			t.Errorf("%s now holds %q", path, after[path])
		}
	}
}

func TestChoicesThatWereMadeHereStay(t *testing.T) {
	there, _ := wellPlayed()
	here, _ := newHome(nil)
	here.Remember(func(r *Remembered) { r.Mute, r.Volume, r.Hints = new(false), new(0), []string{"rival"} })
	answers := here.Answers()
	answers.Name = "Cy"
	here.KeepAnswers(answers)

	added := here.restoreFrom(t, there).Choices
	want := Remembered{versioned: versioned{jsonFormat}, Theme: "night", Mute: new(false), Volume: new(0), Hints: []string{"rival", "wrap"}}
	if got := must(here.Remembered()); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(added, Remembered{Theme: "night"}) {
		t.Errorf("the choices are %+v, of which %+v are added", got, added)
	}
	if answers.SecondName = "Bo"; here.Answers() != answers {
		t.Errorf("the answers are %+v, want %+v", here.Answers(), answers)
	}
}

func TestAForgedReplayTakesNoOthersPlace(t *testing.T) {
	here, files := newHome(nil)
	g := eat(begin(newSpec(game.Basic, "Ann")), 1)
	must(here.Save(g))
	forged := must(replay.Parse(string(g.Format())))
	forged.Ticks += 100
	before := files.all()
	restored := here.Restore(&Backup{scores: here.backup().scores, saves: []archive.File{{Name: "saved/a.replay", Text: string(forged.Format())}}})
	if files.mustHold(t, "after a forged save", before); len(restored.Notes) != 1 {
		t.Errorf("the notes are %q", restored.Notes)
	}
}

func TestANewerFileHereIsLeftAloneAndADamagedOneIsSetAside(t *testing.T) {
	const newer = `{"format": 2}`
	there, _ := wellPlayed()
	here, files := newHome(map[string]string{"home/progress.json": newer, "home/daily.json": "{"})
	restored := here.Restore(there.backup())
	if len(restored.Failures) != 1 || files.all()["home/progress.json"] != newer || len(must(here.Dailies())) != 1 || !strings.Contains(fmt.Sprint(restored.Notes), "daily.json.damaged-") {
		t.Errorf("the restore says %+v", restored)
	}
}

func TestRestoredSavesKeepTheirDatesAndOneInPlayIsLeftAlone(t *testing.T) {
	there := newStore(t)
	g := eat(begin(newSpec(game.Basic, "Ann")), 1)
	must(there.Save(g))
	lastWeek := time.Now().AddDate(0, 0, -7).Truncate(time.Second)
	there.Storage.Backdate(g.savedAt, lastWeek)
	here := newStore(t)
	here.restoreFrom(t, there)
	if saves, _ := here.SavedGames(); len(saves) != 1 || !saves[0].Modified.Equal(lastWeek) {
		t.Fatalf("the saves are %v", saves)
	}

	must(there.Save(eat(there.resumeNewest(), 3)))
	open := here.resumeNewest()
	inPlay := here.restoreFrom(t, there).Gains[GainedSaves]
	here.Release(open)
	if atRest := here.restoreFrom(t, there).Gains[GainedSaves]; inPlay != 0 || atRest != 1 {
		t.Errorf("%d saves were replaced in play, and %d at rest", inPlay, atRest)
	}
}

func TestAHomeThatHasBeenPlayedInKeepsEvenItsDefaults(t *testing.T) {
	there, _ := wellPlayed()
	for name, play := range map[string]func(Store){
		"a finished game": func(s Store) { s.Finish(eat(begin(newSpec(game.Basic, "Cy")), 1), noon) },
		"a saved game":    func(s Store) { must(s.Save(eat(begin(newSpec(game.Basic, "Cy")), 1))) },
	} {
		here, _ := newHome(nil)
		play(here)
		answers, restored := here.Answers(), here.restoreFrom(t, there)
		want := Remembered{versioned: versioned{jsonFormat}, Hints: []string{"wrap"}}
		if got := must(here.Remembered()); !reflect.DeepEqual(got, want) || here.Answers() != answers || restored.Gains[GainedChoices] > 0 {
			t.Errorf("after %s, a restore leaves %+v and %+v", name, got, here.Answers())
		}
	}
}

func TestWhatBelongsToOneDeviceIsNeverRestored(t *testing.T) {
	there, _ := newHome(nil)
	there.Remember(func(r *Remembered) {
		r.Theme, r.Fullscreen, r.Pad, r.Window = "night", new(true), new(true), [2]int{800, 600}
	})
	here, _ := newHome(nil)
	here.restoreFrom(t, there)
	if got := must(here.Remembered()); !reflect.DeepEqual(got, Remembered{versioned: versioned{jsonFormat}, Theme: "night"}) {
		t.Errorf("the choices are %+v", got)
	}
}
