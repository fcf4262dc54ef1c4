package sound

import (
	"math"
	"slices"
	"testing"

	"snakegame/game"
)

const rival = 1

var sounds = map[string]game.Event{
	"eating":        {Kind: game.Ate},
	"rival eating":  {Kind: game.Ate, Snake: rival},
	"bonus eaten":   {Kind: game.AteBonus},
	"bonus served":  {Kind: game.BonusAppeared},
	"peacock":       {Kind: game.PeacockStepped},
	"death":         {Kind: game.Died},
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
	"peacock gone":  {Kind: game.PeacockLeft},
	"peacock back":  {Kind: game.PeacockLanded},
}

func sceneAfter(meals int) *game.Scene {
	return &game.Scene{Rules: game.Standard(), Snakes: []*game.Contestant{{Eaten: meals}, rival: {}}}
}

func heard(volume int, events ...game.Event) []int16 {
	return (&Mixer{Volume: volume}).Mix(sceneAfter(1), events, 0)
}

// peak is a share of the loudest sample possible.
func peak(samples []int16) float64 {
	return max(float64(slices.Max(samples)), -float64(slices.Min(samples))) / math.MaxInt16
}

// likeness is 1 for the same sound at any volume, and near 0 for unrelated ones.
func likeness(a, b []int16) float64 {
	dot := func(a, b []int16) (sum float64) {
		for i := range min(len(a), len(b)) {
			sum += float64(a[i]) * float64(b[i])
		}
		return sum
	}
	return math.Abs(dot(a, b)) / math.Sqrt(dot(a, a)*dot(b, b))
}

func TestEachSoundIsAudibleBriefAndClean(t *testing.T) {
	for name, event := range sounds {
		samples := heard(100, event)
		if p := peak(samples); p < 0.05 || p >= 1 {
			t.Errorf("%s peaks at %.2f", name, p)
		}
		if seconds := float64(len(samples)) / SampleRate; seconds < 0.05 || seconds > 2 {
			t.Errorf("%s lasts %.2f s", name, seconds)
		}
		if peak(samples[:2]) > 0.01 || peak(samples[len(samples)-2:]) > 0.01 {
			t.Errorf("%s starts or ends with a click", name)
		}
	}
}

func TestSoundsAreUnlikeEachOther(t *testing.T) {
	for first, a := range sounds {
		for second, b := range sounds {
			if alike := likeness(heard(100, a), heard(100, b)); first < second && alike > 0.5 {
				t.Errorf("%s and %s are %.2f alike", first, second, alike)
			}
		}
	}
}

func TestEachMealSoundsUnlikeTheLast(t *testing.T) {
	meal := func(n int) []int16 {
		return (&Mixer{Volume: 100}).Mix(sceneAfter(n), []game.Event{sounds["eating"]}, 0)
	}
	for n := 1; n < 12; n++ {
		if alike := likeness(meal(n), meal(n+1)); alike > 0.5 {
			t.Errorf("meals %d and %d are %.2f alike", n, n+1, alike)
		}
	}
}

func TestSteeringMakesNoSound(t *testing.T) {
	if samples := heard(100, game.Event{Kind: game.Steered}, game.Event{Kind: game.Prompted}); samples != nil {
		t.Errorf("got %d samples", len(samples))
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

func TestANewSoundIsLaidOverWhatIsStillToPlay(t *testing.T) {
	win, step := heard(50, sounds["win"]), heard(50, sounds["peacock"])
	for _, unplayed := range []int{0, 100, len(win) / 2, len(win), 2 * len(win)} {
		mixer := Mixer{Volume: 50}
		mixer.Mix(sceneAfter(1), []game.Event{sounds["win"]}, 0)
		got := mixer.Mix(sceneAfter(1), []game.Event{sounds["peacock"]}, unplayed)

		rest := win[max(0, len(win)-unplayed):]
		want := make([]int16, max(len(rest), len(step)))
		copy(want, rest)
		for i, sample := range step {
			want[i] += sample
		}
		if !slices.EqualFunc(got, want, func(a, b int16) bool { return max(a-b, b-a) <= 1 }) {
			t.Errorf("with %d samples unplayed, the mix is not the sum of the two", unplayed)
		}
	}
}

func TestAPileOfSoundsClipsAndNeverWrapsRound(t *testing.T) {
	death, mixer := sounds["death"], Mixer{Volume: 100}
	var pile []int16
	for range 20 {
		pile = mixer.Mix(sceneAfter(1), []game.Event{death}, len(pile))
	}
	if peak(pile) < 1 {
		t.Fatal("the pile is too quiet to clip")
	}
	for i, sample := range heard(100, death) {
		if int(sample)*int(pile[i]) < 0 {
			t.Fatalf("sample %d is %d alone and %d in the pile", i, sample, pile[i])
		}
	}
}

func TestTwoDeathsAtOnceAreNoLouderThanOne(t *testing.T) {
	if death := sounds["death"]; !slices.Equal(heard(100, death, death), heard(100, death)) {
		t.Error("the sound was doubled")
	}
}
