package sound

import (
	"maps"
	"math"
	"slices"
	"testing"

	"snakegame/game"
	"snakegame/internal/view"
)

const rival = 1

var sounds = map[string]game.Event{
	"eating":        {Kind: game.Ate},
	"rival eating":  {Kind: game.Ate, Snake: rival},
	"bonus eaten":   {Kind: game.AteBonus},
	"bonus served":  {Kind: game.BonusAppeared},
	"peacock":       {Kind: game.PeacockStepped},
	"death":         {Kind: game.Died},
	"burst":         {Kind: game.Cleared},
	"win":           {Kind: game.Finished},
	"lost race":     {Kind: game.RivalFinished, Snake: rival},
	"wall":          {Kind: game.WallRaised},
	"portal":        {Kind: game.Jumped},
	"twin":          {Kind: game.Reversed},
	"cheese":        {Kind: game.CrossedHole},
	"bounce":        {Kind: game.FoodBounced},
	"power-up":      {Kind: game.PowerUpAppeared},
	"shield":        {Kind: game.TookPowerUp, Power: game.Shield},
	"bell":          {Kind: game.TookPowerUp, Power: game.Bell},
	"honey":         {Kind: game.TookPowerUp, Power: game.Honey},
	"shears":        {Kind: game.TookPowerUp, Power: game.Shears},
	"shield broken": {Kind: game.ShieldBroke},
	"heart lost":    {Kind: game.LostHeart},
	"curled up":     {Kind: game.CurledUp},
	"peacock gone":  {Kind: game.PeacockLeft},
	"peacock back":  {Kind: game.PeacockLanded},
}

// heard returns all that events sound like, with no music.
func heard(volume int, events ...game.Event) []int16 { return newRig(volume, 0).listen(2, events...) }

func TestEachSoundIsAudibleBriefAndClean(t *testing.T) {
	for name, event := range sounds {
		r := newRig(100, 0)
		samples := r.listen(2, event)
		if p := peak(samples); p < 0.05 || p >= ceiling {
			t.Errorf("%s peaks at %.2f", name, p)
		}
		if !r.Quiet() {
			t.Errorf("%s lasts over two seconds", name)
		}
		for samples[len(samples)-1] == 0 {
			samples = samples[:len(samples)-1]
		}
		if peak(samples[:2]) > 0.01 || peak(samples[len(samples)-2:]) > 0.01 {
			t.Errorf("%s starts or ends with a click", name)
		}
	}
}

func TestSoundsAreUnlikeEachOther(t *testing.T) {
	earlier := map[string][]int16{}
	for name, event := range sounds {
		samples := newRig(100, 0).listen(0.8, event)
		for other, theirs := range earlier {
			if alike := likeness(samples, theirs); alike > 0.5 {
				t.Errorf("%s and %s are %.2f alike", name, other, alike)
			}
		}
		earlier[name] = samples
	}
}

func TestEachMealSoundsUnlikeTheLast(t *testing.T) {
	r := newRig(100, 0)
	last := r.listen(0.4, sounds["eating"])
	for eater := r.Board.Scene.Snakes[0]; eater.Eaten < 12; {
		eater.Eaten++
		meal := r.listen(0.4, sounds["eating"])
		if alike := likeness(last, meal); alike > 0.5 {
			t.Errorf("meal %d is %.2f like the last", eater.Eaten, alike)
		}
		last = meal
	}
}

func TestSteeringAndTheBackdropMakeNoSound(t *testing.T) {
	if p := peak(heard(100, game.Event{Kind: game.Steered}, game.Event{Kind: game.Prompted})); p > 0 {
		t.Errorf("steering peaks at %v", p)
	}
	r := newRig(100, 0)
	if r.Status = nil; peak(r.listen(1, sounds["eating"])) > 0 {
		t.Error("the backdrop's meal was heard")
	}
}

func TestVolumeChangesOnlyTheLoudness(t *testing.T) {
	death := sounds["death"]
	if p := peak(heard(0, death)); p != 0 {
		t.Errorf("volume 0 peaks at %v", p)
	}
	for volume := 10; volume <= 100; volume += 10 {
		if samples := heard(volume, death); peak(samples) <= peak(heard(volume-10, death)) || likeness(samples, heard(100, death)) < 0.99 {
			t.Errorf("volume %d is no louder than %d, or is another sound", volume, volume-10)
		}
	}
}

func TestAChangeOfVolumeChimes(t *testing.T) {
	r := newRig(50, 0)
	before := r.listen(1)
	r.Preferences.Volume = 60
	if after := r.listen(1); peak(before) > 0 || peak(after) == 0 {
		t.Errorf("it peaks at %v before and at %v after", peak(before), peak(after))
	}
}

func TestAnEffectIsLaidAtOnceOverWhatIsPlaying(t *testing.T) {
	with, without := newRig(70, 50), newRig(70, 50)
	with.listen(1, sounds["win"])
	without.listen(1, sounds["win"])
	got, under := with.listen(2, sounds["peacock"]), without.listen(2)
	for i, sample := range heard(70, sounds["peacock"]) {
		if off := got[i] - under[i] - sample; max(off, -off) > 2 {
			t.Fatalf("sample %d is %d, and not the sum of %d and %d", i, got[i], under[i], sample)
		}
	}
}

func TestEverythingAtOnceAtFullVolumeNeverClips(t *testing.T) {
	for scenery := range pieces {
		r := newRig(100, 100).in(scenery)
		r.listen(1)
		var pile []int16
		for range 4 {
			pile = append(pile, r.listen(0.1, slices.Collect(maps.Values(sounds))...)...)
		}
		// Clipping would flatten hundreds of crests, and wrapping round would leap across the range.
		atTop := 0
		for i, sample := range pile[1:] {
			if math.Abs(float64(sample)) > (ceiling-0.001)*math.MaxInt16 {
				atTop++
			}
			if math.Abs(float64(sample)-float64(pile[i])) > 1.5*math.MaxInt16 {
				t.Fatalf("%s: sample %d wraps round", scenery, i)
			}
		}
		if p := peak(pile); p > ceiling+0.001 || atTop == 0 || atTop > len(pile)/100 {
			t.Errorf("%s: it peaks at %.3f, with %d of %d samples at the ceiling", scenery, p, atTop, len(pile))
		}
	}
}

func TestTwoDeathsAtOnceAreNoLouderThanOne(t *testing.T) {
	if death := sounds["death"]; !slices.Equal(heard(100, death, death), heard(100, death)) {
		t.Error("the sound was doubled")
	}
}

func TestNineWingedFoodsDoNotClatter(t *testing.T) {
	r, bounces := newRig(100, 0), slices.Repeat([]game.Event{sounds["bounce"]}, 9)
	var flock []int16
	for range 50 {
		flock = append(flock, r.listen(0.1, bounces...)...)
	}
	silent := len(flock) - len(slices.DeleteFunc(slices.Clone(flock), func(sample int16) bool { return sample == 0 }))
	if meal := peak(heard(100, sounds["eating"])); peak(flock) > meal/3 || silent < len(flock)*8/10 {
		t.Errorf("they peak at %.2f to a meal's %.2f, and leave %d of %d samples silent", peak(flock), meal, silent, len(flock))
	}
}

func TestTheDarkOpensWithAnOwlAndItsMealsAreHushedAndEcho(t *testing.T) {
	r := newRig(100, 0)
	r.Board.Scene.Rules.Twists = game.Dark
	for _, step := range []struct {
		phase      view.Phase
		generation int
		owl        bool
	}{{view.Ready, 1, false}, {view.Running, 1, true}, {view.Paused, 1, false}, {view.Running, 1, false}, {view.Running, 2, true}} {
		r.Board.Phase, r.Board.Generation = step.phase, step.generation
		if owl := peak(r.listen(2.5)) > 0; owl != step.owl {
			t.Errorf("at %+v, the owl is %v", step, owl)
		}
	}
	dark, light := r.listen(2, sounds["eating"]), heard(100, sounds["eating"])
	if late := SampleRate / 2; peak(dark) >= peak(light) || peak(dark[late:]) == 0 || peak(light[late:]) > 0 {
		t.Errorf("a meal peaks at %.2f and later at %.2f, and in the light at %.2f and %.2f", peak(dark), peak(dark[late:]), peak(light), peak(light[late:]))
	}
}

func TestABotIsNotHeardAsAPerson(t *testing.T) {
	const bot = 2
	amongBots := func(event game.Event, outcomes ...game.Outcome) []int16 {
		r := newRig(100, 0)
		scene := r.Board.Scene
		scene.Rules.Players, scene.Snakes, r.Board.Seats = 3, nil, []view.Seat{{Local: true}, {Look: 1}, {Look: 2}}
		for _, outcome := range outcomes {
			scene.Snakes = append(scene.Snakes, &game.Contestant{Outcome: outcome})
		}
		return r.listen(2, event)
	}
	const alive, dead = game.Playing, game.HitWall
	for want, got := range map[string][]int16{
		"rival eating": amongBots(game.Event{Kind: game.Ate, Snake: bot}, alive, alive, alive),
		"burst":        amongBots(game.Event{Kind: game.Died, Snake: bot}, alive, alive, dead),
		"win":          amongBots(game.Event{Kind: game.Died, Snake: bot}, alive, dead, dead),
		"death":        amongBots(game.Event{Kind: game.Died}, dead, alive, alive),
		"lost race":    amongBots(game.Event{Kind: game.Finished, Snake: bot}, alive, alive, game.Won),
	} {
		if !slices.Equal(got, heard(100, sounds[want])) {
			t.Errorf("among bots, something else is heard in place of %q", want)
		}
	}
}
