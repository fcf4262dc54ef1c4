package app

import (
	"cmp"
	"slices"

	"snakegame/game"
	"snakegame/internal/match"
)

// deaths are said of "You" or of a name.
var deaths = map[game.Outcome][2]string{
	game.HitWall:    {"You hit a wall", " hit a wall"},
	game.HitSelf:    {"You bit yourself", " ran into its own body"},
	game.HitPeacock: {"The peacock got you", " met the peacock"},
	game.Starved:    {"You starved", " starved"},
	game.HitSnake:   {"You ran into the other snake", " ran into the other snake"},
}

// verdict says in a few words how a game ended.
func verdict(spec match.Spec, scene *game.Scene) string {
	winner, won := spec.RoundWinner(scene)
	trails := scene.Rival() != nil && tally(scene, scene.Rules.Players) > tally(scene, 0)
	switch {
	case !scene.Over() && !spec.Skippable(scene):
		return "Game stopped"
	case scene.Snakes[0].Outcome == game.Outraced:
		return "The rival got there first"
	case spec.Rounds > 1 && won:
		return spec.Seats()[winner].Name + " wins the round!"
	case scene.Rules.Players > 1 && won:
		return spec.Seats()[winner].Name + " wins!"
	case scene.Rules.Players > 1:
		return "A draw"
	case spec.Pilot != "" && won && trails:
		return "The pilot reached the goal!"
	case spec.Pilot != "" && won:
		return "The pilot wins!"
	case spec.Pilot != "":
		return "The pilot" + deaths[scene.Snakes[winner].Outcome][1]
	case won && trails:
		return "You reached the goal!"
	case won:
		return "You win!"
	}
	return deaths[scene.Snakes[winner].Outcome][0]
}

// causes says what became of each person among several players, where the verdict names only the winner.
func causes(spec match.Spec, scene *game.Scene) (lines []string) {
	told := scene.Players()
	if len(told) > 2 {
		told = told[:spec.People()]
	}
	for i, player := range told {
		death := deaths[player.Outcome][1]
		if player.Outcome == game.HitSnake && len(scene.Snakes) > 2 && spec.IsParty() {
			death = " ran into another snake"
		}
		if scene.Rules.Players > 1 && player.Outcome.Fatal() {
			lines = append(lines, spec.Seats()[i].Name+"'s snake"+death+".")
		}
	}
	if _, won := spec.RoundWinner(scene); won && spec.Skippable(scene) {
		lines = append(lines, "The rest was skipped, so the longest snake wins.")
	}
	return lines
}

// race says who scored more, the computer's snake or the best player. The leader is -1 for neither.
func race(spec match.Spec, scene *game.Scene) (leader int, line string) {
	rival := scene.Rival()
	if rival == nil || spec.IsParty() && scene.Rules.Race == 0 {
		return -1, ""
	}
	if winner, _ := scene.Winner(); scene.Rules.Race > 0 && scene.Snakes[winner].Outcome == game.Won {
		return winner, ""
	} else if scene.Rules.Race > 0 && scene.Over() {
		return scene.Rules.Players, ""
	}
	best := slices.MaxFunc(scene.Players(), func(a, b *game.Contestant) int { return cmp.Compare(a.Score, b.Score) })
	leader, who := slices.Index(scene.Snakes, best), "You"
	if scene.Rules.Players > 1 || spec.Pilot != "" {
		who = spec.Seats()[leader].Name
	}
	switch {
	case best.Score > rival.Score:
		return leader, who + " won the race for food!"
	case best.Score < rival.Score:
		return slices.Index(scene.Snakes, rival), "The computer won the race for food."
	case best.Score == 0:
		return -1, ""
	}
	return -1, "The race for food was a tie."
}
