package classic

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
)

// defaults are the rules that no variable has changed. They are the original's, whatever game.Standard becomes.
var defaults = game.Rules{
	Mode: game.Basic, Speed: game.Normal, Players: 1,
	Width: 30, Height: 20, Wrap: true,
	Size: 3, Grow: 1, Sheds: 5,
	Pace: game.BySpeed, RivalPace: 100,
}

// newWorld lays out the game that the variables and options ask for. It may be won already.
func newWorld(options Options, screen cells.Size) (*game.World, error) {
	env := environment(options.LookupEnv)
	rules, err := readRules(env, screen)
	if err != nil {
		return nil, err
	}
	if options.Override != nil {
		if err := options.Override(&rules); err != nil {
			return nil, err
		}
	}
	last := lastCorner(rules)
	rules.Level = &game.Level{Starts: []entities.Point{{X: last.X/2 - origin.X, Y: last.Y/2 - origin.Y}}}

	// The original's cap is one column short of the whole floor.
	if greatest := (rules.Width - 1) * rules.Height; rules.MaxSize < 0 || rules.MaxSize > greatest {
		rules.MaxSize = greatest
	}
	goal, won := rules.MaxSize, rules.Size < 0 || rules.Size >= rules.MaxSize
	if won {
		rules.Size = 0 // the engine lays out no game that is over
	}
	world, err := game.New(rules, options.Seed)
	if err != nil {
		return nil, env.blame(err)
	}
	if won {
		world.Goal, world.Players()[0].Outcome = goal, game.Won
	}
	return world, nil
}

func readRules(env environment, screen cells.Size) (game.Rules, error) {
	rules := defaults
	columns, err := env.side("COLUMNS", screen.Columns)
	if err != nil {
		return rules, err
	}
	rows, err := env.side("LINES", screen.Rows)
	if err != nil {
		return rules, err
	}
	rules.Width, rules.Height = min(columns-origin.X-1, game.MaxSide), min(rows-origin.Y-1, game.MaxSide)
	for _, v := range variables {
		if err := env.apply(v, &rules); err != nil {
			return rules, err
		}
	}
	return rules, nil
}
