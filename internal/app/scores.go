package app

import (
	"cmp"
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const listedScores = 100

// scoreScreen shows one table of games that are ranked together at a time.
type scoreScreen struct {
	*sheet
	tables []scores.List
	shown  int
	news   string // what opening a file did
}

func (a *App) openScores() {
	s := &scoreScreen{}
	s.sheet = a.newSheet(s.page)
	s.load(func() { a.open(s) })
}

// load reads the tables, and turns to that of the last game.
func (s *scoreScreen) load(then func()) {
	latest := s.report.Latest
	var tables []scores.List
	var err error
	s.await(func() {
		var file *scores.Table
		if file, err = s.Store.Scores(); err == nil {
			tables = slices.DeleteFunc(file.Entries.Groups(), func(t scores.List) bool { return len(t.Scoring()) == 0 })
		}
	}, func() {
		if s.tables, s.shown = tables, 0; err != nil {
			s.complain(err)
		}
		if latest != nil {
			s.shown = max(0, slices.IndexFunc(tables, func(t scores.List) bool { return len(store.RankedWith(t[:1], *latest)) > 0 }))
		}
		then()
	})
}

func (s *scoreScreen) page() page {
	p := sheetPage("Scores")
	buttons := []control{s.backButton()}
	if s.Browser != nil {
		p.Footnote, buttons = cmp.Or(s.news, "Kept in this browser. The desktop game reads and writes the same file."), append(buttons, s.fileButtons()...)
	} else if file := s.Store.Places.Scores.String(); file != "" {
		p.Footnote = "Kept in " + file
	}
	if len(s.tables) == 0 {
		p.Lines = []string{"No scores yet. Eat some food, and your game will be here."}
		p.add(buttons...)
		return p
	}
	table := s.tables[s.shown]
	turn := func(step int) { s.shown, s.focus = (s.shown+step+len(s.tables))%len(s.tables), 0 }
	company := cmp.Or(modeCompany[game.Mode(table[0].Mode)], text.CleanName(table[0].Mode))
	heading := control{Item: view.Item{
		Kind: view.Entry, Picture: view.Trophy,
		Label: text.Title(text.CleanName(table[0].Rules)), Note: text.Title(phrases(company, text.Count(len(table), "game"))),
	}}
	if len(s.tables) > 1 {
		heading.Kind, heading.Value = view.Choice, fmt.Sprintf("Table %d of %d", s.shown+1, len(s.tables))
		heading.adjust, heading.press = turn, func() { turn(1) }
	}
	p.add(heading)
	for i, entry := range table.Scoring().Top(listedScores) {
		item := view.Item{Kind: view.Record, Rank: i + 1, Label: entry.Name, Value: text.Score(entry.Score), Note: phrases(text.CleanName(entry.Speed), text.CleanName(entry.Date))}
		p.add(control{Item: item, adjust: heading.adjust})
	}
	p.add(buttons...)
	return p
}
