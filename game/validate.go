package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// The least and greatest width or height of a board.
const (
	MinSide = 4
	MaxSide = 512
)

// MaxPlayers is the most snakes that can die in one game.
const MaxPlayers = 8

// MaxFoods is the most ordinary foods, or pairs of them, that a board may have.
const MaxFoods = 9

const (
	maxCells = MaxSide * MaxSide
	maxMoves = 1_000_000
	maxWait  = 60_000
	maxGrace = 2_000
)

// Validate returns an error naming the first rule that cannot be played and what it may be.
func (r Rules) Validate() error {
	_, err := New(r, 0)
	return err
}

// checkValues checks all that can be known before the board is laid out.
func (r Rules) checkValues() error {
	if min(r.Width, r.Height) < MinSide || max(r.Width, r.Height) > MaxSide {
		return fmt.Errorf("board must be from %[1]dx%[1]d to %[2]dx%[2]d, not %[3]dx%[4]d", MinSide, MaxSide, r.Width, r.Height)
	}
	return cmp.Or(
		checkChoice("mode", r.Mode, Modes()),
		checkChoice("speed", r.Speed, Speeds()),
		checkChoice("pace", r.Pace, []Pace{BySpeed, Fixed, PerKey}),
		checkRange("players", r.Players, 1, MaxPlayers),
		checkRange("grow", r.Grow, -maxCells, maxCells),
		checkRange("shed", r.Shed, 0, maxMoves),
		checkRange("sheds", r.Sheds, -maxCells, maxCells),
		checkRange("evade", r.Evade, 0, maxMoves),
		checkRange("a fixed wait", r.Wait, 0, maxWait),
		checkRange("grace", r.Grace, 0, maxGrace),
		checkRange("the rival's pace", r.RivalPace, 1, 100),
		checkRange("foods", r.ExtraFoods+1, 1, MaxFoods),
		checkRange("the set of twists", int(r.Twists), 0, int(allTwists)),
		checkRange("starve", r.Starve, 0, maxMoves),
		checkRange("race", r.Race, 0, maxCells),
		r.checkLevel(),
	)
}

func (r Rules) checkLevel() error {
	if r.Level == nil {
		return nil
	}
	if len(r.Level.Starts) == 0 {
		return errors.New("the level has no start")
	}
	for _, p := range slices.Concat(r.Level.Blocks, r.Level.Starts) {
		if p.X < 0 || p.X >= r.Width || p.Y < 0 || p.Y >= r.Height {
			return fmt.Errorf("the level's cell %d,%d is off its %dx%d board", p.X, p.Y, r.Width, r.Height)
		}
	}
	return nil
}

// checkSizes checks the sizes against the floor that the players can reach.
func (r Rules) checkSizes(floor int) error {
	if needed := r.Players + 2; floor < needed {
		return fmt.Errorf("walls shut the start in: it must reach at least %d floor cells, not %d", needed, floor)
	}
	if r.MaxSize < 0 || r.MaxSize > floor {
		return fmt.Errorf("max-size must be from 1 to %d, the floor cells of this board, not %d", floor, r.MaxSize)
	}
	if r.MaxSize > 0 && r.Size >= r.MaxSize {
		advice := "raise max-size"
		if r.MaxSize > 1 {
			advice += fmt.Sprint(", or else size must be from 0 to ", r.MaxSize-1)
		}
		return fmt.Errorf("max-size %d is not above the starting size of %d, so the game would be won before it began; %s", r.MaxSize, r.Size, advice)
	}
	if goal := r.goal(floor); r.Size < 0 || r.Size >= goal {
		return fmt.Errorf("size must be from 0 to %d, below the winning size of %d, not %d", goal-1, goal, r.Size)
	}
	return nil
}

func (r Rules) goal(floor int) int {
	if r.MaxSize == 0 {
		return floor
	}
	return r.MaxSize
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", name, least, most, value)
	}
	return nil
}

func checkChoice[Word ~string](name string, value Word, choices []Word) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s must be one of %v, not %.40q", name, choices, string(value))
	}
	return nil
}
