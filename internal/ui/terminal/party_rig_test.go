package terminal

import (
	"strconv"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

// arena has eight players on the widest board that the usual terminal shows in square cells.
func arena(r *game.Rules) {
	r.Players, r.Width, r.Height, r.Deadly, r.Size = game.MaxPlayers, 38, 20, true, 5
}

// crowdWorld has every snake at its full length, going right.
func crowdWorld(t rapid.TB, change func(*game.Rules)) *game.World {
	world := newWorld(t, func(r *game.Rules) {
		arena(r)
		r.Grow = 0
		change(r)
	})
	advance(world, entities.Right, 4)
	return world
}

// partyScores has the rounds that each snake has won of three, and ranks them by those.
func partyScores(won ...int) (scores []view.Score) {
	for i, rounds := range won {
		rank := 1
		for _, other := range won {
			if other > rounds {
				rank++
			}
		}
		scores = append(scores, view.Score{Name: names[i], Points: strconv.Itoa(10 + i), Rounds: view.Stars{Won: rounds, Of: 3}, Rank: rank})
	}
	return scores
}

func partyResult(podium bool, scores []view.Score) *view.Page {
	for i := range scores {
		if !podium {
			scores[i].Rank = 0
		}
	}
	return &view.Page{
		Title: "Bob wins", Scores: scores, Podium: podium, Lines: []string{"First to three rounds."},
		Rows: [][]view.Item{{{Key: "R", Label: "Play again", Focused: true}, {Key: "E", Label: "Watch replay"}, {Key: "Esc", Label: "Home"}}},
	}
}

// lobby has six seats taken, and the focus on the first item of a row.
func lobby(focus int) *view.Page {
	page := &view.Page{Layout: view.List, Title: "Party", Lines: []string{"Press a key to join."}, Rows: make([][]view.Item, 2)}
	for i, note := range []string{"Arrows", "W A S D", "I J K L", "Gamepad 1", "Normal bot", "Hard bot", "", ""} {
		seat := view.Item{Kind: view.SeatTile, Look: view.Look(i), Label: "Add a bot"}
		if note != "" {
			seat.Label, seat.Note, seat.Taken = names[i], note, true
		}
		page.Rows[i/4] = append(page.Rows[i/4], seat)
	}
	for _, label := range []string{"Preset", "Level", "Twists", "Bots", "Rounds", "Speed"} {
		page.Rows = append(page.Rows, []view.Item{{Kind: view.Choice, Label: label, Note: "A note", Value: "On"}})
	}
	page.Rows = append(page.Rows, []view.Item{{Label: "Start"}, {Label: "Back"}})
	page.Rows[focus][0].Focused = true
	return page
}
