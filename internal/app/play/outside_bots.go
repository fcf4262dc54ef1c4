package play

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/app/stage"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// reseat returns a saved game's pilots, with the programs as its outside bots if they fit it.
func reseat(g *store.Game, standIns []game.Pilot, programs []match.Program) []game.Pilot {
	spec := g.Spec
	if len(programs) != spec.Players.Count(match.OutsideBot) {
		return standIns
	}
	spec.Players = slices.Clone(spec.Players)
	for i, program := range programs {
		spec.Players[len(spec.Players)-len(programs)+i].Program = program
	}
	pilots, err := spec.Pilots()
	if err != nil {
		return standIns
	}
	g.Spec = spec
	return pilots
}

// botFaults is what went wrong with the outside bots of one round.
type botFaults struct {
	latest  string // in full
	notice  *view.Item
	noticed time.Time
}

// hear passes each fault on: briefly now, and in full on the result and the console.
func (f *botFaults) hear(s *stage.Stage, log func(string)) {
	if s.Now().Sub(f.noticed) > HintTime {
		f.notice = nil
	}
	for i, seat := range s.Spec.Players {
		if seat.Program == nil {
			continue
		}
		if err := seat.Program.TakeFault(); err != nil {
			log(err.Error())
			f.latest, f.noticed = locale.Sentence(err.Error()), s.Now()
			f.notice = &view.Item{Picture: view.Bot, Label: locale.T("{name} gave no move, and goes straight on.", locale.Text("name", s.Spec.ShownSeats()[i].Name))}
		}
	}
}
