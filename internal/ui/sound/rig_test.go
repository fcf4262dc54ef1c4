package sound

import (
	"math"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/view"
)

// rig is a mixer, and a running round that it follows.
type rig struct {
	Mixer
	view.View
}

func newRig(volume, music int) *rig {
	scene := &game.Scene{Rules: game.Standard(), Snakes: []*game.Contestant{{Eaten: 1}, rival: {}}}
	return &rig{View: view.View{
		Preferences: view.Preferences{Volume: volume, Music: music},
		Status:      &view.Status{}, Board: &view.Board{Scene: scene, Phase: view.Running, Generation: 1},
	}}
}

func (r *rig) in(scenery string) *rig {
	r.Board.Scene.Rules.Level = &game.Level{Scenery: scenery}
	return r
}

// listen shows one view with these events, and returns what is heard before the next.
func (r *rig) listen(seconds float64, events ...game.Event) []int16 {
	r.Board.Events = events
	r.Follow(&r.View)
	samples := make([]int16, int(seconds*SampleRate))
	r.Read(samples)
	r.Now += time.Duration(seconds * float64(time.Second))
	return samples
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

// decibels is the mean power, against that of the loudest sample possible.
func decibels(samples []int16) float64 {
	var sum float64
	for _, sample := range samples {
		sum += float64(sample) * float64(sample)
	}
	return 10 * math.Log10(sum/float64(len(samples))/math.MaxInt16/math.MaxInt16)
}

// sharpest is the largest fourth difference, as a share of full scale. Notes hardly move it, and a step triples.
func sharpest(s []int16) (most float64) {
	for i := range len(s) - 4 {
		most = max(most, math.Abs(float64(int(s[i])-4*int(s[i+1])+6*int(s[i+2])-4*int(s[i+3])+int(s[i+4]))))
	}
	return most / math.MaxInt16
}
