package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const gameName = "SnakeGame"

func caption(parts ...string) string {
	return strings.Join(append([]string{gameName}, parts...), " - ")
}

func roundCaption(spec match.Spec, board *view.Board) string {
	return caption(scoreList(spec, board.Scene)) + [...]string{view.Paused: " - paused", view.Over: " - game over"}[board.Phase]
}

// scoreList gives every snake's name and score, for a title bar or the console.
func scoreList(spec match.Spec, scene *game.Scene) string {
	return seatList(spec.Seats(), func(seat int) string { return text.Score(scene.Snakes[seat].Score) })
}

func winsList(spec match.Spec) string {
	return seatList(spec.Seats()[:spec.Rules.Players], func(seat int) string { return strconv.Itoa(spec.Wins[seat]) })
}

// seatList gives each name with its figure: "Ann 3, Bo 1".
func seatList(seats []match.Seat, figure func(seat int) string) string {
	var parts []string
	for i, seat := range seats {
		parts = append(parts, seat.Name+" "+figure(i))
	}
	return strings.Join(parts, ", ")
}

func sentence(words string) string { return strings.TrimSuffix(text.Title(words), ".") + "." }

// phrases joins the parts that are not empty.
func phrases(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func ordinal(n int) string {
	if ending := map[int]string{1: "st", 2: "nd", 3: "rd"}[n%10]; ending != "" && n%100/10 != 1 {
		return fmt.Sprint(n, ending)
	}
	return fmt.Sprint(n, "th")
}

func playingTime(ticks int, rules game.Rules) string {
	seconds := ticks / rules.TickRate()
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func onOrOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

var modePictures = map[game.Mode]view.Picture{game.Computer: view.Rival, game.Peacock: view.Peacock, game.Both: view.Peacock, game.Basic: view.Food}

// modeCompany says who else is on the board.
var modeCompany = map[game.Mode]string{
	game.Computer: "with the rival", game.Peacock: "with the peacock", game.Both: "with rival and peacock", game.Basic: "no rival or peacock",
}
