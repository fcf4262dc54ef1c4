package scores

import (
	"bytes"
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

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

// A group is the games that are ranked together. Speed is no part of it, since
// speed already scales the points.
type group struct{ mode, rules string }

func (e Entry) group() group {
	return group{e.Mode, strings.ToLower(e.Rules)}
}

// List is games, best first and earlier first among equals.
type List []Entry

// A standing is all that decides a game's place.
type standing struct {
	score float64
	date  [len(time.DateOnly)]byte
}

func (e Entry) standing() standing {
	s := standing{score: e.Score}
	copy(s.date[:], e.Date)
	return s
}

func (s standing) compare(other standing) int {
	if s.score != other.score {
		return cmp.Compare(other.score, s.score)
	}
	return bytes.Compare(s.date[:], other.date[:])
}

func byRank(a, b Entry) int { return a.standing().compare(b.standing()) }

// sort is stable. It orders small keys, because a stable sort in place would
// move a large file's entries many times over.
func (l List) sort() {
	if slices.IsSortedFunc(l, byRank) {
		return
	}
	type key struct {
		standing
		index int
	}
	keys := make([]key, len(l))
	for i, e := range l {
		keys[i] = key{e.standing(), i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(a.compare(b.standing), a.index-b.index) })
	unsorted := slices.Clone(l)
	for i, k := range keys {
		l[i] = unsorted[k.index]
	}
}

// Like returns the games that game is ranked against: those of the same mode
// and rules.
func (l List) Like(game Entry) List {
	wanted := game.cleaned().group()
	return l.where(func(e Entry) bool { return e.group() == wanted })
}

// Groups splits the list into the games that are ranked together. The group
// with the best game comes first.
func (l List) Groups() []List {
	var groups []List
	index := map[group]int{}
	for _, e := range l {
		at, seen := index[e.group()]
		if !seen {
			at = len(groups)
			index[e.group()] = at
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], e)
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

// Record returns how many of the games a player played, and their best score.
// Letter case makes no difference to a name.
func (l List) Record(name string) (played int, best float64) {
	name = cmp.Or(text.CleanName(name), text.DefaultName)
	for _, e := range l {
		if strings.EqualFold(e.Name, name) {
			played++
			best = max(best, e.Score)
		}
	}
	return played, best
}

// without returns the games that are left when each of others cancels one that
// is the same.
func (l List) without(others List) List {
	identity := func(e Entry) Entry {
		e.Rules, e.extra = e.group().rules, ""
		return e
	}
	unmatched := make(map[Entry]int, len(l))
	for _, e := range l {
		unmatched[identity(e)]++
	}
	for _, e := range others {
		if game := identity(e); unmatched[game] > 0 {
			unmatched[game]--
		}
	}
	return l.where(func(e Entry) bool {
		game := identity(e)
		unmatched[game]--
		return unmatched[game] >= 0
	})
}

// where never returns nil, so that no games are [] in JSON.
func (l List) where(keep func(Entry) bool) List {
	kept := List{}
	for _, e := range l {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	return kept
}
