package app

import (
	"fmt"

	"snakegame/internal/ai"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// contestScreen is a race against a rival, waiting to be chosen.
type contestScreen struct {
	*sheet
	setup   match.Setup
	records map[string]store.ContestRecord
	foods   int
	peacock bool
}

// openContest puts the focus on the first rival that is still unbeaten.
func (s *setupScreen) openContest() {
	c := &contestScreen{setup: s.setup(), foods: match.ContestLengths()[0]}
	c.sheet = s.newSheet(c.page)
	s.keepChoices()
	var err error
	s.await(func() { c.records, err = s.Store.Contests() }, func() {
		for levels := ai.RivalLevels(); c.focus < len(levels)-1 && c.records[levels[c.focus]].Wins > 0; {
			c.focus++
		}
		if err != nil {
			c.complain(err)
		}
		s.open(c)
	})
}

func (c *contestScreen) page() page {
	p := sheetPage("Contest")
	p.Lines = []string{fmt.Sprintf("Choose a rival, and be the first to eat %d foods.", c.foods)}
	for _, level := range ai.RivalLevels() {
		p.add(c.rivalEntry(level))
	}
	length := view.Item{Label: "First to", Picture: view.Food, Value: text.Count(c.foods, "food"), Note: "At the speed and with the twists chosen under Play"}
	p.add(choice(length, c.foods, match.ContestLengths(), func(foods int) { c.foods = foods }))
	peacock := view.Item{Label: "Peacock", Picture: view.Peacock, Value: onOrOff(c.peacock), Note: "It can kill you, but not your rival"}
	p.add(choice(peacock, c.peacock, []bool{false, true}, func(on bool) { c.peacock = on }))
	p.add(c.backButton())
	return p
}

func (c *contestScreen) rivalEntry(level string) control {
	record := c.records[level]
	item := view.Item{Kind: view.Entry, Picture: view.Rival, Label: text.Title(level) + " rival", Note: rivalSummaries[level], Value: recordWords(record)}
	if record.Wins > 0 {
		item.Picture = view.Trophy
	}
	return control{Item: item, press: func() {
		if err := c.Play(c.setup.Contest(level, c.foods, c.peacock)); err != nil {
			c.complain(err)
		}
	}}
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
