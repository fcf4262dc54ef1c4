package ui

import (
	"slices"
	"testing"
	"time"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

// rig is a front end and its screens, on a fake clock. It ends after a second, or at its first input.
type rig struct {
	now, end          time.Time
	period, drawing   time.Duration
	moving, animating bool
	frames            int
	inputs            []input.Input
}

func (r *rig) Poll(wait time.Duration) []input.Input {
	r.now = r.now.Add(wait)
	return nil
}

func (r *rig) Draw(*view.View) bool {
	r.now, r.frames = r.now.Add(r.drawing), r.frames+1
	return r.animating
}

func (r *rig) FramePeriod() time.Duration                { return r.period }
func (r *rig) Close()                                    {}
func (r *rig) Update(_ time.Time, inputs ...input.Input) { r.inputs = append(r.inputs, inputs...) }
func (r *rig) View() *view.View                          { return &view.View{Moving: r.moving} }
func (r *rig) Done() bool                                { return !r.now.Before(r.end) || r.inputs != nil }

func (r *rig) play(interrupts <-chan input.Action) {
	r.now, r.end = time.Unix(0, 0), time.Unix(1, 0)
	run(r, r, interrupts, func() time.Time { return r.now })
}

func TestFramesKeepTheirBeatWhileAnythingMovesAndOtherwiseIdle(t *testing.T) {
	const period = 10 * time.Millisecond
	for name, test := range map[string]struct {
		rig
		want int
	}{
		"a moving view":   {rig{moving: true}, 100},
		"an animation":    {rig{animating: true}, 100},
		"slow drawing":    {rig{moving: true, drawing: 7 * time.Millisecond}, 100},
		"nothing to show": {rig{}, 2},
	} {
		test.period = period
		if test.play(nil); test.frames < test.want || test.frames > test.want+1 {
			t.Errorf("%s: %d frames in a second, want %d", name, test.frames, test.want)
		}
	}
}

func TestAnInterruptReachesTheScreens(t *testing.T) {
	r, interrupts := &rig{}, make(chan input.Action, 1)
	interrupts <- input.SaveAndExit
	if r.play(interrupts); !slices.Equal(r.inputs, []input.Input{{Action: input.SaveAndExit}}) {
		t.Errorf("they were given %v", r.inputs)
	}
}
