package battlesnake

import (
	"fmt"
	"strings"

	"snakegame/game"
)

// Check names every rule that a bot could not be told of, with the option that mends it.
func Check(r game.Rules) error {
	several := r.Players > 1
	var refused []string
	for _, rule := range []struct {
		inForce      bool
		name, remedy string
	}{
		{r.Mode.HasRival(), "the immortal rival", "give --mode basic"},
		{r.Mode.HasPeacock(), "the peacock", "give --mode basic"},
		{r.Pace == game.BySpeed && several && !r.NoFood, "a pace that rises as each snake eats", "give --wait 200"},
		{r.Pace == game.PerKey, "one move for each key", "give --wait 200"},
		{r.Grace > 0, "grace", "give --grace 0"},
		{!r.Deadly && several, "passing contact", "give --contact deadly"},
		{r.Cannibal, "a cannibal snake", "give --cannibal=false"},
		{r.Level != nil && len(r.Level.Blocks) > 0, "a level's walls", "leave out --level"},
		{r.Twists != 0, "the twist " + r.Twists.String(), "give --twist none"},
		{r.PowerUps, "power-ups", "give --power-ups=false"},
		{r.Gentle, "the gentle game's hearts", "give --gentle=false and another --speed"},
		{r.Size < 1, "a starting size of 0", "give --size 3"},
		{r.Grow != 1 && !r.NoFood, fmt.Sprintf("growing by %d", r.Grow), "give --grow 1"},
		{r.Shed > 0 && r.Sheds != 0 && !r.Constricts(), "shedding", "give --shed 0"},
		{r.MaxSize > 0, "a size that wins", "leave out --max-size and --level"},
		{r.Race > 0, "a race", "give --race 0"},
	} {
		if rule.inForce {
			refused = append(refused, fmt.Sprintf("%s (%s)", rule.name, rule.remedy))
		}
	}
	if refused == nil {
		return nil
	}
	return fmt.Errorf("the Battlesnake API cannot express %s; the rules of --preset duel suit it", strings.Join(refused, ", "))
}
