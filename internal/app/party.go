package app

import (
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// People's names stay by their heads for this many seconds of a round.
const tagSeconds = 2

// describeParty adds the tally to a view of several players, and says who is who and who is out.
func describeParty(v *view.View, spec match.Spec) {
	scene, seats := v.Board.Scene, spec.Seats()
	for i, player := range scene.Players() {
		score := &v.Status.Scores[i]
		score.Out, score.Rounds = player.Outcome.Fatal() && spec.IsParty(), roundsWon(spec, i)
		if scene.Rules.NoFood {
			score.Points = ""
		}
	}
	if spec.IsParty() && spec.People() > 1 && !v.Status.HasGoal {
		v.Status.Length = "" // a row of numbers that nobody can match to a snake
	}
	if spec.Rounds > 1 {
		v.Status.Details = slices.Insert(v.Status.Details, 0, "First to "+text.Count(spec.Rounds, "round"))
	}
	early := v.Board.Phase == view.Running && scene.Tick < tagSeconds*scene.Rules.TickRate()
	if spec.IsParty() && (early || v.Board.Phase == view.Ready || v.Board.Phase == view.Paused) {
		for i, person := range v.Board.People() {
			if !person.Gone() {
				v.Board.Seats[i].Tag = seats[i].Name
			}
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

// skipButton ends a round in which only computers are left. In any other there is none.
func (s *series) skipButton(spec match.Spec, stage *stage) []control {
	if !spec.Skippable(&stage.world.Scene) {
		return nil
	}
	return []control{s.button("Skip to the result", view.Continue, input.NextLevel, func() { stage.skip(spec) })}
}

func (a *App) skipHint() *view.Item {
	how := "Pause to skip the rest."
	if key := a.keyFor(input.Input{Action: input.Confirm}); key != "" {
		how = key + " skips the rest."
	}
	return &view.Item{Picture: view.Bot, Label: "Only bots are left. " + how}
}

// addTally turns a card's scores into the rounds won, which are what counts between players.
// A match that is won, and a party's only round, end on a podium.
func addTally(p *page, tallied match.Spec, scene *game.Scene, counted float64) {
	p.Scores = p.Scores[:scene.Rules.Players]
	champion, decided := tallied.Champion()
	single := tallied.Rounds <= 1 && scene.Rules.Players > 2
	places := tallied.Standings(scene)
	if single {
		places = tallied.Places(scene)
	}
	for i, score := range p.Scores {
		wins := tallied.Wins[i]
		p.Scores[i].Points, p.Scores[i].Note = fmt.Sprint(wins), text.Noun(wins, "win")+", score "+score.Points
		if tallied.Rounds > 1 {
			p.Scores[i].Rounds = roundsWon(tallied, i)
		}
		switch {
		case single && !scene.Rules.NoFood:
			p.Scores[i].Points, p.Scores[i].Note = score.Points, text.Count(wins, "win")
		case tallied.IsParty() && tallied.Rounds > 1:
			p.Scores[i].Note = "" // the pips say that these are rounds
		case tallied.IsParty():
			p.Scores[i].Note = text.Noun(wins, "win")
		}
		p.Scores[i].Rank = places[i]
	}
	p.Podium = decided || single
	if decided {
		p.Title = tallied.Seats()[champion].Name + " wins the match!"
		p.Celebrate = champion < tallied.People() && counted == 1
	}
}
