package game_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/dev/maze"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

const longestSoakGame = 2000 // ticks

func enduring() bool { return os.Getenv("SNAKEGAME_ENDURE") != "" }

// TestSoakWithRandomTurns plays ten million ticks if SNAKEGAME_ENDURE is set.
func TestSoakWithRandomTurns(t *testing.T) {
	goal := 200_000
	if enduring() {
		goal = 10_000_000
	}
	seen := newCoverage()
	for seed := uint64(1); seen.ticks < goal; seed++ {
		world, pilots := game.RandomGame(seed)
		if err := game.Referee(world, pilots, longestSoakGame, seen.addEvents); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		seen.addGame(world)
	}
	seen.check(t)
}

// TestSoakWithPilotsAndReplays plays two million ticks if SNAKEGAME_ENDURE is set.
func TestSoakWithPilotsAndReplays(t *testing.T) {
	goal := 20_000
	if enduring() {
		goal = 2_000_000
	}
	seen, path := newCoverage(), filepath.Join(t.TempDir(), "soak.replay")
	for seed := uint64(1); seen.ticks < goal; seed++ {
		if err := playAndReplay(randomMatch(seed), path, seen); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	if enduring() {
		seen.check(t) // a short run has too few games to reach everything
	}
}

// randomMatch seats a pilot or a person first, and bots after. Some matches have a
// full board of snakes, and a few are in a maze that is too large for one search.
func randomMatch(seed uint64) match.Spec {
	const vastSide = 144
	chance := rand.New(rand.NewPCG(seed, 0))
	oneOf := func(names ...string) string { return names[chance.IntN(len(names))] }
	spec := match.Spec{Seed: seed, Rules: game.RandomRules(chance)}
	for seed%4 == 0 && spec.Rules.Players < game.MaxPlayers {
		spec.Rules = game.RandomRules(chance)
	}
	if kinds := maze.Kinds(); seed%99 == 0 {
		spec.Rules.Width, spec.Rules.Height, spec.Rules.Level = vastSide, vastSide, kinds[chance.IntN(len(kinds))].Level(vastSide, seed)
	}
	first := match.Setup{Rules: game.Rules{Players: 1}, Pilot: oneOf(append(ai.Pilots(), "")...)}.Roster()
	spec.Rival = oneOf(ai.RivalLevels()...)
	botLevel := oneOf(ai.BotLevels()...)
	for spec.Players = first; len(spec.Players) < spec.Rules.Players; {
		spec.Players = spec.Players.With(match.Seat{Kind: match.Bot, Skill: botLevel})
	}
	return spec
}

// playAndReplay referees a match, with random turns for a person, and checks that its file plays to the same end.
func playAndReplay(spec match.Spec, path string, seen *coverage) error {
	world, pilots, err := spec.Start()
	if err != nil {
		return err
	}
	if pilots[0] == nil {
		pilots[0] = game.Fumblers(spec.Seed, 1)[0]
	}
	recording := replay.New(spec)
	err = game.Referee(world, pilots, longestSoakGame, func(events []game.Event) {
		recording.Record(world.Tick, events)
		seen.addEvents(events)
	})
	if err != nil {
		return err
	}
	seen.addGame(world)

	if err := recording.Write(storage.Disk, path, world); err != nil {
		return err
	}
	loaded, err := replay.Load(storage.Disk, path)
	if err != nil {
		return err
	}
	replayed, err := loaded.Verify()
	if err != nil {
		return err
	}
	replayed.Rules.Level = world.Rules.Level // a file lists the same cells in another order
	if !reflect.DeepEqual(replayed.Scene, world.Scene) {
		return fmt.Errorf("the replay verifies, but ends in another scene:\n%s", recording.Format())
	}
	return nil
}

// coverage is what the games of a soak have reached, so that tame games cannot pass for sound ones.
type coverage struct {
	games, ticks int
	crowdTwists  game.Twists // those played by as many snakes as there are seats
	events       map[game.EventKind]int
	powers       map[game.Power]int
	outcomes     map[game.Outcome]int
}

func newCoverage() *coverage {
	return &coverage{events: map[game.EventKind]int{}, powers: map[game.Power]int{}, outcomes: map[game.Outcome]int{}}
}

func (c *coverage) addEvents(events []game.Event) {
	for _, event := range events {
		if c.events[event.Kind]++; event.Kind == game.TookPowerUp {
			c.powers[event.Power]++
		}
	}
}

func (c *coverage) addGame(world *game.World) {
	c.games, c.ticks = c.games+1, c.ticks+world.Tick
	for _, player := range world.Players() {
		c.outcomes[player.Outcome]++
	}
	if world.Rules.Players == game.MaxPlayers {
		c.crowdTwists |= world.Rules.Twists
	}
}

func (c *coverage) check(t *testing.T) {
	const everyOutcome, everyPower = 8, 4
	t.Logf("%d games, %d ticks, %d foods, powers %v, outcomes %v", c.games, c.ticks, c.events[game.Ate], c.powers, c.outcomes)
	if len(c.outcomes) < everyOutcome || len(c.powers) < everyPower || c.events[game.Ate] < 1000 {
		t.Error("the games were too tame to reach every ending, every power and a thousand foods")
	}
	for kind := game.Prompted; kind <= game.Cleared; kind++ {
		if c.events[kind] == 0 {
			t.Errorf("no event of kind %d happened", kind)
		}
	}
	for _, twist := range game.EachTwist() {
		if !c.crowdTwists.Has(twist) {
			t.Errorf("%d snakes never played with %v", game.MaxPlayers, twist)
		}
	}
}
