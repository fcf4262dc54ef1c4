package battlesnake

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

// Pilot steers one snake through one game. Use it from one goroutine at a time.
type Pilot struct {
	bot    *Bot
	seat   int
	gameID string
	latest *question // nil before the first; no other is under way
	missed int
	ended  bool
}

// question is a request for one move. Its direction and latency may be read once it is settled.
type question struct {
	turn      int
	settled   chan struct{}
	direction entities.Direction
	latency   time.Duration
}

func (q *question) pending() bool {
	select {
	case <-q.settled:
		return false
	default:
		return true
	}
}

// Pilot returns a pilot for Snakes[seat] in one game, whose rules have passed Check. The game may be half over.
func (b *Bot) Pilot(seat int) *Pilot { return &Pilot{bot: b, seat: seat, gameID: rand.Text()} }

// Thinking asks for the next move, if that is still to do, and reports whether the answer is awaited. It never blocks,
// so a live game calls it before each tick, and holds back one on which Steer would wait.
func (p *Pilot) Thinking(scene *game.Scene) bool {
	if !p.playing(scene) {
		return false
	}
	if p.latest == nil || p.latest.turn != scene.Turn() {
		p.ask(scene)
	}
	return p.latest.pending()
}

func (p *Pilot) playing(scene *game.Scene) bool {
	return !p.ended && !scene.Over() && scene.Snakes[p.seat].Outcome == game.Playing
}

// Steer waits for the bot's move. Without a good one the snake goes straight on, and at first up, as the API says.
func (p *Pilot) Steer(scene *game.Scene, _ int) entities.Direction {
	if !p.playing(scene) {
		return entities.None
	}
	if p.Thinking(scene) {
		<-p.latest.settled
	}
	if p.latest.direction == entities.None {
		p.missed++
	}
	return cmp.Or(p.latest.direction, scene.Snakes[p.seat].Heading(), entities.Up)
}

// Attendance returns the moves for which the bot has given no good answer, and an error if it has been given up.
// A snake without its bot soon dies, so if the last move had no answer it first finds out whether the bot is still there.
func (p *Pilot) Attendance() (missed int, gone error) {
	if p.latest != nil && (p.bot.greet() != nil || p.bot.client.hasGone()) {
		gone = fmt.Errorf("gave up the bot at %s, which gives no moves", p.bot.client.address.Host)
	}
	return p.missed, gone
}

func (p *Pilot) ask(scene *game.Scene) {
	first, message, timeout := p.latest == nil, p.describe(scene), p.timeout(scene)
	q := &question{turn: scene.Turn(), settled: make(chan struct{})}
	p.latest = q
	go func() {
		defer close(q.settled)
		err := p.bot.greet()
		if err == nil {
			if first {
				p.bot.client.tell(startPath, message)
			}
			asked := time.Now()
			q.direction, err = p.bot.client.move(message, timeout)
			q.latency = min(time.Since(asked), timeout)
		}
		if err != nil {
			p.bot.blame(err)
		}
	}()
}

// End tells the bot that the game is over or abandoned, if it heard of it. A live pilot
// returns at once, and a patient one within half a second. Further calls do nothing.
func (p *Pilot) End(scene *game.Scene) {
	last, ended := p.latest, p.ended
	if p.ended = true; ended || last == nil {
		return
	}
	message := p.describe(scene)
	tell := func() {
		<-last.settled
		if p.bot.greet() == nil {
			p.bot.client.tell(endPath, message)
		}
	}
	if p.bot.timing == Live {
		p.bot.endings.Go(tell)
	} else {
		tell() // or quick games would pile up their endings at a slow bot
	}
}

func (p *Pilot) describe(scene *game.Scene) *request {
	var latency time.Duration
	if p.latest != nil && !p.latest.pending() {
		latency = p.latest.latency
	}
	return newRequest(scene, p.seat, p.gameID, p.timeout(scene), latency)
}

// timeout is the usual one, or all the time between two moves of a live game that is slower still.
func (p *Pilot) timeout(scene *game.Scene) time.Duration {
	if p.bot.timing == Patient {
		return p.bot.client.patience
	}
	betweenMoves := time.Duration(float64(time.Second) / scene.CellsPerSecond(p.seat))
	return max(betweenMoves, p.bot.client.patience).Truncate(time.Millisecond)
}
