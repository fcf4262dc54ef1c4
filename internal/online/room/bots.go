package room

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/online/rollback"
)

// Bots play so many ticks ahead of the room's clock, so that their turns reach most players before they are due.
const botLead = 15

// Budget does some of the bots' work, and reports whether it could be afforded. If not, they become easier ones.
type Budget func(work func()) (afforded bool)

// Unlimited is a Budget that affords everything.
func Unlimited(work func()) bool {
	work()
	return true
}

// bots steers the bots' snakes, and those of people who are away. Like a person, a bot sees only a forecast.
type bots struct {
	spec   match.Spec
	level  string
	pilots []game.Pilot // by seat, and nil until one is needed
	budget Budget
}

func newBots(spec match.Spec, budget Budget) *bots {
	b := &bots{spec: spec, level: match.DefaultBotLevel, pilots: make([]game.Pilot, len(spec.Players)), budget: budget}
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
func (b *bots) play(timeline *rollback.Timeline, present int, vacant func(seat int) bool) (turns []rollback.Turn) {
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
	if !b.budget(func() { _, turns = timeline.Forecast(present+botLead, b.pilots, nil) }) {
		b.level = easier(b.level)
		clear(b.pilots)
	}
	return turns
}

func easier(level string) string {
	levels := ai.BotLevels()
	return levels[max(0, slices.Index(levels, level)-1)]
}
