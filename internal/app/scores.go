package app

import (
	"cmp"
	"slices"
	"strconv"

	"snakegame/game"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const listedScores = 100

// scoreScreen shows one table of games that are ranked together at a time.
type scoreScreen struct {
	list   *screen.List
	host   *screen.Host
	store  store.Store
	jobs   *jobs.Queue
	latest *match.Spec // whose table comes first; may be nil
	back   menu.Control

	tables []scores.List
	shown  int
	news   string // what opening a file did
}

func (a *App) openScores() {
	s := &scoreScreen{host: a.host, store: a.store, jobs: a.jobs, latest: a.keeper.Report.Latest, back: a.stack.BackButton()}
	s.list = a.stack.NewList(s.page)
	s.load(func() { a.stack.Open(s.list) })
}

func (s *scoreScreen) load(then func()) {
	jobs.Load(s.jobs, func() ([]scores.List, error) {
		file, err := s.store.Scores()
		return slices.DeleteFunc(file.Entries.Groups(), func(t scores.List) bool { return len(t.Scoring()) == 0 }), err
	}, func(tables []scores.List, err error) {
		s.list.Complain(err)
		if s.tables, s.shown, s.list.Focus = tables, 0, 0; s.latest != nil {
			s.shown = max(0, slices.IndexFunc(tables, func(t scores.List) bool { return len(store.RankedWith(t[:1], *s.latest)) > 0 }))
		}
		then()
	})
}

func (s *scoreScreen) page() menu.Page {
	p, buttons := menu.List(locale.T("Scores")), []menu.Control{s.back}
	if len(s.tables) == 0 {
		p.Lines = []string{locale.T("No scores yet. Eat some food, and your game will be here.")}
	} else if s.addTable(&p); s.host.Browser != nil {
		buttons = append(buttons, menu.Button("Download", view.Download, input.Nothing, s.download))
	}
	if s.host.Browser != nil {
		p.Footnote = cmp.Or(s.news, locale.T("Kept in this browser. The desktop game reads and writes the same file."))
		buttons = append(buttons, s.list.OpenFileButton(s.merge))
	} else if files := s.store.ScorePlaces(); files != nil {
		p.Footnote = locale.T("Kept in {file}", locale.Text("file", locale.All(files...)))
	}
	p.Add(buttons...)
	return p
}

func (s *scoreScreen) addTable(p *menu.Page) {
	table := s.tables[s.shown]
	company := cmp.Or(locale.T(terms.Company[game.Mode(table[0].Mode)].Name), text.CleanName(table[0].Mode))
	heading := menu.Control{Item: menu.Entry(view.Trophy, match.TableTitle(table[0].Table()), "", text.Title(locale.List(company, terms.Games(len(table)))))}
	if len(s.tables) > 1 {
		heading.Value = locale.T("Table {table} of {tables}", locale.Int("table", s.shown+1), locale.Int("tables", len(s.tables)))
		heading = menu.Stepper(heading.Item, func(step int) { s.shown, s.list.Focus = (s.shown+step+len(s.tables))%len(s.tables), 0 })
	}
	p.Add(heading)
	for i, entry := range table.Scoring().Top(listedScores) {
		speed := cmp.Or(locale.T(terms.Speeds[game.Speed(entry.Speed)].Name), text.CleanName(entry.Speed))
		item := view.Item{Kind: view.Record, Rank: i + 1, Label: entry.Name, Value: locale.Number(entry.Score), Note: locale.List(speed, text.CleanName(entry.Date))}
		p.Add(menu.Control{Item: item, Adjust: heading.Adjust})
	}
}

func (s *scoreScreen) download() {
	jobs.Load(s.jobs, s.store.Scores, func(table *scores.Table, err error) {
		if s.list.Complain(err); err == nil {
			s.host.Requests.Download = &view.File{Name: "scores.txt", Text: table.Format()}
		}
	})
}

func (s *scoreScreen) merge(source string) {
	jobs.Load(s.jobs, func() (scores.Imported, error) { return s.store.ImportScores(source) }, func(imported scores.Imported, err error) {
		if s.news = ""; err != nil {
			s.list.Complain(err)
			return
		}
		if s.news = locale.N("Added {count} game.", "Added {count} games.", imported.Added); imported.Known > 0 {
			s.news = locale.Sentences(s.news, locale.N("Skipped {count} game that you had.", "Skipped {count} games that you had.", imported.Known))
		}
		if len(imported.Warnings) > 0 {
			s.list.Problem = locale.Sentences(mistakes(imported), locale.Sentence(imported.Warnings[0]))
		}
		s.load(func() {})
	})
}

// mistakes says how many lines of a file could not be fully read and which, if there are several.
func mistakes(imported scores.Imported) string {
	if imported.Mistakes < 2 {
		return ""
	}
	var lines []string
	for _, line := range imported.MistakeLines {
		lines = append(lines, strconv.Itoa(line))
	}
	if others := imported.Mistakes - len(lines); others > 0 {
		lines = append(lines, locale.N("{count} other", "{count} others", others))
	}
	return locale.N("{count} line has a mistake: {lines}.", "{count} lines have mistakes: {lines}.", imported.Mistakes, locale.Text("lines", locale.All(lines...)))
}
