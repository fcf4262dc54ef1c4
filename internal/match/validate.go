package match

import (
	"cmp"
	"fmt"

	"snakegame/game"
)

// Validate returns an error naming the first thing asked for that cannot be played.
// It refuses more than the rules themselves do, which must still open every old replay.
func (s Setup) Validate() error {
	if snakes := s.Rules.Players + s.Computers(); snakes > game.MaxPlayers {
		return fmt.Errorf("%d snakes are too many: there are %d seats for people and bots together", snakes, game.MaxPlayers)
	} else if s.Rounds > 1 && snakes == 1 {
		return fmt.Errorf("a match of %d rounds needs an opponent: add a player or a bot", s.Rounds)
	}
	spec := s.Spec()
	if err := cmp.Or(spec.Rules.Validate(), spec.misfit); err != nil {
		return err
	}
	if _, err := spec.Pilots(); err != nil {
		return err
	}
	return s.checkGoal()
}

// checkGoal refuses a level's goal for a lone snake that can never change its size. A preset that does not grow is
// meant to be endless, and a max-size that was given beside grow 0 is the player's own wish.
func (s Setup) checkGoal() error {
	rules, named := s.Rules, game.Standard()
	s.Preset.Apply(&named)
	sizeChanges := rules.Grow != 0 || rules.Shed > 0 && rules.Sheds != 0
	if s.Level == nil || s.Level.Goal == 0 || s.Level.Goal != rules.MaxSize || sizeChanges || rules.Players+s.Computers() > 1 || named.Grow == 0 {
		return nil
	}
	return fmt.Errorf("with grow 0 the snake stays at size %d and can never reach the level's goal of %d; give another grow, or the preset calm for a game with no end",
		rules.Size, rules.MaxSize)
}
