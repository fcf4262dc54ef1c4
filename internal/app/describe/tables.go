package describe

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// Table is a table of scores, for the screen or the console.
type Table struct {
	match.TableTitle
	Games scores.List // the most points first, or the newest first where time is what counts
	Size  int         // with the games that are not listed
	Bests []view.Item // in that case: the best runs in their order, or the best of each day
	Map   *game.Rules // of its level, if that is known
}

// Tables titles and sorts some groups of games, so that no two look the same. The score file has neither the times nor
// all the rules, so those come from the best runs. The daily challenges share one table, whoever was in the garden.
func Tables(groups []scores.Group, runs []store.Recorded, days daily.History) (tables []Table) {
	type group struct{ mode, key string }
	runsOf := map[group][]store.Recorded{}
	for _, run := range runs {
		at := group{string(run.Rules.Mode), strings.ToLower(run.Table())}
		if !slices.ContainsFunc(runsOf[at], func(known store.Recorded) bool { return known.ID == run.ID }) { // a best may be a ghost too
			runsOf[at] = append(runsOf[at], run)
		}
	}
	var dailies Table
	for _, games := range groups {
		t := tableOf(games, runsOf[group{games.Best[0].Mode, strings.ToLower(games.Best[0].Table())}])
		if t.Timed {
			t.Games = games.Latest
		}
		if t.Kind == match.DailyTable {
			dailies.TableTitle, dailies.Games, dailies.Size = t.TableTitle, append(dailies.Games, t.Games...), dailies.Size+t.Size
		} else {
			tables = append(tables, t)
		}
	}
	if dailies.Games != nil {
		dailies.Details, dailies.Bests = nil, bestsOfDays(days)
		tables = append(tables, dailies)
	}
	for _, t := range tables {
		if t.Timed {
			slices.SortStableFunc(t.Games, func(a, b scores.Entry) int { return strings.Compare(b.Date, a.Date) })
		}
	}
	tellApart(tables)
	slices.SortStableFunc(tables, func(a, b Table) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.Size-a.Size, len(a.Details)-len(b.Details), strings.Compare(a.Name, b.Name))
	})
	return tables
}

func tableOf(games scores.Group, runs []store.Recorded) Table {
	first := games.Best[0]
	t := Table{TableTitle: match.TitleOfTable(first.Table(), game.Mode(first.Mode)), Games: games.Best, Size: games.Count}
	if t.Level != nil {
		t.Map = new(t.Level.Apply(game.Standard()))
	}
	if len(runs) == 0 {
		return t
	}
	if t.TableTitle = runs[0].TableTitle(); runs[0].Rules.Level != nil {
		t.Map = &runs[0].Rules
	}
	if t.Timed && !t.Shared { // a recording says only how its first player did
		t.Bests = t.bestRuns(runs)
	}
	return t
}

// bestRuns ranks those whose time or length is known.
func (t Table) bestRuns(runs []store.Recorded) (records []view.Item) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(run store.Recorded) bool { return !run.Claim().Judge.Timed() })
	sort.SliceStable(runs, func(i, j int) bool { // a generic sort would add its own copy to the page
		return runs[i].Objective().Compare(runs[j].Claim().Target, runs[i].Claim().Target) < 0
	})
	for i, run := range runs {
		records = append(records, view.Item{
			Kind: view.Record, Rank: i + 1, Label: match.ShownName(run.Players[0].Name), Note: t.Speed(string(run.Rules.Speed)), Value: text.Title(run.Claim().Words()),
		})
	}
	return records
}

// bestsOfDays has the latest day first.
func bestsOfDays(days daily.History) (records []view.Item) {
	for _, date := range slices.Backward(slices.Sorted(maps.Keys(days))) {
		if result := days[date]; result.Tries > 0 {
			records = append(records, view.Item{
				Kind: view.Record, Label: locale.Date(date.Time()), Note: locale.N("{count} try", "{count} tries", result.Tries),
				Value: text.Title(match.Objective{Kind: match.QuickestToLength}.Words(result.Mark())),
			})
		}
	}
	return records
}

// tellApart numbers the tables that read alike, as when a code stands for what differs. It goes by their keys, so that the numbers stay.
func tellApart(tables []Table) {
	key := func(t Table) string { return t.Games[0].Table() + t.Games[0].Mode }
	slices.SortStableFunc(tables, func(a, b Table) int { return strings.Compare(key(a), key(b)) })
	seen := map[[2]string]int{}
	for i, t := range tables {
		words := [2]string{t.Name, t.Note()}
		if seen[words]++; seen[words] > 1 {
			tables[i].Name = locale.T("{table}, variant {number}", locale.Text("table", t.Name), locale.Int("number", seen[words]))
		}
	}
}

// Entry shows the table's title as an entry of a list.
func (t Table) Entry() view.Item {
	return view.Item{Kind: view.Entry, Label: t.Name, Note: t.Note(), Picture: picture(t.Kind, game.Mode(t.Games[0].Mode)), Map: t.Map}
}

// Ranks reports whether a match's games go into the table.
func (t Table) Ranks(spec match.Spec) bool {
	return t.Kind == match.DailyTable && spec.Daily != "" || len(store.RankedWith(t.Games[:1], spec)) > 0
}

// Count says how many rows the table has, and how many of them are shown if that is fewer.
// A game of several people has a row for each, so there they are not called games.
func (t Table) Count(shown int) string {
	switch all, part := t.Size, locale.Int("shown", shown); {
	case shown == all && t.Shared:
		return locale.N("{count} score", "{count} scores", all)
	case shown == all:
		return terms.Games(all)
	case t.Shared:
		return locale.N("{shown} of {count} score", "{shown} of {count} scores", all, part)
	default:
		return locale.N("{shown} of {count} game", "{shown} of {count} games", all, part)
	}
}

// Speed words a stored speed. The gentle game is stored as slow.
func (t Table) Speed(stored string) string {
	if t.Gentle && game.Speed(stored) == game.Slow {
		return locale.T(terms.Gentle.Name)
	}
	return cmp.Or(locale.T(terms.Speeds[game.Speed(stored)].Name), text.CleanName(stored))
}

// Record shows one of the table's games. Points give no rank where time is what counts.
func (t Table) Record(index int) view.Item {
	entry := t.Games[index]
	date := text.CleanName(entry.Date)
	if day, err := time.Parse(time.DateOnly, date); err == nil {
		date = locale.ShortDate(day)
	}
	record := view.Item{Kind: view.Record, Rank: index + 1, Label: match.ShownName(entry.Name), Value: locale.Number(entry.Score), Note: locale.List(t.Speed(entry.Speed), date)}
	if t.Timed {
		record.Rank, record.Value = 0, locale.T("Score {score}", locale.Text("score", record.Value))
	}
	return record
}
