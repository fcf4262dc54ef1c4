package describe

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// TagTime is how long names are shown by the heads of snakes that move.
const TagTime = 2 * time.Second

// AddTags has the people of a party named by their heads: while it waits, and for its first seconds.
func AddTags(board *view.Board, spec match.Spec) {
	if spec.IsParty() && (board.Phase != view.Running || match.Elapsed(board.Scene) < TagTime) {
		TagPeople(board, spec)
	}
}

// TagPeople names them at any time before the end. Online, it tells this machine's from the others.
func TagPeople(board *view.Board, spec match.Spec) {
	for i, seat := range spec.ShownSeats() {
		switch {
		case board.Phase == view.Over || board.Scene.Snakes[i].Gone():
		case seat.Local() && spec.Online && len(board.People()) == 1:
			board.Seats[i].Tag = locale.T("You")
		case seat.Local() && spec.Online:
			board.Seats[i].Tag = locale.T("You: {name}", locale.Text("name", seat.Name))
		case seat.Local() || seat.Remote:
			board.Seats[i].Tag = seat.Name
		}
	}
}

// hasFigures reports whether a number beside each name says who is winning. In a party with no finish line only staying alive does.
func hasFigures(spec match.Spec) bool {
	return spec.Objective().Kind != match.LastAlive || spec.Rules.MaxSize > 0
}

// addRounds adds the tally to the bar of several players, and says who is out.
func addRounds(status *view.Status, spec match.Spec, scene *game.Scene) {
	for i, player := range scene.Players() {
		status.Scores[i].Out, status.Scores[i].Rounds = player.Outcome.Fatal() && spec.IsParty(), roundsWon(spec, i)
	}
	if scene.Rules.Players > 2 {
		status.Alive = alive(scene)
	}
}

func alive(scene *game.Scene) string {
	count := 0
	for _, player := range scene.Players() {
		if !player.Outcome.Fatal() {
			count++
		}
	}
	return locale.T("{alive} of {players} alive", locale.Int("alive", count), locale.Int("players", scene.Rules.Players))
}

// roundWinners names those who have won any, in mid-sentence. It is "" while nobody has.
func roundWinners(spec match.Spec) string {
	var wins []string
	for i, seat := range spec.ShownSeats()[:spec.Rules.Players] {
		if spec.Wins[i] > 0 {
			wins = append(wins, figure(seat.Name, spec.Wins[i]))
		}
	}
	if wins == nil {
		return ""
	}
	return locale.T("rounds won: {wins}", locale.Text("wins", locale.List(wins...)))
}

// placing says what gave a player their place in a party's round.
func placing(spec match.Spec, scene *game.Scene, player int) string {
	objective := spec.Objective()
	switch mark := objective.Measure(scene, player); {
	case objective.Kind == match.FirstToFoods:
		return terms.Foods(int(mark.Amount))
	case !mark.Reached:
		return locale.T("Out at {time}", locale.Text("time", locale.Clock(mark.Time)))
	case scene.Rules.NoFood || scene.Over() && !slices.ContainsFunc(scene.Players(), func(p *game.Contestant) bool { return p.Outcome == game.Won }):
		return locale.T("Survived")
	default:
		return text.Title(objective.Words(mark))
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
		case single:
			score.Points = placing(tallied, scene, i)
		case tallied.IsParty() && tallied.Rounds > 1:
			score.Points = locale.Number(wins) // the pips say that these are rounds
			if !decided {
				score.Note = placing(tallied, scene, i)
			}
		case tallied.IsParty():
			score.Points, score.Note = locale.Number(wins), locale.N("win", "wins", wins)
		default:
			score.Points, score.Note = locale.Number(wins), locale.N("win, score {score}", "wins, score {score}", wins, locale.Text("score", score.Points))
		}
	}
	if p.Podium = decided || single && !CalledOff(tallied, scene); decided {
		if scene.Rules.Players > 2 {
			p.Lines = nil // how the last round went no longer matters, and would crowd the podium
		}
		p.Title = locale.T("{name} wins the match!", locale.Text("name", tallied.ShownSeats()[champion].Name))
		p.Celebrate = tallied.Players[champion].Local() && counted == 1
	}
}
