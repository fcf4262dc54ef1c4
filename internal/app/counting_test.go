package app

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

// player goes through many sittings, each game under a name of its own, and notes what became of each.
type player struct {
	*rig
	chance  *rand.Rand
	games   map[string]*history
	failing string            // the start of the paths that cannot be written, or ""
	fuse    int               // the writes that are left before a kill, or -1
	remains map[string]string // the files as that kill has left them
}

// history is what a player knows of one game.
type history struct {
	spec      match.Spec
	certain   bool // it has been saved or finished with some points, and no kill came between
	over, won bool // when it was last played
}

var fallible = []string{"scores.txt", "progress.json", "daily.json", "contests.json", "finished.txt", "last.replay", "ghosts", "bests", "saved", "ended"}

func (p *player) sitDown(texts map[string]string) {
	files := &storagetest.Memory{Texts: texts}
	files.Before = func(path string) error {
		if p.fuse--; p.fuse == -1 {
			p.remains = maps.Clone(files.Texts)
		}
		if p.failing != "" && strings.HasPrefix(path, p.failing) {
			return errors.New("the disk is full")
		}
		return nil
	}
	now := p.time
	p.remains, p.fuse = nil, -1
	store.Store{Storage: files, Places: folders.AllIn(".")}.Recover()
	p.rig = newSitting(p.t, files)
	p.time, p.period, p.profile.Preferences.ReducedMotion = now.Add(time.Minute), 100*time.Millisecond, true
	p.Home()
	p.send()
}

// begin starts a level, a daily, a contest, a link or a party.
func (p *player) begin() {
	setup := match.NewSetup()
	setup.Names[0], setup.Seed, setup.Rules.Speed = fmt.Sprint("P", len(p.games)), p.chance.Uint64N(1000), game.Fast
	spec := setup.Spec().AsTrial(level.BuiltIn([]string{"lawn", "lawn/tortoise"}[p.chance.IntN(2)]))
	switch p.chance.IntN(5) {
	case 0:
		spec = daily.On(daily.DateOf(p.time) - daily.Date(p.chance.IntN(3))).Spec(setup.Names[0])
	case 1:
		spec = setup.Contest("easy", 10, false)
	case 2:
		setup.Rules.MaxSize = 8
		spec = setup.Spec()
		spec.Challenge.Target.Amount = float64(1 + p.chance.IntN(30))
		spec, _ = replay.ParseLink(replay.Link(spec), setup.Names[0])
	case 3:
		setup.Bots, setup.BotLevel, setup.Rules.MaxSize = 2, "easy", 8
		spec = setup.Spec()
	}
	p.games[setup.Names[0]] = &history{spec: spec}
	if err := p.Play(spec); err != nil {
		p.t.Fatal(err)
	}
	p.send()
}

// pick presses one of the saves that have begun, on Continue or on its page for giving up, and reports whether there was one.
func (p *player) pick(way ...string) bool {
	saves, _ := p.store.SavedGames()
	saves = slices.DeleteFunc(saves, func(save store.Recorded) bool { return save.Ticks == 0 })
	if len(saves) == 0 {
		return false
	}
	slices.SortFunc(saves, func(a, b store.Recorded) int { return strings.Compare(a.Players[0].Name, b.Players[0].Name) })
	save := saves[p.chance.IntN(len(saves))]
	p.click(way...)
	g := p.games[save.Players[0].Name]
	g.over, g.won = false, false
	p.clickItem(input.Click, slices.IndexFunc(p.items(), func(item view.Item) bool {
		return slices.Contains(strings.FieldsFunc(item.Note, func(r rune) bool { return strings.ContainsRune(" ,.", r) }), save.Players[0].Name)
	}))
	return true
}

// playAndLeave plays on for a while, or to the end, and leaves in any way.
func (p *player) playAndLeave() {
	world, g := p.world(), p.games[p.stage().Spec.Players[0].Name]
	p.handOver("astar")
	moves, meals := world.Snakes[0].Moves, []int{1, 3, 999}[p.chance.IntN(3)]
	killed := p.failing != "ended" && p.chance.IntN(3) == 0 // with no record, a kill may well part the counts
	enough := func() bool {
		return world.Snakes[0].Eaten >= meals && world.Snakes[0].Moves > moves || world.Snakes[0].Gone()
	}
	if killed && meals == 999 { // among the last checkpoints, or in the finishing step
		p.fuse = 2 + p.chance.IntN(16)
	}
	p.until(func() bool { return p.phase() == view.Over || enough() || p.remains != nil })
	if killed && meals < 999 {
		p.fuse = p.chance.IntN(12)
	}
	g.over, g.won = world.Over(), world.Snakes[0].Outcome == game.Won
	p.send([][]input.Input{
		{does(input.Interrupt)}, {does(input.SaveAndExit)}, {does(input.AutoPause), does(input.Home)}, {does(input.AutoPause), does(input.Quit)},
	}[p.chance.IntN(4)]...)
	p.send(does(input.SaveAndExit))
	p.Close()
	if p.remains != nil {
		p.sitDown(p.remains)
		return
	}
	g.certain = g.certain || world.Snakes[0].Score > 0
	p.sitDown(p.files.Texts)
}

// checkCounts compares each file with the rows of scores, and those with what was played.
func (p *player) checkCounts() {
	rows := map[string]int{}
	for _, row := range p.stored() {
		rows[row.Name]++
	}
	tries, contests, starred := map[string]int{}, store.ContestRecord{}, map[string]bool{}
	for name, g := range p.games {
		if g.spec.IsParty() && rows[name] > 0 || !g.spec.IsParty() && g.certain && rows[name] == 0 || rows[name] > 1 {
			p.t.Errorf("%s, in the table %q, has %d rows", name, g.spec.Table(), rows[name])
		}
		switch {
		case rows[name] == 0:
		case g.spec.Daily != "":
			tries[g.spec.Daily]++
		case g.spec.IsContest() && g.won:
			contests.Wins++
		case g.spec.IsContest() && g.over:
			contests.Losses++
		case g.spec.LevelID != "" && g.won:
			starred[g.spec.LevelID] = true
		}
	}
	days, _ := p.store.Dailies()
	for date, result := range days {
		expect(p.t, "tries on "+date.String(), result.Tries, tries[date.String()])
		delete(tries, date.String())
	}
	expect(p.t, "days that are missing", len(tries), 0)
	records, _ := p.store.Contests()
	expect(p.t, "contests", records["easy"], contests)
	levels, _ := p.store.LevelResults()
	for _, id := range []string{"lawn", "lawn/tortoise"} {
		expect(p.t, "stars on "+id, levels[id].Stars() > 0, starred[id])
	}
	waiting, _ := p.files.List("ended")
	expect(p.t, "games that are not fully stored", len(waiting), 0)
}

func TestEveryFinishedGameCountsOnceWhateverQuitsKillsAndFailedWritesComeBetween(t *testing.T) {
	seeds := uint64(16)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			p := &player{rig: newSitting(t, noFiles()), chance: rand.New(rand.NewPCG(seed, 20)), games: map[string]*history{}}
			p.sitDown(map[string]string{})
			for range 25 {
				if p.failing = ""; p.chance.IntN(3) == 0 {
					p.failing = fallible[p.chance.IntN(len(fallible))]
				}
				switch luck := p.chance.IntN(6); {
				case luck == 0 && p.pick("Saved", "Give up a game"):
					p.sitDown(p.files.Texts)
				case luck < 3 && p.pick("Saved"):
					p.playAndLeave()
				default:
					p.begin()
					p.playAndLeave()
				}
			}
			for p.failing = ""; ; {
				if p.sitDown(p.files.Texts); !p.pick("Saved", "Give up a game") {
					break
				}
			}
			p.checkCounts()
		})
	}
}
