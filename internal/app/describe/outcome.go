package describe

import (
	"cmp"
	"slices"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// deaths are said to a person who plays alone, of their pilot, and of one among several.
var deaths = map[game.Outcome]struct{ yours, pilots, named locale.Message }{
	game.HitWall:    {"You hit a wall", "The pilot hit a wall", "{name}'s snake hit a wall."},
	game.HitSelf:    {"You bit yourself", "The pilot ran into its own body", "{name}'s snake ran into its own body."},
	game.HitPeacock: {"The peacock got you", "The pilot met the peacock", "{name}'s snake met the peacock."},
	game.Starved:    {"You starved", "The pilot starved", "{name}'s snake starved."},
	game.HitSnake:   {"You ran into the other snake", "The pilot ran into the other snake", "{name}'s snake ran into the other snake."},
}

// Outcome is the card that says how a game ended, with its scores counted so far of the way up.
func Outcome(spec match.Spec, scene *game.Scene, counted float64) view.Page {
	p := view.Page{Title: Verdict(spec, scene), Lines: causes(spec, scene), Scores: scoresOf(spec, scene, counted)}
	crowned, line := againstRival(spec, scene)
	if line != "" {
		p.Lines = append(p.Lines, line)
	}
	winner, won := spec.RoundWinner(scene)
	if won && (scene.Rules.Players > 1 || scene.Rival() == nil) {
		crowned = winner
	}
	if p.Celebrate = won && spec.Players[winner].Local() && counted == 1; crowned >= 0 {
		p.Scores[crowned].Winner = counted == 1
	}
	return p
}

// CalledOff reports whether a room has ended a round that was still open, and given it to nobody.
func CalledOff(spec match.Spec, scene *game.Scene) bool {
	return spec.Online && spec.Open(scene)
}

// Verdict says in a few words how a game ended.
func Verdict(spec match.Spec, scene *game.Scene) string {
	winner, won := spec.RoundWinner(scene)
	name, counted := locale.Text("name", spec.ShownSeats()[winner].Name), spec.Objective().Counted
	trails := scene.Rival() != nil && counted(scene.Rival()) > counted(scene.Snakes[0])
	switch {
	case CalledOff(spec, scene):
		return locale.T("Round stopped")
	case spec.Open(scene):
		return locale.T("Game stopped")
	case scene.Snakes[0].Outcome == game.Outraced:
		return locale.T("The rival got there first")
	case spec.Rounds > 1 && won:
		return locale.T("{name} wins the round!", name)
	case scene.Rules.Players > 1 && won:
		return locale.T("{name} wins!", name)
	case scene.Rules.Players > 1:
		return locale.T("A draw")
	case spec.Piloted() && won && trails:
		return locale.T("The pilot reached the goal!")
	case spec.Piloted() && won:
		return locale.T("The pilot wins!")
	case spec.Piloted():
		return locale.T(deaths[scene.Snakes[0].Outcome].pilots)
	case won && trails:
		return locale.T("You reached the goal!")
	case won:
		return locale.T("You win!")
	}
	return locale.T(deaths[scene.Snakes[0].Outcome].yours)
}

// causes says what became of each person among several players, where the verdict names only the winner.
func causes(spec match.Spec, scene *game.Scene) (lines []string) {
	players, seats := scene.Players(), spec.ShownSeats()
	alone := spec.Online && len(slices.DeleteFunc(slices.Clone(seats), func(seat match.Seat) bool { return !seat.Local() })) == 1
	for i, player := range players {
		death := deaths[player.Outcome]
		if player.Outcome == game.HitSnake && len(seats) > 2 && spec.IsParty() {
			death.yours, death.named = "You ran into another snake", "{name}'s snake ran into another snake."
		}
		switch {
		case !player.Outcome.Fatal():
		case alone && seats[i].Local(): // as the card's scores call them
			lines = append(lines, locale.Sentence(locale.T(death.yours)))
		case len(players) == 2 || len(players) > 2 && seats[i].Local():
			lines = append(lines, locale.T(death.named, locale.Text("name", seats[i].Name)))
		}
	}
	switch _, won := spec.RoundWinner(scene); {
	case CalledOff(spec, scene):
		lines = append(lines, locale.T("It was ended early, so nobody wins it."))
	case won && spec.Skippable(scene) && spec.Online:
		lines = append(lines, locale.T("Only bots were left, so the longest snake wins."))
	case won && spec.Skippable(scene):
		lines = append(lines, locale.T("The rest was skipped, so the longest snake wins."))
	}
	return lines
}

// againstRival says who came out ahead, the computer's snake or the best player. The leader is -1 for neither.
func againstRival(spec match.Spec, scene *game.Scene) (leader int, line string) {
	rival, objective := scene.Rival(), spec.Objective()
	winner, _ := scene.Winner()
	switch race := objective.Kind == match.FirstToFoods; {
	case rival == nil || objective.Kind == match.LastAlive:
		return -1, ""
	case race && scene.Snakes[winner].Outcome == game.Won:
		return winner, ""
	case race && scene.Over():
		return scene.Rules.Players, ""
	}
	best := slices.MaxFunc(scene.Players(), func(a, b *game.Contestant) int { return cmp.Compare(objective.Counted(a), objective.Counted(b)) })
	leader = slices.Index(scene.Snakes, best)
	words := comparisons[objective.Kind == match.FirstToFoods]
	switch ours, theirs := objective.Counted(best), objective.Counted(rival); {
	case ours > theirs && (scene.Rules.Players > 1 || spec.Piloted()):
		return leader, locale.T(words.named, locale.Text("name", spec.ShownSeats()[leader].Name))
	case ours > theirs:
		return leader, locale.T(words.yours)
	case ours < theirs:
		return scene.Rules.Players, locale.T(words.theirs)
	case ours == 0:
		return -1, ""
	}
	return -1, locale.T(words.tie)
}

// comparisons follow what is counted: foods, or else points.
var comparisons = map[bool]struct{ named, yours, theirs, tie locale.Message }{
	true:  {"{name} ate more than the computer!", "You ate more than the computer!", "The computer ate more.", "The computer ate just as much."},
	false: {"{name} scored more than the computer!", "You scored more than the computer!", "The computer scored more.", "The computer scored just as much."},
}

// winningTime is "" unless the first player has won against the clock.
func winningTime(spec match.Spec, scene *game.Scene) string {
	objective := spec.Objective()
	if mark := objective.Measure(scene, 0); objective.Timed() && mark.Reached && !spec.IsParty() {
		return locale.T("Won in {time}.", locale.Text("time", objective.Words(mark)))
	}
	return ""
}

// AddStanding says how a game stands among its like: by its rank in points, or by its time.
func AddStanding(p *view.Page, spec match.Spec, scene *game.Scene, receipt store.Receipt, counted float64) {
	if time := winningTime(spec, scene); time != "" {
		if p.Lines = append(p.Lines, time); receipt.Bettered && spec.Daily == "" {
			p.Badge = locale.T("New best time!")
		}
	}
	if spec.Objective().Kind != match.MostPoints {
		return
	}
	for _, s := range receipt.Standings {
		alone, rank := spec.People() == 1, locale.Text("rank", locale.Ordinal(s.Rank))
		switch {
		case s.NewBest && !alone && p.Badge == "":
			p.Badge, p.Celebrate = locale.T("New best for {name}!", locale.Text("name", match.ShownName(s.Game.Name))), counted == 1
		case s.NewBest && alone:
			if p.Badge, p.Celebrate = locale.T("New best!"), counted == 1; s.Among > 1 {
				p.Lines = append(p.Lines, locale.N("{rank} of {count} game.", "{rank} of {count} games.", s.Among, rank))
			}
		case alone && s.Game.Score > 0:
			p.Lines = append(p.Lines, locale.N("{rank} of {count} game. Your best is {best}.", "{rank} of {count} games. Your best is {best}.",
				s.Among, rank, locale.Text("best", locale.Number(s.Best))))
		}
	}
}

// Summary is a round's line on the console.
func Summary(verdict string, spec match.Spec, scene *game.Scene) string {
	var standing, rounds string
	switch all := locale.Text("figures", figures(spec, scene)); {
	case !hasFigures(spec) || scene.Rules.NoFood:
	case spec.Objective().Kind == match.LastAlive:
		standing = locale.T("Length: {figures}", all)
	case spec.IsParty():
		standing = locale.T("Foods: {figures}", all)
	default:
		standing = locale.T("Score: {figures}", all)
	}
	if spec.Rounds > 1 {
		standing, rounds = locale.Sentence(standing), locale.Sentence(roundWinners(spec.Tallied(scene)))
	}
	return dated(spec, locale.Sentences(locale.Sentence(verdict), winningTime(spec, scene), standing, rounds))
}
