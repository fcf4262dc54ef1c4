package store

import (
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
)

const yard = "goal=6\nstars=9:00 8:00\nstart\n@.......\n........\n........\n........\nend\n"

func (s Store) drawYard(t *testing.T, text string) match.Spec {
	write(t, s.Places.Levels.Join("yard.nsnake"), text)
	setup := match.NewSetup()
	setup.Seed, setup.Rules.Mode = 5, game.Basic
	return setup.Spec().OnLevel(s.ownLevels()[0])
}

func (s Store) mustShow(t *testing.T, when string, spec match.Spec, win *Game) {
	t.Helper()
	result, ghost := must(s.LevelResults())["yard"], s.Ghost(spec)
	switch {
	case win == nil && result == LevelResult{} && ghost == nil:
	case win != nil && result.Stars() == 3 && result.Time(game.Normal) == match.Elapsed(&win.World.Scene) && ghost != nil && ghost.ID == win.ID:
	default:
		t.Errorf("%s, the result is %+v, and there is a ghost: %v", when, result, ghost != nil)
	}
}

func TestResultsBelongToALevelAsItWas(t *testing.T) {
	for _, change := range [][2]string{
		{"goal=6", "goal=7"}, {"@...", ".@.."}, {"....\nend", "...#\nend"}, {"\nend", "\n....\nend"},
		{"start", "foods=2\nstart"}, {"start", "twists=dark\nstart"}, {"start", "power-ups=on\nstart"}, {"start", "mode=computer\nstart"},
	} {
		s, changed := newStore(t), strings.Replace(yard, change[0], change[1], 1)
		first := eat(begin(s.drawYard(t, yard)), 9)
		s.finish(first)
		spec := s.drawYard(t, changed)
		s.mustShow(t, "with "+change[1], spec, nil)
		second := eat(begin(spec), 9)
		s.finish(second)
		s.mustShow(t, "changed back from "+change[1], s.drawYard(t, "name=Renamed\n"+yard), first)
		s.mustShow(t, "again with "+change[1], s.drawYard(t, changed), second)
	}
}

func TestAGameThatWasSavedBeforeItsLevelChangedCountsForTheLevelAsItWas(t *testing.T) {
	s := newStore(t)
	must(s.Save(eat(begin(s.drawYard(t, yard)), 1)))
	harder := s.drawYard(t, strings.Replace(yard, "goal=6", "goal=20", 1))
	win := eat(s.resumeNewest(), 9)
	s.finish(win)
	s.mustShow(t, "with a higher goal", harder, nil)
	s.mustShow(t, "as it was", s.drawYard(t, yard), win)
}

func TestOtherStarTimesRateTheSameBestTime(t *testing.T) {
	s := newStore(t)
	s.finish(eat(begin(s.drawYard(t, strings.Replace(yard, "stars=9:00 8:00", "", 1))), 9))
	if s.drawYard(t, yard); must(s.LevelResults())["yard"].Stars() != 3 {
		t.Errorf("the result is %+v", must(s.LevelResults()))
	}
}

func TestAResultOfAnEarlierReleaseStaysWithTheLevelThatItWasWonOn(t *testing.T) {
	harder := strings.Replace(yard, "goal=6", "goal=20", 1)
	for _, changedBeforeTheUpgrade := range []bool{false, true} {
		s := newStore(t)
		win := eat(begin(s.drawYard(t, yard)), 9)
		s.finish(win)
		must(0, updateJSON(s.Storage, must(s.Places.Progress.Path()), func(file *progress) error { file.Editions = nil; return nil }))
		if changedBeforeTheUpgrade {
			s.drawYard(t, harder)
		}
		s.Recover()
		s.mustShow(t, "with a higher goal", s.drawYard(t, harder), nil)
		s.mustShow(t, "as it was", s.drawYard(t, yard), win)
	}
}
