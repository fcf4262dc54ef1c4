package scores

import (
	"errors"
	"io/fs"
	"slices"

	"snakegame/internal/match/reward"
	"snakegame/internal/store/storage"
)

// Query says which games are wanted. The zero value is all of them.
type Query struct {
	Top    int     // the best so many of each group, or 0 for all
	Latest int     // and the newest so many, for Table.Groups
	Groups int     // of only the first so many groups in the files, or 0 for all
	Rows   []Entry // games whose standings are wanted; their groups are never left out
}

// Least is the Query that keeps fewest games.
var Least = Query{Top: 1, Groups: 1}

// Table is what a Query has found in some score files.
type Table struct {
	Entries   List       // the best games of the groups
	Groups    []Group    // nil unless the latest games were asked for
	Standings []Standing // one for each of the Query's rows
	Longest   int        // of the snakes in all the games, as rewards count them

	warnings []string
}

// Warnings describes the lines that could not be fully read, each as "path:line: cause".
func (t *Table) Warnings() []string { return t.warnings }

// Select reads a score file, or two that may share games. A game that one of them holds n times counts n times.
// A missing file is an empty one. If it cannot read one, it says why and still returns the other's games.
func Select(files storage.Storage, paths []string, q Query) (*Table, error) {
	s := newSelection(q)
	for i, path := range paths {
		err := storage.Scan(files, path, MaxBytes, func(text storage.Text) error { return s.read(path, text, i+1 < len(paths)) })
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			table, _ := Select(files, slices.Concat(paths[:i], paths[i+1:]), q) // afresh, since some of its lines may have passed for games
			return table, err
		}
	}
	return s.table(), nil
}

// Parse is Select for the text of one file. Path is what errors call it.
func Parse(path, text string, q Query) (*Table, error) {
	s := newSelection(q)
	if err := s.read(path, storage.TextOf(text), false); err != nil {
		return nil, err
	}
	return s.table(), nil
}

// A selection answers a Query from one game at a time.
type selection struct {
	Query
	best, latest shortlist
	sizes        map[group]int
	standings    []standingCount
	record       reward.Record
	earlier      known
	warnings     []string
}

func newSelection(q Query) *selection {
	s := &selection{Query: q, best: newShortlist(q.Top, byRank), latest: newShortlist(q.Latest, byDate), sizes: map[group]int{}}
	for _, row := range q.Rows {
		count := newStandingCount(row)
		s.standings, s.sizes[count.group] = append(s.standings, count), 0
	}
	return s
}

func (s *selection) read(path string, text storage.Text, anotherFollows bool) error {
	p := newParser(path, text)
	lines, err := p.countLines()
	if err != nil {
		return err
	}
	if s.Top == 0 {
		s.best.games = slices.Grow(s.best.games, lines)
	}
	var these known
	if anotherFollows {
		these.hashes = make([]uint64, 0, lines)
	}
	err = p.readGames(func(game Entry) {
		if anotherFollows {
			these.add(game)
		}
		if !s.earlier.match(game) {
			s.take(game)
		}
	})
	s.earlier, s.warnings = these, append(s.warnings, p.warnings()...)
	return err
}

func (s *selection) take(game Entry) {
	s.record.AddLength(game.Rules, game.Length)
	among := game.group()
	if _, listed := s.sizes[among]; !listed && s.Groups > 0 && len(s.sizes) >= s.Groups {
		return
	}
	s.sizes[among]++
	for i := range s.standings {
		if s.standings[i].group == among {
			s.standings[i].take(game)
		}
	}
	s.best.offer(game, among)
	if s.Latest > 0 {
		s.latest.offer(game, among)
	}
}

func (s *selection) table() *Table {
	s.best.trim()
	t := &Table{Entries: s.best.games, Longest: s.record.Longest, warnings: s.warnings}
	for i := range s.standings {
		t.Standings = append(t.Standings, s.standings[i].result())
	}
	if s.Latest == 0 {
		return t
	}
	s.latest.trim()
	latest := map[group]List{}
	for _, g := range s.latest.games.Groups() {
		latest[g.Best[0].group()] = g.Best
	}
	for _, g := range t.Entries.Groups() {
		among := g.Best[0].group()
		t.Groups = append(t.Groups, Group{g.Best, latest[among], s.sizes[among]})
	}
	return t
}

// batchSize is the fewest games that a shortlist gathers before it drops those that are not wanted.
const batchSize = 4096

// A shortlist keeps the first games of each group in some order, and never holds many more.
type shortlist struct {
	games List
	top   int // 0 for all
	order func(a, b Entry) int
	last  map[group]Entry // of each group that was full at the last trim
}

func newShortlist(top int, order func(a, b Entry) int) shortlist {
	return shortlist{List{}, top, order, map[group]Entry{}}
}

func (l *shortlist) offer(game Entry, among group) {
	if last, full := l.last[among]; full && l.order(game, last) >= 0 {
		return
	}
	if l.top > 0 {
		game = game.detached()
		if len(l.games) >= batchSize && len(l.games) == cap(l.games) {
			l.trim()
			l.games = slices.Grow(l.games, len(l.games))
		}
	}
	l.games = append(l.games, game)
}

// trim puts the games so far in order, and drops those that are not wanted.
func (l *shortlist) trim() {
	l.games.sort(l.order)
	if l.top == 0 {
		return
	}
	seen := map[group]int{}
	l.games = slices.DeleteFunc(l.games, func(game Entry) bool {
		among := game.group()
		seen[among]++
		if seen[among] == l.top {
			l.last[among] = game
		}
		return seen[among] > l.top
	})
}
