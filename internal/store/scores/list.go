package scores

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

// unknown stands for a mode or speed that was not recorded.
const unknown = "unknown"

// Entry is one game.
type Entry struct {
	Score  float64 `json:"score"`
	Name   string  `json:"name"`
	Mode   string  `json:"mode"`
	Speed  string  `json:"speed"`
	Rules  string  `json:"rules"`  // the preset or level, and how the game differed from it
	Length int     `json:"length"` // 0 if not recorded
	Date   string  `json:"date"`   // as time.DateOnly; "" if not recorded

	extra string // the cells of columns that a player added, ready to write
}

// cleaned returns the entry as the file holds it.
func (e Entry) cleaned() Entry {
	e.Name = cmp.Or(text.CleanName(e.Name), text.DefaultName)
	e.Mode = cmp.Or(strings.ToLower(text.Clean(e.Mode)), unknown)
	e.Speed = cmp.Or(strings.ToLower(text.Clean(e.Speed)), unknown)
	e.Rules = cmp.Or(text.Clean(e.Rules), "custom")
	e.Date = text.Clean(e.Date)
	return e
}

// identity is the same for two rows that tell of the same result.
func (e Entry) identity() Entry {
	e.Rules, e.extra = strings.ToLower(e.Rules), ""
	return e
}

// detached returns the game without the rest of the line that it was read from, which may be long.
func (e Entry) detached() Entry {
	return Entry{e.Score, strings.Clone(e.Name), strings.Clone(e.Mode), strings.Clone(e.Speed), strings.Clone(e.Rules), e.Length, strings.Clone(e.Date), ""}
}

// A group names the games that are ranked together. Speed is no part of it, since
// speed already scales the points.
type group struct{ mode, rules string }

func (e Entry) group() group {
	return group{e.Mode, strings.ToLower(e.Table())}
}

// Table returns the key of the game's table, which a row of the first release does not spell out.
func (e Entry) Table() string { return match.TableOfRow(e.Rules, game.Mode(e.Mode), e.Date) }

func (g group) has(e Entry) bool { return e.group() == g }

// List is games, best first and earlier first among equals.
type List []Entry

func byRank(a, b Entry) int {
	if a.Score != b.Score {
		return cmp.Compare(b.Score, a.Score)
	}
	return strings.Compare(a.Date, b.Date)
}

// byDate puts the newest first.
func byDate(a, b Entry) int { return cmp.Or(strings.Compare(b.Date, a.Date), byRank(a, b)) }

// sort is stable. It settles ties by the games' former places, because the
// library's stable sort would move a large file's games many times over.
func (l List) sort(order func(a, b Entry) int) {
	if slices.IsSortedFunc(l, order) {
		return
	}
	places := make([]int32, len(l))
	for i := range places {
		places[i] = int32(i)
	}
	sort.Sort(ranking{l, places, order})
}

// A ranking is games that are being sorted, with the place that each had before.
type ranking struct {
	games  List
	places []int32
	order  func(a, b Entry) int
}

func (r ranking) Len() int { return len(r.games) }

func (r ranking) Less(i, j int) bool {
	return cmp.Or(r.order(r.games[i], r.games[j]), cmp.Compare(r.places[i], r.places[j])) < 0
}

func (r ranking) Swap(i, j int) {
	r.games[i], r.games[j] = r.games[j], r.games[i]
	r.places[i], r.places[j] = r.places[j], r.places[i]
}

// Like returns the games that game is ranked against: those of the same mode
// and rules.
func (l List) Like(game Entry) List { return l.where(game.cleaned().group().has) }

// Group is some games that are ranked together.
type Group struct {
	Best   List
	Latest List // the newest, which may be the same list as Best, in its order
	Count  int  // with those that are in neither
}

// Groups splits the list into the games that are ranked together. The group
// with the best game comes first.
func (l List) Groups() []Group {
	sizes := map[group]int{}
	for _, e := range l {
		sizes[e.group()]++
	}
	var groups []Group
	index := map[group]int{}
	for _, e := range l {
		at, seen := index[e.group()]
		if !seen {
			at = len(groups)
			index[e.group()] = at
			groups = append(groups, Group{Best: make(List, 0, sizes[e.group()])})
		}
		games := append(groups[at].Best, e)
		groups[at] = Group{games, games, len(games)}
	}
	return groups
}

// InMode returns the games of one mode.
func (l List) InMode(mode string) List {
	return l.where(func(e Entry) bool { return strings.EqualFold(e.Mode, mode) })
}

// Scoring returns the games that made any points, which alone earn a place in a top ten.
func (l List) Scoring() List {
	return l[:sort.Search(len(l), func(i int) bool { return l[i].Score == 0 })]
}

// Top returns the n best games, or all of them if n is 0.
func (l List) Top(n int) List {
	if n <= 0 || n > len(l) {
		return l
	}
	return l[:n:n]
}

// where never returns nil, so that no games are [] in JSON. It counts them first, since
// a list that grows to millions leaves several times its size behind.
func (l List) where(keep func(Entry) bool) List {
	kept := make(List, 0, l.count(keep))
	for _, e := range l {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

func (l List) count(wanted func(Entry) bool) (games int) {
	for _, e := range l {
		if wanted(e) {
			games++
		}
	}
	return games
}
