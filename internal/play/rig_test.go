package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// rig is a session with a fake clock, and is itself the FrontEnd and the Host.
type rig struct {
	t       *testing.T
	session *session
	rules   game.Rules

	time      time.Time
	period    time.Duration
	inputs    []Input
	lastWait  time.Duration
	animating bool
	frame     Frame // the last one drawn
	onDraw    func(*Frame)

	deals, finishes, saves int
	dealt                  Choice
	result                 Result
	refuse                 func(Choice) error
	saveErr                error
}

// newRig opens a session on the standard game with these changes. The food is
// put out of the way, so that only a test's own keys decide what happens.
func newRig(t *testing.T, change func(*game.Rules)) *rig {
	r := &rig{t: t, rules: game.Standard(), time: time.Unix(1e9, 0), period: time.Second / 60}
	if change != nil {
		change(&r.rules)
	}
	r.open(r.newRound(r.rules))
	return r
}

func (r *rig) open(round *Round) {
	r.session = newSession(r, r, round, Preferences{Keys: DefaultKeys()}, func() time.Time { return r.time })
}

func (r *rig) newRound(rules game.Rules) *Round {
	world, err := game.New(rules, 1)
	if err != nil {
		r.t.Fatal(err)
	}
	world.Food.At = entities.Point{}
	round := &Round{World: world, Pilots: make([]game.Pilot, rules.Players), Names: []string{"Ann", "Bo"}[:rules.Players]}
	if world.Rival() != nil {
		round.Pilots, round.Names = append(round.Pilots, straight(entities.Right)), append(round.Names, "Computer")
	}
	return round
}

type straight entities.Direction

func (s straight) Steer(*game.Scene, int) entities.Direction { return entities.Direction(s) }

// Poll returns at once if keys are waiting, and otherwise lets the wait pass, or a part of a long one.
func (r *rig) Poll(wait time.Duration) []Input {
	inputs := r.inputs
	r.inputs, r.lastWait = nil, wait
	if len(inputs) == 0 {
		r.time = r.time.Add(min(wait, 200*time.Millisecond))
	}
	return inputs
}

func (r *rig) Draw(frame *Frame) bool {
	r.frame = *frame
	r.frame.Gaze = slices.Clone(frame.Gaze)
	if r.onDraw != nil {
		r.onDraw(frame)
	}
	return r.animating
}

func (r *rig) FramePeriod() time.Duration { return r.period }
func (r *rig) Close()                     {}

func (r *rig) Deal(choice Choice) (*Round, error) {
	if r.refuse != nil {
		if err := r.refuse(choice); err != nil {
			return nil, err
		}
	}
	r.deals, r.dealt = r.deals+1, choice
	rules := r.rules
	rules.Mode, rules.Speed = choice.Mode, choice.Speed
	return r.newRound(rules), nil
}

func (r *rig) Finish(*Round) Result {
	r.finishes++
	return r.result
}

func (r *rig) Save(*Round) error {
	if r.saveErr == nil {
		r.saves++
	}
	return r.saveErr
}

// send delivers inputs within one frame, and draws the next.
func (r *rig) send(inputs ...Input) {
	r.inputs = inputs
	r.session.cycle()
	r.session.draw(r.time)
}

// press sends the keys with these names, parted by spaces.
func (r *rig) press(keys string) {
	var inputs []Input
	for key := range strings.FieldsSeq(keys) {
		inputs = append(inputs, DefaultKeys().Lookup(key))
	}
	r.send(inputs...)
}

func (r *rig) repeat(key string) {
	input := DefaultKeys().Lookup(key)
	input.Repeat = true
	r.send(input)
}

func (r *rig) wait(d time.Duration) {
	end := r.time.Add(d)
	r.until(func() bool { return !r.time.Before(end) })
}

func (r *rig) until(condition func() bool) {
	r.t.Helper()
	for cycles := 0; !condition(); cycles++ {
		if cycles == 100_000 || r.session.done {
			r.t.Fatalf("still waiting after %d cycles, in phase %d", cycles, r.session.phase)
		}
		r.session.cycle()
	}
}

func (r *rig) untilMove(n int) { r.t.Helper(); r.until(func() bool { return r.player().Moves >= n }) }
func (r *rig) untilOver()      { r.t.Helper(); r.until(func() bool { return r.session.phase == Over }) }

// untilResult waits until the result is shown and keys count again.
func (r *rig) untilResult() {
	r.t.Helper()
	r.untilOver()
	r.wait(2 * time.Second)
}

func (r *rig) world() *game.World       { return r.session.round.World }
func (r *rig) player() *game.Contestant { return r.world().Snakes[0] }

// shows checks that the panel has each text in its title, lines or buttons.
func (r *rig) shows(texts ...string) {
	r.t.Helper()
	panel := r.frame.Panel
	if panel == nil {
		r.t.Fatalf("no panel, want one with %q", texts)
	}
	said := append([]string{panel.Title}, panel.Lines...)
	for _, button := range panel.Buttons {
		said = append(said, button.Label)
	}
	for _, text := range texts {
		if !strings.Contains(strings.Join(said, "\n"), text) {
			r.t.Errorf("the panel says %q, want %q", said, text)
		}
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func solid(r *game.Rules) { r.Wrap = false }

func cell(x, y int) entities.Point { return entities.Point{X: x, Y: y} }
