package match

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

type upwardBot struct{ refusal error }

func (g upwardBot) Check(game.Rules) error                  { return g.refusal }
func (g upwardBot) Pilot(int) game.Pilot                    { return g }
func (upwardBot) TakeFault() error                          { return nil }
func (upwardBot) Steer(*game.Scene, int) entities.Direction { return entities.Up }

func TestPeopleSitBeforeBotsOutsideBotsAndTheRival(t *testing.T) {
	setup := NewSetup()
	setup.Rules.Players, setup.Rules.Mode, setup.Names = 2, game.Computer, [MaxPeople]string{"Ann", "Boa"}
	setup.Bots, setup.OutsideBots = 2, []Program{upwardBot{}, nil}
	var names []string
	for _, seat := range setup.Spec().Seats() {
		names = append(names, seat.Name)
	}
	pilots, err := setup.Spec().Pilots()
	if want := []string{"Ann", "Boa", "Adder", "Boa 4", "Guest", "Guest 2", "Computer"}; !slices.Equal(names, want) || err != nil {
		t.Fatalf("got %q, %v", names, err)
	}
	if pilots[0] != nil || pilots[1] != nil || pilots[4] != (upwardBot{}) || slices.Contains(pilots[2:], nil) {
		t.Errorf("got %#v", pilots)
	}
}

func TestAPartyThatCannotBePlayedIsRefusedWithTheReason(t *testing.T) {
	for want, change := range map[string]func(*Setup){
		"9 snakes are too many": func(s *Setup) { s.Rules.Players, s.Bots = 4, 5 },
		"needs an opponent":     func(s *Setup) { s.Rounds = 3 },
		"no grace, please":      func(s *Setup) { s.OutsideBots = []Program{upwardBot{errors.New("no grace, please")}} },
	} {
		setup := NewSetup()
		if change(&setup); setup.Validate() == nil || !strings.Contains(setup.Validate().Error(), want) {
			t.Errorf("got %v, want %q", setup.Validate(), want)
		}
	}
}

func TestAMatchGoesToTheFirstToWinItsRoundsAndThenBeginsAfresh(t *testing.T) {
	spec := NewSetup().WithPreset("duel").Spec()
	spec.Rounds, spec.Seed = 2, 1
	for round := 1; round <= 2; round++ {
		if _, won := spec.Champion(); won {
			t.Fatalf("it was won before round %d", round)
		}
		spec = spec.Next()
		world, pilots, _ := spec.Start()
		for pilots[0] = (upwardBot{}); !world.Over(); {
			world.Step(pilots...)
		}
		if spec = spec.Tallied(&world.Scene); spec.Wins != (Tally{0, round}) || !strings.HasSuffix(spec.Result(world).String(), `"winner":1}`) {
			t.Fatalf("round %d: %v after %s", round, spec.Wins, spec.Result(world))
		}
	}
	if champion, won := spec.Champion(); !won || champion != 1 || spec.Next().Wins != (Tally{}) {
		t.Errorf("the champion is %d, %v, and the next match begins at %v", champion, won, spec.Next().Wins)
	}
}

func TestASkippedRoundGoesToTheLongestSnakeLeft(t *testing.T) {
	setup := NewSetup().WithPreset("arena")
	setup.Seed, setup.Rules.Wrap = 1, false
	spec := setup.Spec()
	world, pilots, _ := spec.Start()
	for pilots[0] = (upwardBot{}); !spec.Skippable(&world.Scene); world.Step(pilots...) {
		if _, decided := spec.RoundWinner(&world.Scene); decided || world.Over() {
			t.Fatal("the round was decided while its person lived")
		}
	}
	if line := spec.Result(world).String(); !strings.HasSuffix(line, `"winner":null}`) {
		t.Errorf("a stopped game has the line %s", line)
	}
	leader := slices.IndexFunc(world.Snakes, func(snake *game.Contestant) bool { return !snake.Gone() })
	for range 20 {
		world.Snakes[leader].Advance(world.Snakes[leader].Head(), entities.Up, 99)
	}
	if winner, decided := spec.RoundWinner(&world.Scene); !decided || winner != leader {
		t.Errorf("the winner is %d, %v, want %d", winner, decided, leader)
	}
}

func TestTheLastRoundRanksThoseWithAsManyWins(t *testing.T) {
	spec := NewSetup().WithPreset("trails").Spec()
	world, _, _ := spec.Start()
	for player, tick := range map[int]int{0: 9, 1: 5, 2: 7} {
		world.Snakes[player].Outcome, world.Snakes[player].DiedAt = game.HitWall, tick
	}
	world.Tick, spec.Wins = 9, Tally{0, 1, 0, 5}
	if got, want := spec.Standings(&world.Scene), []int{3, 2, 4, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
