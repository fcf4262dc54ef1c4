package match

import (
	"fmt"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
)

// hunt sums up games of the model of a human player against the fair peacock.
type hunt struct {
	killed, trapped int // the games that ended on the peacock, and those that were lost because a step left no way out
	steps, rests    int
}

func (h *hunt) play(t testing.TB, spec Spec, grade string, firstSeed, games uint64) {
	for spec.Seed = firstSeed; spec.Seed < firstSeed+games; spec.Seed++ {
		world, pilots, err := spec.Start()
		if err == nil {
			pilots[0], err = ai.NewHuman(grade, spec.Seed)
		}
		if err != nil {
			t.Fatal(err)
		}
		h.watch(world, pilots)
	}
}

func (h *hunt) watch(world *game.World, pilots []game.Pilot) {
	const reaction, patience, remembered = game.TicksPerSecond * 3 / 10, 600 * game.TicksPerSecond, 8
	var warned []*game.World // as it stood when each step could first be answered
	for !world.Over() && world.Tick < patience {
		switch world.Step(pilots...); {
		case world.Tick%game.PeacockPeriod != reaction || world.Peacock == nil:
		case world.Peacock.Next == entities.Point{}:
			h.rests++
		default:
			h.steps++
			warned = append(warned[max(0, len(warned)-remembered):], world.Clone())
		}
	}
	if world.Snakes[0].Outcome == game.HitPeacock {
		h.killed++
	}
	for _, then := range warned {
		if world.Snakes[0].Outcome.Fatal() && !canLiveOn(then, then.Peacock.Stepped(then.Board)) && canLiveOn(then, *then.Peacock) {
			h.trapped++
			return
		}
	}
}

// canLiveOn tries every route for one that outlasts the body, if the peacock stands in a given place from its next beat on.
func canLiveOn(w *game.World, later entities.Peacock) bool {
	const beyondBody = 20
	snake, tries := w.Snakes[0], 2_000_000
	untilBeat := int(w.CellsPerSecond(0) * float64(game.PeacockPeriod-w.Tick%game.PeacockPeriod) / game.TicksPerSecond)
	leftOn := make([]int, w.Board.Cells()) // the move on which the tail leaves each cell
	for segment := snake.Len() - 1; segment >= 0; segment-- {
		leftOn[w.Board.Index(snake.At(segment))] = snake.Size - segment
	}
	var livesFrom func(head entities.Point, move int) bool
	livesFrom = func(head entities.Point, move int) bool {
		if tries--; move > snake.Size+beyondBody || tries < 0 { // so many routes are not found in a trap
			return true
		}
		for _, d := range entities.Directions() {
			p, floor := w.Board.Step(head, d)
			if !floor || leftOn[w.Board.Index(p)] > move || move <= untilBeat && w.Peacock.Covers(w.Board, p) || move+snake.Size > untilBeat && later.Covers(w.Board, p) {
				continue
			}
			before := leftOn[w.Board.Index(p)]
			if leftOn[w.Board.Index(p)] = move + snake.Size; livesFrom(p, move+1) {
				return true
			}
			leftOn[w.Board.Index(p)] = before
		}
		return false
	}
	return livesFrom(snake.Head(), 1)
}

func withPeacock(l *level.Level) Spec {
	setup := NewSetup()
	setup.Rules.Mode = game.Peacock
	return setup.Spec().OnLevel(l)
}

// oldPeacock is the match as a stored game may have it.
func oldPeacock(spec Spec) Spec {
	spec.Rules.FairExits = false
	return spec
}

func TestTheFairPeacockTrapsNobodyBetweenHedgesAndStillHunts(t *testing.T) {
	for _, id := range []string{"snail", "labyrinth"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			var before, good, careless hunt
			spec := withPeacock(level.BuiltIn(id))
			before.play(t, oldPeacock(spec), "good", 1, 60)
			good.play(t, spec, "good", 1, 60)
			careless.play(t, spec, "careless", 1, 60)
			if before.trapped == 0 || good.trapped > 0 || good.rests*20 > good.steps || careless.killed < 15 {
				t.Errorf("without the rule %+v, with it %+v, and against a careless player %+v", before, good, careless)
			}
		})
	}
}

func TestEveryNewGameWithWallsKeepsTheExitsOpenUnlessItCouldBeADaily(t *testing.T) {
	plain, walls := NewSetup(), NewSetup()
	walls.Rules.Twists = game.Walls
	likeDaily := walls
	likeDaily.Rules.MaxSize = 40
	snail := level.BuiltIn("snail")
	for name, test := range map[string]struct {
		spec Spec
		want bool
	}{
		"a level":                   {withPeacock(snail), true},
		"a time trial":              {plain.Spec().AsTrial(snail), true},
		"a party on a level":        {plain.WithParty(plain.PartyChoices(), snail).Spec(), true},
		"raised walls":              {walls.Spec(), true},
		"a contest with them":       {walls.Contest("easy", 10, true), true},
		"the options of a daily":    {likeDaily.Spec(), false},
		"again, after those":        {likeDaily.Spec().Next(), false},
		"again, after an old level": {oldPeacock(withPeacock(snail)).Next(), true},
		"again, after an old trial": {oldPeacock(plain.Spec().AsTrial(snail)).Next(), true},
	} {
		if test.spec.Rules.FairExits != test.want {
			t.Errorf("%s: the rule is %t", name, !test.want)
		}
	}
}

func TestGamesWithTheOldPeacockAndTheNewCountAlike(t *testing.T) {
	walls := NewSetup()
	walls.Rules.Twists = game.Walls
	contest, crown := walls.Contest("easy", 10, true), NewSetup().Spec().AsTrial(level.BuiltIn("palace/crown"))
	if !contest.IsContest() || !oldPeacock(contest).IsContest() || !crown.EarnsStars() || !oldPeacock(crown).EarnsStars() {
		t.Error("one of them is no contest, or earns no stars")
	}
	if crown.Table() != "palace/crown" || contest.Table() != oldPeacock(contest).Table() {
		t.Errorf("the tables are %q and %q", crown.Table(), contest.Table())
	}
}

// BenchmarkTraps reports the traps on every level, among raised walls and on the open board, without FairExits and with it, over seeds 1001 to 1060.
func BenchmarkTraps(b *testing.B) {
	open := NewSetup()
	open.Rules.Mode = game.Peacock
	walls := open
	walls.Rules.Twists = game.Walls
	grounds := map[string][]Spec{"open": {open.Spec()}, "walls": {walls.Spec()}}
	for _, l := range level.Campaign() {
		spec := withPeacock(l)
		if grounds["campaign"] = append(grounds["campaign"], spec); l.ID == "snail" || l.ID == "labyrinth" {
			grounds[l.ID] = []Spec{spec}
		}
	}
	for _, ground := range []string{"snail", "labyrinth", "campaign", "walls", "open"} {
		for _, grade := range []string{"good", "careless"} {
			for _, fairExits := range []bool{false, true} {
				b.Run(fmt.Sprint(ground, "/", grade, "/fair-exits=", fairExits), func(b *testing.B) {
					var h hunt
					for b.Loop() {
						h = hunt{}
						for _, spec := range grounds[ground] {
							spec.Rules.FairExits = fairExits
							h.play(b, spec, grade, 1001, 60)
						}
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(float64(h.trapped), "trapped")
					b.ReportMetric(float64(h.killed), "peacock-deaths")
					b.ReportMetric(100*float64(h.rests)/float64(h.rests+h.steps), "rests/100-beats")
				})
			}
		}
	}
}
