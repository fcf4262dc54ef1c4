package describe

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

// AddTags has the people of a party named by their heads: while it waits, and for its first seconds.
func AddTags(board *view.Board, spec match.Spec) {
	const tagTime = 2 * time.Second
	if !spec.IsParty() || board.Phase == view.Over || board.Phase == view.Running && match.Elapsed(board.Scene) >= tagTime {
		return
	}
	for i, seat := range spec.Seats() {
		if seat.Local() && !board.Scene.Snakes[i].Gone() {
			board.Seats[i].Tag = seat.Name
		}
	}
}

// addRounds adds the tally to the bar of several players, and says who is out.
func addRounds(status *view.Status, spec match.Spec, scene *game.Scene) {
	for i, player := range scene.Players() {
		score := &status.Scores[i]
		score.Out, score.Rounds = player.Outcome.Fatal() && spec.IsParty(), roundsWon(spec, i)
		if scene.Rules.NoFood {
			score.Points = ""
		}
	}
}

// roundsWon counts against the rounds that win the match, or against the leader's if there is no end.
func roundsWon(spec match.Spec, player int) view.Stars {
	if spec.Rounds > 1 {
		return view.Stars{Won: spec.Wins[player], Of: spec.Rounds}
	}
	return view.Stars{Won: spec.Wins[player], Of: slices.Max(spec.Wins[:])}
}

// AddTally turns a card's scores into the rounds won, which are what counts between players.
// A match that is won, and a party's only round, end on a podium.
func AddTally(p *view.Page, tallied match.Spec, scene *game.Scene, counted float64) {
	p.Scores = p.Scores[:scene.Rules.Players]
	champion, decided := tallied.Champion()
	single := tallied.Rounds <= 1 && scene.Rules.Players > 2
	places := tallied.Standings(scene)
	if single {
		places = tallied.Places(scene)
	}
	for i := range p.Scores {
		score, wins := &p.Scores[i], tallied.Wins[i]
		if score.Rank = places[i]; tallied.Rounds > 1 {
			score.Rounds = roundsWon(tallied, i)
		}
		switch {
		case single && !scene.Rules.NoFood:
			score.Note = locale.N("{count} win", "{count} wins", wins)
		case tallied.IsParty() && tallied.Rounds > 1:
			score.Points = locale.Number(wins) // the pips say that these are rounds
		case tallied.IsParty():
			score.Points, score.Note = locale.Number(wins), locale.N("win", "wins", wins)
		default:
			score.Points, score.Note = locale.Number(wins), locale.N("win, score {score}", "wins, score {score}", wins, locale.Text("score", score.Points))
		}
	}
	if p.Podium = decided || single; decided {
		p.Title = locale.T("{name} wins the match!", locale.Text("name", tallied.Seats()[champion].Name))
		p.Celebrate = tallied.Players[champion].Local() && counted == 1
	}
}
