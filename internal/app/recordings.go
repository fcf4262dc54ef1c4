package app

import (
	"slices"

	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/locale"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

// pastRound is an online round, with its entry in the list.
type pastRound struct {
	*replay.Recording
	item view.Item
}

func (a *App) openReplays() {
	var last *replay.Recording
	var rounds []pastRound
	jobs.Load(a.jobs, func() (bests []store.Recorded, problems []error) {
		bests, problems = a.store.BestRuns()
		online, unread := a.store.OnlineRounds()
		for _, round := range online {
			rounds = append(rounds, pastRound{round.Recording, describe.OnlineRound(round)})
		}
		var err error
		last, err = a.store.LastReplay()
		return bests, slices.Concat(problems, unread, []error{err})
	}, func(bests []store.Recorded, problems []error) {
		var list *screen.List
		watch := func(load func() (*replay.Recording, error)) {
			a.newSeries().OpenReplay(load, func(err error) { list.Complain(err) })
		}
		list = a.stack.OpenList(func() menu.Page {
			p, buttons := replaysPage(last, rounds, bests, watch), []menu.Control{a.stack.BackButton()}
			if a.host.Browser != nil {
				p.Footnote = locale.T("To download a replay, watch it.")
				buttons = append(buttons, list.OpenFileButton(func(path string) {
					watch(func() (*replay.Recording, error) { return replay.Load(a.store.Storage, path) })
				}))
			}
			p.Add(buttons...)
			return p
		})
		list.Complain(problems...)
	})
}

func replaysPage(last *replay.Recording, rounds []pastRound, bests []store.Recorded, watch func(load func() (*replay.Recording, error))) menu.Page {
	p := menu.List(locale.T("Replays"))
	add := func(label locale.Message, recording *replay.Recording, item view.Item) {
		item.Label = locale.T(label, locale.Text("game", item.Label))
		p.Add(menu.Control{Item: item, Press: func() { watch(func() (*replay.Recording, error) { return recording, nil }) }})
	}
	if last != nil && !slices.ContainsFunc(rounds, func(round pastRound) bool { return round.ID == last.ID }) {
		add("Last game: {game}", last, describe.Recording(last))
	}
	for _, round := range rounds {
		add("Online: {game}", round.Recording, round.item)
	}
	for i, best := range bests {
		// One game can be the best of several people.
		if !slices.ContainsFunc(bests[:i], func(listed store.Recorded) bool { return listed.ID == best.ID }) {
			add("Best: {game}", best.Recording, describe.Recording(best.Recording))
		}
	}
	if len(p.Controls()) == 0 {
		p.Lines = []string{locale.T("No replays yet. Your last game and your bests will be here.")}
	}
	return p
}
