package app

import (
	"cmp"
	"slices"
	"strconv"

	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/view"
)

var tableHeadings = map[match.TableKind]locale.Message{
	match.PointsTable: "For points", match.RaceTable: "Races", match.LevelTable: "Levels", match.DailyTable: "Daily",
	match.PartyTable: "Older parties",
}

// scoreScreen shows one table of games that are ranked together at a time.
type scoreScreen struct {
	list   *screen.List
	stack  *screen.Stack
	host   *screen.Host
	store  store.Store
	jobs   *jobs.Queue
	latest *match.Spec // whose table comes first; may be nil

	tables []describe.Table
	shown  int
	news   string // what opening a file did
}

func (a *App) openScores() {
	s := &scoreScreen{stack: a.stack, host: a.host, store: a.store, jobs: a.jobs, latest: a.keeper.Report.Latest}
	s.list = a.stack.NewList(s.page)
	s.load(func() { a.stack.Open(s.list) })
}

func (s *scoreScreen) load(then func()) {
	jobs.Load(s.jobs, func() ([]describe.Table, error) {
		groups, err := s.store.ScoreTables(s.latest)
		runs, _ := s.store.BestRuns() // Replays tells of any problem
		days, _ := s.store.Dailies()  // and Daily of this one
		return describe.Tables(slices.DeleteFunc(groups, func(games scores.Group) bool { return len(games.Best.Scoring()) == 0 }), runs, days), err
	}, func(tables []describe.Table, err error) {
		s.list.Complain(err)
		s.tables = tables
		s.show(max(0, slices.IndexFunc(tables, func(t describe.Table) bool { return s.latest != nil && t.Ranks(*s.latest) })))
		then()
	})
}

func (s *scoreScreen) show(table int) { s.shown, s.list.Focus = table, 0 }

func (s *scoreScreen) page() menu.Page {
	p, buttons := menu.List(locale.T("Scores")), []menu.Control{s.stack.BackButton()}
	if len(s.tables) > 1 {
		buttons = append(buttons, menu.Button("All tables", view.Grid, input.Nothing, func() { s.stack.OpenList(s.indexPage) }))
	}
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

func addHeading(p *menu.Page, label locale.Message, value string) {
	p.Add(menu.Control{Item: view.Item{Kind: view.Heading, Label: locale.T(label), Value: value}})
}

func (s *scoreScreen) addTable(p *menu.Page) {
	table := s.tables[s.shown]
	title := menu.Control{Item: table.Entry()}
	if len(s.tables) > 1 {
		title.Value = locale.T("Table {table} of {tables}", locale.Int("table", s.shown+1), locale.Int("tables", len(s.tables)))
		title = menu.Stepper(title.Item, func(step int) { s.show((s.shown + step + len(s.tables)) % len(s.tables)) })
	}
	p.Add(title)
	switch {
	case len(table.Bests) == 0:
	case table.Kind == match.DailyTable:
		addHeading(p, "The best of each day", "")
	default:
		addHeading(p, "Best runs", "")
	}
	for _, best := range table.Bests {
		p.Add(menu.Control{Item: best, Adjust: title.Adjust})
	}
	heading, listed := locale.Message("Latest games"), table.Games
	if !table.Timed {
		heading, listed = "Most points", listed.Scoring()
	}
	listed = listed.Top(store.ListedScores)
	addHeading(p, heading, table.Count(len(listed)))
	for i := range listed {
		p.Add(menu.Control{Item: table.Record(i), Adjust: title.Adjust})
	}
}

// indexPage lists the tables, since a well-played game has too many to step through.
func (s *scoreScreen) indexPage() menu.Page {
	p := menu.List(locale.T("All tables"))
	for i, table := range s.tables {
		if i == 0 || table.Kind != s.tables[i-1].Kind {
			addHeading(&p, tableHeadings[table.Kind], "")
		}
		item := table.Entry()
		item.Value = table.Count(table.Size)
		p.Add(menu.Control{Item: item, Press: func() {
			s.show(i)
			s.stack.Back()
		}})
	}
	p.Add(s.stack.BackButton())
	return p
}

func (s *scoreScreen) download() {
	jobs.Load(s.jobs, func() (string, error) {
		text, _, err := s.store.ScoreText()
		return text, err
	}, func(text string, err error) {
		if s.list.Complain(err); err == nil {
			s.host.Requests.Download = &view.File{Name: "scores.txt", Text: text}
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
