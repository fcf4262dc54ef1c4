package app

import (
	"fmt"
	"slices"

	"snakegame/internal/ai"
	"snakegame/internal/app/view"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/text"
)

// openContest lists the rivals, with the focus on the first that is still unbeaten.
func (s *setupScreen) openContest() {
	var records map[string]store.ContestRecord
	var err error
	s.keepChoices()
	s.await(func() { records, err = s.Store.Contests() }, func() {
		contest, foods, levels := s.newSheet(nil), match.ContestLengths()[0], ai.RivalLevels()
		contest.build = func() page { return contestPage(contest, s.Setup.With(s.choices), records, &foods) }
		if contest.focus = slices.IndexFunc(levels, func(level string) bool { return records[level].Wins == 0 }); contest.focus < 0 {
			contest.focus = len(levels) - 1
		}
		if err != nil {
			contest.complain(err)
		}
		s.open(contest)
	})
}

func contestPage(s *sheet, setup match.Setup, records map[string]store.ContestRecord, foods *int) page {
	p := sheetPage("Contest")
	p.Lines = []string{fmt.Sprintf("Choose a rival, and be the first to eat %d foods.", *foods)}
	for _, level := range ai.RivalLevels() {
		record := records[level]
		item := view.Item{Kind: view.Entry, Picture: view.Rival, Label: text.Title(level), Note: rivalSummaries[level], Value: recordWords(record)}
		if record.Wins > 0 {
			item.Picture = view.Trophy
		}
		p.add(control{Item: item, press: func() {
			if err := s.Play(setup.Contest(level, *foods)); err != nil {
				s.complain(err)
			}
		}})
	}
	length := view.Item{Label: "First to", Picture: view.Food, Value: plural(*foods, "food"), Note: "Your speed, twists and peacock come from Play"}
	p.add(choice(length, *foods, match.ContestLengths(), func(n int) { *foods = n }))
	p.add(s.backButton())
	return p
}

func recordWords(record store.ContestRecord) string {
	if record == (store.ContestRecord{}) {
		return "Not raced yet"
	}
	return fmt.Sprintf("Won %d of %d", record.Wins, record.Wins+record.Losses)
}

// addContest gives the record against the rival, and invites a winner to try the next.
func (r *result) addContest(p *page) {
	if !r.game.IsContest() {
		return
	}
	_, won := r.world.Winner()
	if record := r.receipt.Contest; record != nil {
		p.Lines = append(p.Lines, fmt.Sprintf("%s against the %s rival.", recordWords(*record), r.game.Rival))
		if won && record.Wins == 1 {
			p.Badge = fmt.Sprintf("You beat the %s rival!", r.game.Rival)
		}
	}
	if next, ok := r.next.AgainstNextRival(); ok && won {
		p.add(r.button(fmt.Sprintf("Try the %s rival", next.Rival), view.Contest, input.NextLevel, func() { r.again(next) }))
	}
}
