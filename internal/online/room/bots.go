package room

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
)

const (
	// Bots play so many ticks ahead of the room's clock, so that their turns reach most players before they are due.
	botLead = 15
	// BotPercent is the share of a core that a room's bots may take, beyond a first second. Over it, they become easier ones.
	BotPercent = 10
)

// bots steers the bots' snakes, and those of people who are away. Like a person, a bot sees only a forecast.
type bots struct {
	spec      match.Spec
	level     string
	pilots    []game.Pilot // by seat, and nil until one is needed
	stopwatch func() time.Time
	spent     time.Duration
}

func newBots(spec match.Spec, stopwatch func() time.Time) *bots {
	b := &bots{spec: spec, level: match.DefaultBotLevel, pilots: make([]game.Pilot, len(spec.Players)), stopwatch: stopwatch}
	if people := spec.People(); people < len(spec.Players) {
		b.level = spec.Players[people].Skill
	}
	return b
}

// standIn returns a new bot for a person's seat.
func (b *bots) standIn(seat int) game.Pilot { return b.pilot(match.DefaultBotLevel, seat) }

func (b *bots) pilot(level string, seat int) game.Pilot {
	pilot, _ := ai.NewBot(level, b.spec.Seed, seat) // the settings have been checked
	return pilot
}

// play has bots steer the vacant seats up to the present tick and beyond, and returns their turns.
func (b *bots) play(timeline *rollback.Timeline, present int, vacant func(seat int) bool) []rollback.Turn {
	needed := false
	for seat := range b.pilots {
		switch {
		case !vacant(seat):
			b.pilots[seat] = nil
		case b.pilots[seat] == nil && seat < b.spec.People():
			b.pilots[seat] = b.standIn(seat)
		case b.pilots[seat] == nil:
			b.pilots[seat] = b.pilot(b.level, seat)
		}
		needed = needed || b.pilots[seat] != nil
	}
	if !needed {
		timeline.Skip(present)
		return nil
	}
	began := b.stopwatch()
	_, turns := timeline.Forecast(present+botLead, b.pilots, nil)
	b.spent += b.stopwatch().Sub(began)
	if allowed := time.Duration(max(0, present)) * protocol.Tick * BotPercent / 100; b.spent > allowed+time.Second {
		b.level, b.spent = easier(b.level), allowed
		clear(b.pilots)
	}
	return turns
}

func easier(level string) string {
	levels := ai.BotLevels()
	return levels[max(0, slices.Index(levels, level)-1)]
}
