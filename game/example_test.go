package game_test

import (
	"fmt"
	"log"

	"snakegame/entities"
	"snakegame/game"
)

// straight is the simplest Pilot.
type straight entities.Direction

func (s straight) Steer(*game.Scene, int) entities.Direction { return entities.Direction(s) }

// A game is played by stepping a World until it is over.
func Example() {
	rules := game.Standard()
	rules.Wrap = false
	world, err := game.New(rules, 1)
	if err != nil {
		log.Fatal(err)
	}
	for !world.Over() {
		for _, event := range world.Step(straight(entities.Right)) {
			if event.Kind == game.Died {
				fmt.Println("struck", event.At)
			}
		}
	}
	player := world.Snakes[0]
	fmt.Println(player.Outcome, "after", player.Moves, "moves")
	// Output:
	// struck {30 10}
	// wall after 14 moves
}

func ExampleRules_Validate() {
	rules := game.Standard()
	rules.Width = 3
	fmt.Println(rules.Validate())
	// Output: board must be from 4x4 to 512x512, not 3x20
}

func ExampleRules_SetWait() {
	rules := game.Standard()
	for _, milliseconds := range []int{250, 5, -1} {
		rules.SetWait(milliseconds)
		fmt.Println(rules.Pace, rules.TickRate())
	}
	// Output:
	// fixed 60
	// fixed 200
	// key 60
}
