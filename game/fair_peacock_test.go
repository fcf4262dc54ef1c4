package game

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
)

// slowAndFair is five moves a second with no grace, so 0.4 s is two cells.
func slowAndFair(r *Rules) { r.FairPeacock, r.Pace, r.Speed = true, BySpeed, Slow }

func TestTheFairPeacockShowsOnlyAStepThatCanBeEscaped(t *testing.T) {
	// In each picture the peacock would like to step down.
	const tailBelow, middleBelow = "PP.......* PP........ >>>>>>A... ..........", "...PP....* ...PP..... >>>>>>>>>A .........."
	for _, test := range []struct {
		name, picture string
		rules         func(*Rules)
		fair          bool
	}{
		{"onto a tail that will have left", tailBelow, nil, true},
		{"onto the last cell that five moves clear", "*..PP...... ...PP...... >>>>>>>>>>A ...........", nil, true},
		{"onto a body that will not", "*...PP..... ....PP..... >>>>>>>>>>A ...........", nil, false},
		{"onto a body that a meal could keep there", middleBelow, nil, false},
		{"unless food makes nobody grow", middleBelow, func(r *Rules) { r.Grow = 0 }, true},
		{"onto a tail that shedding will keep there", tailBelow, func(r *Rules) { r.Shed = 2 }, false},
		{"onto a tail, where food may hop to the head", tailBelow, func(r *Rules) { r.Evade = 9 }, false},
		{"onto a tail that waits for a key", tailBelow, func(r *Rules) { r.Pace = PerKey }, false},
		{"onto a tail that the grace may hold", tailBelow, func(r *Rules) { r.Grace = 1000 }, false},
		{"three moves from a head", "PP...... PP...... ........ ...A<...", nil, true},
		{"two moves from a head, round a corner", "PP...... PP...... ........ ..A<....", nil, false},
		{"two moves across a wrapped edge", "PP...... PP...... .....>A. ........", wrapping, false},
		{"four moves from a normal head", "PP...... PP...... .....A<. ........", func(r *Rules) { r.Speed = Normal }, false},
		{"five moves from it", "PP...... PP...... ......A< ........", func(r *Rules) { r.Speed = Normal }, true},
		{"away from a head that is beside it", "..A..... ..PP.... ..PP.... ........", nil, true},
		{"near the second player's head", "PP.....A PP...... ...B.... ........", nil, false},
		{"onto the computer's snake", "PP.....A PP...... >C...... ........", nil, true},
	} {
		w := stage(t, test.picture, func(r *Rules) {
			if slowAndFair(r); test.rules != nil {
				test.rules(r)
			}
		})
		down := entities.Point{Y: 1}
		if fair := w.firstFairStep([]entities.Point{down}) == down; fair != test.fair {
			t.Errorf("%s: shown %v, want %v\n%s", test.name, fair, test.fair, draw(w))
		}
	}
}

func TestAPeacockWithNoFairStepRestsInSilenceAndWalksOnLater(t *testing.T) {
	w := stage(t, `
		PPv.......
		PPv.......
		..>>>>>>A.
		..........
		.........*`, func(r *Rules) { slowAndFair(r); r.Pace = PerKey })
	w.Peacock.Next = entities.Point{}
	keys := &keyboard{}
	beat := func() (stepped bool) {
		for range PeacockPeriod {
			stepped = slices.ContainsFunc(w.Step(keys), func(e Event) bool { return e.Kind == PeacockStepped }) || stepped
		}
		return stepped
	}
	// A hedge of body on its right, and a head within reach of the cells below it.
	for _, keys.key = range []entities.Direction{entities.Down, entities.Left, entities.Left, entities.Left, entities.Left} {
		w.Snakes[0].Size++
		w.Step(keys)
	}
	if first, second := beat(), beat(); first || second || *w.Peacock != (entities.Peacock{Side: 2}) {
		t.Fatalf("it did not rest: %+v\n%s", *w.Peacock, draw(w))
	}
	for _, keys.key = range []entities.Direction{entities.Down, entities.Right, entities.Right} {
		w.Snakes[0].Size++
		w.Step(keys)
	}
	if first, second := beat(), beat(); first || !second || w.Peacock.Corner != (entities.Point{Y: 1}) {
		t.Errorf("it did not take the one fair step: %+v\n%s", *w.Peacock, draw(w))
	}
}

func TestTheFairPeacockStalksTheFood(t *testing.T) {
	reached := map[bool]int{}
	for i := range uint64(100) {
		w := start(t, i/2, func(r *Rules) { r.Mode, r.Pace, r.FairPeacock = Peacock, PerKey, i%2 == 0 })
		w.Step(&keyboard{entities.Up})
		food := w.FirstFood().At
		for w.Tick < 30*PeacockPeriod && !w.Over() && w.FirstFood().At == food {
			w.Step(&keyboard{})
		}
		if w.FirstFood().At != food {
			reached[w.Rules.FairPeacock]++
		}
	}
	if reached[true] < 30 || reached[true] < 3*reached[false] {
		t.Errorf("of 50 foods left lying for 30 s, the fair peacock reached %d and the wild one %d", reached[true], reached[false])
	}
}

func TestTheFairPeacockKeepsItsPromiseInAnyGame(t *testing.T) {
	rests, overTails := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		seed := seeds.Draw(t, "seed")
		for i := range uint64(20) {
			chance := rand.New(rand.NewPCG(seed, i))
			w, pilots := fairPeacockGame(chance)
			for w.Tick < 30*PeacockPeriod && !w.Over() {
				if w.Peacock == nil { // it has been sent away
					w.Step(pilots...)
					continue
				}
				if w.Peacock.Next == (entities.Point{}) {
					rests++
				}
				overTails += watchBeat(t, w, pilots)
			}
		}
	})
	if rests == 0 || overTails == 0 {
		t.Errorf("the games were too tame: %d rests, %d steps shown over a tail", rests, overTails)
	}
}

func fairPeacockGame(chance *rand.Rand) (*World, []Pilot) {
	for {
		rules := randomRules(chance)
		rules.Mode, rules.FairPeacock = oneOf(chance, Peacock, Peacock, Both), true
		rules.Pace, rules.Wait = oneOf(chance, BySpeed, rules.Pace), oneOf(chance, 40, 130, 700)
		seed := chance.Uint64()
		rules.Gentle = seed%8 == 0
		if w, err := New(rules, seed); err == nil {
			return w, fumblers(chance.Uint64(), len(w.Snakes))
		}
	}
}

// watchBeat plays from the showing of a step to its landing, and returns how many cells of body it was shown over.
func watchBeat(t *rapid.T, w *World, pilots []Pilot) (overBody int) {
	before := w.Clone()
	landed := w.Peacock.Stepped(w.Board)
	for w.Step(pilots...); w.Tick%PeacockPeriod != 0 && !w.Over(); {
		w.Step(pilots...)
	}
	for i, was := range before.Players() {
		if was.Gone() {
			continue
		}
		reach := int(math.Ceil(0.4*before.CellsPerSecond(i) - 1e-9))
		for _, p := range landed.Cells(w.Board) {
			if !before.underPeacock(p) && w.Board.Distance(p, was.Head()) <= reach {
				t.Fatalf("the step %v comes within %d moves of a head\n%s", landed.Next, reach, draw(before))
			}
			if was.Covers(p) {
				overBody++
			}
			now := w.Snakes[i]
			segment, covered := now.Segment(p)
			stayed := was.Covers(p) && covered && segment >= now.Moves-was.Moves
			if w.Tick%PeacockPeriod == 0 && stayed && now.Outcome == HitPeacock {
				t.Fatalf("the step %v landed on a body that could not leave\n%s\n%+v", landed.Next, draw(before), w.Rules)
			}
		}
	}
	return overBody
}

func TestTheFairPeacockCountsOnNoTailLeavingWhenAMealMayComeAtAnyTime(t *testing.T) {
	up := entities.Point{Y: -1}
	for twist, want := range map[Twists]entities.Point{0: up, Walls: up, Winged: {}, Portal: {}, Twin: {}} {
		w := stage(t, ">>>>>>>A.......* PP.............. PP.............. ................", func(r *Rules) { slowAndFair(r); r.Twists = twist })
		if got := w.firstFairStep([]entities.Point{up}); got != want {
			t.Errorf("twist %v: the step is %v, want %v", twist, got, want)
		}
	}
}
