package termtest

import (
	"fmt"
	"strconv"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/viewtest"
	"snakegame/internal/look"
	"snakegame/internal/view"
)

// Names are those of the snakes, in order.
var Names = []string{"Ann", "Bob", "Computer", "Player 4", "Bramble", "Clover", "Fern", "Hazel", "Ivy"}

// SomePowers are three powers at work.
var SomePowers = []view.Power{
	{Picture: view.PowerPicture(game.Shield), Name: "Shield", Seconds: 12},
	{Picture: view.PowerPicture(game.Bell), Name: "Bell", Seconds: 7},
	{Picture: view.PowerPicture(game.Honey), Name: "Honey", Seconds: 3},
}

// FrameOf returns a view of a running round.
func FrameOf(world *game.World) *view.View {
	board := &view.Board{Scene: &world.Scene, Phase: view.Running}
	status := &view.Status{Length: "Length 3", Details: []string{"Normal speed"}}
	viewtest.ShowFoods(board)
	for i, snake := range world.Snakes {
		board.Gaze = append(board.Gaze, snake.Aim)
		status.Scores = append(status.Scores, view.Score{Name: Names[i], Look: board.Seat(i).Look, Points: "0"})
	}
	return &view.View{Preferences: view.DefaultPreferences(), Board: board, Status: status}
}

// ReadyCard is the strip before a round.
func ReadyCard() *view.Page {
	return &view.Page{
		Layout: view.Strip, Title: "Press a direction to start",
		Lines: []string{"Grow to 20 to win.", "Keep your whole body clear of the peacock."},
		Keys: []view.KeyHelp{
			{Keys: []string{"Up", "Left", "Down", "Right"}, Label: "or"}, {Keys: []string{"W", "A", "S", "D"}, Label: "steer"},
		},
		Rows: [][]view.Item{{{Key: "Space", Label: "More"}, {Key: "Esc", Label: "Home"}}},
	}
}

// FullResultCard is a result with most of its parts.
func FullResultCard() *view.Page {
	return &view.Page{
		Title: "You ran into the other snake", Scores: []view.Score{{Name: "小明", Points: "12.5", Note: "1 round won", Winner: true}},
		Badge: "New best!", Lines: []string{"You won the race for food!", "3rd of 140 games."},
		Rows: [][]view.Item{
			{{Key: "N", Label: "Next level: Orchard", Focused: true}},
			{{Key: "R", Label: "Play again"}, {Key: "E", Label: "Watch replay"}, {Key: "Esc", Label: "Home"}},
			{{Key: "1", Label: "With rival"}, {Key: "2", Label: "Speed: normal"}},
		},
	}
}

// LongList has the focus on one of its forty rows.
func LongList(kind view.Kind, focus int) *view.Page {
	page := &view.Page{Layout: view.List, Title: "A list"}
	for i := range 40 {
		rules := game.Standard()
		rules.Level = &game.Level{Blocks: []entities.Point{{}}}
		page.Rows = append(page.Rows, []view.Item{{Kind: kind, Label: fmt.Sprint("Row ", i, "."), Note: "A note", Value: "On", Map: &rules, Focused: i == focus}})
	}
	page.Rows = append(page.Rows, []view.Item{{Label: "Back"}})
	return page
}

// PartyScores has the rounds that each snake has won of three, and ranks them by those.
func PartyScores(won ...int) (scores []view.Score) {
	for i, rounds := range won {
		rank := 1
		for _, other := range won {
			if other > rounds {
				rank++
			}
		}
		scores = append(scores, view.Score{Name: Names[i], Look: look.Look(i), Points: strconv.Itoa(10 + i), Rounds: view.Stars{Won: rounds, Of: 3}, Rank: rank})
	}
	return scores
}

// PartyResult is the result of a party's round, or with a podium that of its match.
func PartyResult(podium bool, scores []view.Score) *view.Page {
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

// Lobby has six seats taken, and the focus on the first item of a row.
func Lobby(focus int) *view.Page {
	page := &view.Page{Layout: view.List, Title: "Party", Lines: []string{"Press a key to join."}, Rows: make([][]view.Item, 2)}
	for i, note := range []string{"Arrows", "W A S D", "I J K L", "Gamepad 1", "Normal bot", "Hard bot", "", ""} {
		seat := view.Item{Kind: view.SeatTile, Look: look.Look(i), Label: "Add a bot"}
		if note != "" {
			seat.Label, seat.Note, seat.Taken = Names[i], note, true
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
