package app

import (
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func (a *App) openReplays() {
	var last *replay.Recording
	jobs.Load(a.jobs, func() (bests []store.Recorded, problems []error) {
		bests, problems = a.store.BestRuns()
		var err error
		last, err = a.store.LastReplay()
		return bests, append(problems, err)
	}, func(bests []store.Recorded, problems []error) {
		var list *screen.List
		watch := func(load func() (*replay.Recording, error)) {
			a.newSeries().OpenReplay(load, func(err error) { list.Complain(err) })
		}
		list = a.stack.OpenList(func() menu.Page {
			p, buttons := replaysPage(last, bests, watch), []menu.Control{a.stack.BackButton()}
			if a.host.Browser != nil {
				p.Footnote = locale.T("To download a replay, watch it and pause.")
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

func replaysPage(last *replay.Recording, bests []store.Recorded, watch func(load func() (*replay.Recording, error))) menu.Page {
	p := menu.List(locale.T("Replays"))
	add := func(label locale.Message, recording *replay.Recording) {
		item := recordingEntry(recording)
		item.Label = locale.T(label, locale.Text("players", item.Label))
		p.Add(menu.Control{Item: item, Press: func() { watch(func() (*replay.Recording, error) { return recording, nil }) }})
	}
	if last != nil {
		add("Last game: {players}", last)
	}
	for i, best := range bests {
		// One game can be the best of several people.
		if !slices.ContainsFunc(bests[:i], func(listed store.Recorded) bool { return listed.ID == best.ID }) {
			add("Best: {players}", best.Recording)
		}
	}
	if last == nil && len(bests) == 0 {
		p.Lines = []string{locale.T("No replays yet. Your last game and your bests will be here.")}
	}
	return p
}

func recordingEntry(r *replay.Recording) view.Item {
	item := view.Item{Kind: view.Entry, Label: players(r.Spec), Picture: modePictures[r.Rules.Mode]}
	if r.Rules.Level != nil {
		item.Map = &r.Rules
	}
	company := terms.Company[r.Rules.Mode].Name
	switch {
	case r.IsContest():
		company = terms.Rivals[r.Rival].Contest
	case r.IsParty() && r.Rules.Mode == game.Basic:
		item.Picture, company = view.Party, ""
	}
	claim, taken := r.Claim(), locale.Clock(match.Duration(r.Rules, r.Ticks))
	if r.Rules.Players == 1 && claim.Target.Reached {
		taken = "" // it is the value
	}
	item.Note = text.Title(locale.List(r.Title(), locale.T(company), taken, terms.Mix(r.Rules.Twists)))
	switch {
	case r.Rules.Players == 1 && claim.Judge.Kind == match.MostPoints:
		item.Value = locale.T("Score {score}", locale.Text("score", claim.Words()))
	case r.Rules.Players == 1:
		item.Value = text.Title(claim.Words())
	case r.UnderWay() && r.Rules.Players > match.MaxPeople: // so long a tally would be cut short
		item.Value = locale.N("{count} round in", "{count} rounds in", r.RoundsPlayed())
	case r.UnderWay():
		var wins []string
		for _, count := range r.Wins[:r.Rules.Players] {
			wins = append(wins, locale.Number(count))
		}
		item.Value = locale.T("Wins {tally}", locale.Text("tally", strings.Join(wins, "-")))
	}
	return item
}

func players(spec match.Spec) string {
	var names []string
	for _, seat := range spec.Seats()[:spec.People()] {
		names = append(names, seat.Name)
	}
	if bots := len(spec.Players) - spec.People(); bots > 0 {
		names = append(names, locale.N("{count} bot", "{count} bots", bots))
	}
	return locale.All(names...)
}
