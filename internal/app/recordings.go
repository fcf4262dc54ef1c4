package app

import (
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func (a *App) openReplays() {
	var last *replay.Recording
	var bests []store.Recorded
	var problems []error
	a.await(func() {
		var err error
		bests, problems = a.Store.Bests()
		if last, err = a.Store.LastReplay(); err != nil {
			problems = append(problems, err)
		}
	}, func() {
		s := a.newSheet(nil)
		s.build = func() page { return replaysPage(s, last, bests) }
		s.complain(problems...)
		a.open(s)
	})
}

func replaysPage(s *sheet, last *replay.Recording, bests []store.Recorded) page {
	p := sheetPage("Replays")
	list := func(label string, recording *replay.Recording) {
		p.add(control{Item: recordingEntry(label, recording), press: func() {
			s.openReplay(func() (*replay.Recording, error) { return recording, nil }, func(err error) { s.complain(err) })
		}})
	}
	if last != nil {
		list("Last game: "+players(last), last)
	}
	for i, best := range bests {
		if slices.ContainsFunc(bests[:i], func(listed store.Recorded) bool { return listed.ID == best.ID }) {
			continue // one game can be the best of several people
		}
		list("Best: "+players(best.Recording), best.Recording)
	}
	if len(p.rows) == 0 {
		p.Lines = []string{"No replays yet. Your last game and your bests will be here."}
	}
	if s.Browser == nil {
		p.add(s.backButton())
		return p
	}
	p.Footnote = "To download a replay, watch it and pause."
	p.add(s.backButton(), s.openButton(func(path string) {
		s.openReplay(func() (*replay.Recording, error) { return replay.Load(s.Store.Storage, path) }, func(err error) { s.complain(err) })
	}))
	return p
}

func (a *App) openSaves(saves []store.Recorded, problems []error) {
	s := a.newSheet(nil)
	s.build = func() page {
		p := sheetPage("Continue")
		for _, save := range saves {
			item := recordingEntry(players(save.Recording), save.Recording)
			item.Note = phrases(item.Note, save.Modified.Format("saved 2 Jan 15:04"))
			p.add(control{Item: item, press: func() { resume(s, save) }})
		}
		p.add(a.backButton())
		return p
	}
	s.complain(problems...)
	a.open(s)
}

func resume(s *sheet, save store.Recorded) {
	var g *store.Game
	var pilots []game.Pilot
	var err error
	s.await(func() { g, pilots, err = s.Store.Resume(save.Path) }, func() {
		if err != nil {
			s.complain(err)
			return
		}
		s.Resume(g, pilots)
	})
}

func recordingEntry(label string, r *replay.Recording) view.Item {
	item := view.Item{Kind: view.Entry, Label: label, Picture: modePictures[r.Rules.Mode]}
	if r.Rules.Level != nil {
		item.Map = &r.Rules
	}
	company := modeCompany[r.Rules.Mode]
	switch {
	case r.IsContest():
		company = "contest with the " + r.Rival + " rival"
	case r.IsParty() && r.Rules.Mode == game.Basic:
		item.Picture, company = view.Party, ""
	}
	item.Note = text.Title(phrases(r.Title(), company, playingTime(r.Ticks, r.Rules), strings.ToLower(twistWords(r.Rules.Twists))))
	if r.Rules.Players == 1 {
		item.Value = "Score " + text.Score(r.Score())
	} else if r.UnderWay() && r.Rules.Players > match.MaxPeople { // so long a tally would be cut short
		item.Value = text.Count(r.Wins.Total(), "round") + " in"
	} else if r.UnderWay() {
		var wins []string
		for _, count := range r.Wins[:r.Rules.Players] {
			wins = append(wins, strconv.Itoa(count))
		}
		item.Value = "Wins " + strings.Join(wins, "-")
	}
	return item
}

func players(r *replay.Recording) string {
	var names []string
	for _, seat := range r.Seats()[:r.People()] {
		names = append(names, seat.Name)
	}
	if r.Computers() > 0 {
		names = append(names, text.Count(r.Computers(), "bot"))
	}
	return text.All(names)
}
