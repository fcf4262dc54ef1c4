package client

import (
	"fmt"
	"math"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/online/protocol"
	"snakegame/internal/store/replay"
)

// misplaced plays a machine's round again from its recording, and counts its player's turns that were made on another cell than they saw.
// It leaves out those that the end of their game or of the round came before.
func (m *machine) misplaced() (wrong, of int) {
	r := m.Round
	if err := r.Recording.End(r.Confirmed()); err != nil {
		m.net.t.Fatal(err)
	}
	recording, err := replay.Parse(string(r.Recording.Format()))
	if err != nil {
		m.net.t.Fatal(err)
	}
	made, lastAsked := map[press]bool{}, map[int]int{}
	playback, err := recording.Play()
	if err != nil {
		m.net.t.Fatal(err)
	}
	for world, pilots := playback.At(0); world.Tick < recording.Ticks; {
		var heads []entities.Point
		for _, snake := range world.Snakes {
			heads = append(heads, snake.At(0))
		}
		for _, e := range world.Step(pilots...) {
			if e.Kind == game.Steered {
				lastAsked[e.Snake] = world.Tick
				for ago := range game.TicksPerSecond {
					made[press{r.Number, world.Tick - ago, e.Snake, heads[e.Snake], e.Direction}] = true
				}
			}
		}
	}
	for _, p := range m.presses {
		if p.round == r.Number && p.tick < lastAsked[p.seat] {
			if of++; !made[p] {
				wrong++
			}
		}
	}
	return wrong, of
}

// misplacedTurns plays arenas of four people and four bots. With input delay, a turn takes effect when it reaches a
// room whose picture was half a round trip old.
func misplacedTurns(t testing.TB, rounds int, q quality, inputDelay bool) (wrong, of int) {
	for seed := range uint64(rounds) {
		n := newNetwork(t, seed, settingsOf(t, "arena", func(s *match.Setup) { s.Bots = 7 }))
		for range 4 {
			n.add(q, "Ann")
		}
		n.tamper = func(_ *machine, request *protocol.Request) {
			for i := 0; inputDelay && i < len(request.Turns); i++ {
				request.Turns[i].Tick += int(q.roundTrip / protocol.Tick)
			}
		}
		n.start()
		n.finish()
		for _, m := range n.machines {
			w, o := m.misplaced()
			wrong, of = wrong+w, of+o
		}
	}
	return wrong, of
}

func TestTurnsLandWhereThePlayerSawThem(t *testing.T) {
	if wrong, of := misplacedTurns(t, 2, perfectLink, false); wrong*1000 > of || of < 200 {
		t.Errorf("on a perfect link %d of %d turns were misplaced", wrong, of)
	}
	if wrong, of := misplacedTurns(t, 4, usualLink, false); wrong*100 > of || of < 400 {
		t.Errorf("at 150 ms %d of %d turns were misplaced", wrong, of)
	}
	if wrong, of := misplacedTurns(t, 1, usualLink, true); wrong*2 < of {
		t.Errorf("even with input delay only %d of %d turns were misplaced", wrong, of)
	}
}

func BenchmarkMisplacedTurns(b *testing.B) {
	for _, roundTrip := range []time.Duration{50 * time.Millisecond, usualLink.roundTrip, 300 * time.Millisecond} {
		b.Run(roundTrip.String(), func(b *testing.B) {
			q := usualLink
			q.roundTrip = roundTrip
			for b.Loop() {
				wrong, of := misplacedTurns(b, 60, q, false)
				delayed, ofDelayed := misplacedTurns(b, 60, q, true)
				b.ReportMetric(float64(of), "turns")
				b.ReportMetric(100*float64(wrong)/float64(of), "%misplaced")
				b.ReportMetric(100*float64(delayed)/float64(ofDelayed), "%with-input-delay")
			}
		})
	}
}

// anySettings returns a mix of the party's games, levels, twists and speeds.
func anySettings(t testing.TB, seed uint64) protocol.Settings {
	return settingsOf(t, []string{"arena", "trails", "duel"}[seed%3], func(s *match.Setup) {
		c := s.PartyChoices()
		var ground *level.Level
		if c.Twists, c.Peacock = game.EachTwist()[seed/3%6], seed%4 == 0 && seed%3 == 0; seed%5 == 0 {
			ground = level.Campaign()[seed/5%30]
		}
		mixed := s.WithParty(c, ground)
		mixed.Rules.Speed, mixed.Rules.Gentle = game.Speeds()[seed/2%3], seed%11 == 0
		if _, err := protocol.SettingsOf(mixed); err == nil {
			*s = mixed
		}
		s.Rounds = 1 + int(seed%7/6)
	})
}

// disagreements plays matches in which links fail and come back, and counts the clients that end a round with another world than the rest.
// Each has also compared its world with the server's, every second and at the end.
func disagreements(t testing.TB, matches int) (count, returns int) {
	for seed := range uint64(matches) {
		n := newNetwork(t, seed, anySettings(t, seed))
		n.add(usualLink, "Ann", "Bo")
		n.add(quality{300 * time.Millisecond, 80 * time.Millisecond, 0.03}, "Cy")
		n.add(perfectLink, "Di")
		watcher := n.add(usualLink)
		n.start()
		for n.until("the match", func() bool { return watcher.Round != nil }); watcher.Lobby.Playing; n.wait(time.Second / 2) {
			switch m := n.machines[n.chance.IntN(3)]; {
			case m.connection != nil && n.chance.IntN(4) == 0:
				m.cut(n.chance.IntN(2) == 0)
			case m.connection == nil:
				m.connect()
				returns++
			}
		}
		for _, m := range n.machines {
			if m.connection == nil {
				m.connect()
			}
		}
		n.wait(3 * time.Second)
		for _, m := range n.machines {
			if m.faults > 0 || !m.Round.Ended || m.Round.Confirmed().Digest() != watcher.Round.Confirmed().Digest() {
				t.Errorf("seed %d: member %d disagrees", seed, m.Member)
				count++
			}
		}
	}
	return count, returns
}

func TestClientsAgreeWithTheServerThroughDropsAndReturns(t *testing.T) {
	if _, returns := disagreements(t, 18); returns < 18 {
		t.Errorf("only %d clients came back", returns)
	}
}

func BenchmarkDisagreements(b *testing.B) {
	for b.Loop() {
		count, returns := disagreements(b, 1000)
		b.ReportMetric(float64(count), "disagreements")
		b.ReportMetric(float64(returns), "returns")
	}
}

// headOf returns where a head is drawn, in cells.
func headOf(p Picture, seat int) (x, y float64) {
	snake := p.Scene.Snakes[seat]
	back := snake.Heading().Offset()
	return float64(snake.Head().X) - float64(back.X)*(1-p.Glides[seat]), float64(snake.Head().Y) - float64(back.Y)*(1-p.Glides[seat])
}

// easing is what a player at the end of a link sees of the other snakes.
type easing struct {
	longestStep      float64 // of a head in one frame, in the snake's own strides
	retreats, frames int
	downloaded       int
	seen             time.Duration
}

func watchSnakes(t testing.TB, rounds, people int, q quality) (e easing) {
	for seed := range uint64(rounds) {
		n := newNetwork(t, seed, settingsOf(t, "arena", func(s *match.Setup) { s.Bots, s.Rules.Wrap = 7, false }))
		for range people {
			n.add(q, "Ann")
		}
		n.start()
		first, began := n.machines[0], n.now
		places, retreating, died := [game.MaxPlayers]float64{}, [game.MaxPlayers]bool{}, map[int]int{}
		var heads [game.MaxPlayers][2]float64
		first.downloaded = 0
		n.onFrame = func(m *machine) {
			if m != first {
				return
			}
			for _, event := range m.picture.Events {
				if event.Kind == game.Died {
					died[event.Snake]++
				}
			}
			for seat, snake := range m.picture.Scene.Snakes {
				if dead := m.Round.Confirmed().Snakes[seat].Outcome.Fatal(); snake.Outcome.Fatal() != dead || (died[seat] == 1) != dead {
					t.Fatalf("seed %d: snake %d is shown as %q after %d deaths, and is dead: %v", seed, seat, snake.Outcome, died[seat], dead)
				} else if dead {
					continue
				}
				x, y := headOf(m.picture, seat)
				fromX, fromY := heads[seat][0], heads[seat][1]
				if heads[seat] = [2]float64{x, y}; fromX+fromY == 0 {
					continue
				}
				stride := m.Round.ahead.CellsPerSecond(seat) / game.TicksPerSecond
				e.longestStep = max(e.longestStep, math.Hypot(x-fromX, y-fromY)/stride)
				place := m.Round.followers[seat].place
				if place < places[seat] && !retreating[seat] {
					e.retreats++
				}
				places[seat], retreating[seat] = place, place < places[seat]
				e.frames++
			}
		}
		n.finish()
		e.downloaded, e.seen = e.downloaded+first.downloaded, e.seen+n.now-began
	}
	return e
}

func TestNoSnakeJumpsAndNoDeathIsUndone(t *testing.T) {
	stalling := quality{300 * time.Millisecond, 20 * time.Millisecond, 0.05} // for longer than a tick takes to be confirmed
	for _, q := range []quality{usualLink, stalling} {
		if e := watchSnakes(t, 2, 4, q); e.longestStep > retreatSpeed*1.1 || e.retreats == 0 {
			t.Errorf("with %+v a head went %.1f strides in a frame, in %d corrections", q, e.longestStep, e.retreats)
		}
	}
}

func BenchmarkWhatAPlayerSees(b *testing.B) {
	for _, people := range []int{1, 2, 8} {
		b.Run(fmt.Sprint(people, " people"), func(b *testing.B) {
			for b.Loop() {
				e := watchSnakes(b, 20, people, usualLink)
				b.ReportMetric(float64(e.retreats)/(time.Duration(e.frames)*protocol.Tick).Minutes(), "corrections/snake-minute")
				b.ReportMetric(e.longestStep, "strides/frame")
				b.ReportMetric(float64(e.downloaded)/e.seen.Seconds(), "bytes/s")
			}
		})
	}
}

func TestOwnTurnIsInTheNextPictureHoweverSlowTheLink(t *testing.T) {
	n := newNetwork(t, 1, settingsOf(t, "arena", nil))
	m := n.add(quality{roundTrip: 600 * time.Millisecond}, "Ann")
	m.player = nil
	n.start()
	n.wait(200 * time.Millisecond)
	snake := m.picture.Scene.Snakes[0]
	corner, turn := snake.Head(), snake.Heading()%4+1
	m.Steer(0, turn)
	if p := m.Round.Picture(); p.Gaze[0] != turn || p.Turning[0] != turn {
		t.Errorf("it looks %v and leans %v, want %v", p.Gaze[0], p.Turning[0], turn)
	}
	n.wait(130 * time.Millisecond) // a move
	if want := m.picture.Scene.Board.Shift(corner, turn.Offset()); m.picture.Scene.Snakes[0].Head() != want {
		t.Errorf("its head is at %v, want %v", m.picture.Scene.Snakes[0].Head(), want)
	}
}

func TestAMealIsShownOnceHoweverOftenItIsPlayedAgain(t *testing.T) {
	n := newNetwork(t, 2, settingsOf(t, "arena", nil))
	m := n.add(usualLink, "Ann")
	n.add(usualLink, "Bo")
	n.start()
	meals, shownAt := 0, map[game.Event]time.Duration{}
	n.onFrame = func(seen *machine) {
		for _, event := range m.picture.Events {
			if seen != m || event.Kind != game.Ate && event.Kind != game.AteBonus {
				continue
			}
			if at, shown := shownAt[event]; shown && n.now-at < time.Second {
				t.Errorf("%+v was shown again after %v", event, n.now-at)
			}
			meals, shownAt[event] = meals+1, n.now
		}
	}
	n.finish()
	eaten := 0
	for _, snake := range m.Round.Confirmed().Snakes {
		eaten += snake.Eaten
	}
	if meals < eaten || eaten < 30 {
		t.Errorf("%d meals were shown for %d that were eaten", meals, eaten)
	}
}
