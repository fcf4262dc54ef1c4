package app

import (
	"snakegame/internal/ai"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// contestScreen is a race against a rival, waiting to be chosen.
type contestScreen struct {
	records map[string]store.ContestRecord
	foods   int
	peacock bool
	back    menu.Control
	play    func(rival string)
}

// openContest puts the focus on the first rival that is still unbeaten.
func (a *App) openContest(setup match.Setup) {
	jobs.Load(a.jobs, a.store.Contests, func(records map[string]store.ContestRecord, err error) {
		c := &contestScreen{records: records, foods: match.ContestLengths()[0], back: a.stack.BackButton()}
		list := a.stack.OpenList(c.page)
		c.play = func(rival string) { list.Complain(a.Play(setup.Contest(rival, c.foods, c.peacock))) }
		for levels := ai.RivalLevels(); list.Focus < len(levels)-1 && records[levels[list.Focus]].Wins > 0; {
			list.Focus++
		}
		list.Complain(err)
	})
}

func (c *contestScreen) page() menu.Page {
	p := menu.List(locale.T("Contest"))
	p.Lines = []string{locale.N("Choose a rival, and be the first to eat {count} food.", "Choose a rival, and be the first to eat {count} foods.", c.foods)}
	for _, level := range ai.RivalLevels() {
		p.Add(c.rivalEntry(level))
	}
	length := menu.Entry(view.Food, locale.T("First to"), terms.Foods(c.foods), locale.T("At the speed and with the twists chosen under Play"))
	p.Add(menu.Choice(length, &c.foods, match.ContestLengths()))
	p.Add(menu.Switch(view.Peacock, "Peacock", "It can kill you, but not your rival", c.peacock, func(on bool) { c.peacock = on }))
	p.Add(c.back)
	return p
}

func (c *contestScreen) rivalEntry(level string) menu.Control {
	record, rival := c.records[level], terms.Rivals[level]
	item := menu.Entry(view.Rival, locale.Title(rival.Full), locale.T("Not raced yet"), locale.T(rival.Summary))
	if races := record.Wins + record.Losses; races > 0 {
		item.Value = locale.T("Won {wins} of {races}", locale.Int("wins", record.Wins), locale.Int("races", races))
	}
	if record.Wins > 0 {
		item.Picture = view.Trophy
	}
	return menu.Control{Item: item, Press: func() { c.play(level) }}
}
