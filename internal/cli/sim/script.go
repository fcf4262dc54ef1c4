package sim

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
)

const (
	maxScript  = 1_000_000
	scriptName = "script" // stands for the pilot in a replay
)

var keys = map[rune]entities.Direction{'U': entities.Up, 'D': entities.Down, 'L': entities.Left, 'R': entities.Right}

// Script is the keys to press before each move of the first player's snake.
type Script struct{ items [][]entities.Direction }

// ParseScript reads one item for each move: U, D, L or R, a dot for no key, or
// several keys in brackets, as [UL]. Letter case, spaces and commas mean nothing.
func ParseScript(text string) (*Script, error) {
	if length := utf8.RuneCountInString(text); length > maxScript {
		return nil, fmt.Errorf("a script must be at most %d characters, not %d", maxScript, length)
	}
	var items [][]entities.Direction
	position, opened := 0, 0 // opened is the position of a [ that is not yet closed
	for _, char := range text {
		position++
		key, isKey := keys[unicode.ToUpper(char)]
		switch inside := opened > 0; {
		case unicode.IsSpace(char) || char == ',' || char == '.' && inside:
		case isKey && inside:
			items[len(items)-1] = append(items[len(items)-1], key)
		case isKey:
			items = append(items, []entities.Direction{key})
		case char == '.':
			items = append(items, nil)
		case char == '[' && !inside:
			items, opened = append(items, nil), position
		case char == '[':
			return nil, unclosed(opened)
		case char == ']' && inside:
			opened = 0
		default:
			return nil, fmt.Errorf("the script has a stray %q at position %d: use U, D, L, R, a dot for no key, or keys in brackets, as [UL]", char, position)
		}
	}
	if opened > 0 {
		return nil, unclosed(opened)
	}
	return &Script{items}, nil
}

func unclosed(position int) error {
	return fmt.Errorf("the script has a [ at position %d that is not closed: end its keys with ], as in [UL]", position)
}

// typist presses a script's keys into the queue that a keyboard would.
type typist struct {
	input.Turns
	items   [][]entities.Direction // those still to press
	awaited int                    // the number of the move that the last item was for
}

// press presses the next item once the last one's move has been made, and
// reports whether a move is still to come. An item that can bring no move, as a
// dot cannot start the game, is passed over. Where every key is a move, all of
// an item's moves are made before the next is pressed.
func (t *typist) press(scene *game.Scene) bool {
	if scene.Snakes[0].Gone() {
		return false
	}
	left, hearts := scene.Hearts(scene.Snakes[0])
	moves := scene.Snakes[0].Moves + hearts - left // a crash that is survived uses its item up
	if moves < t.awaited {
		return true
	}
	t.awaited = moves + 1
	for !t.Prompts(scene) {
		if len(t.items) == 0 {
			return false
		}
		item := t.items[0]
		t.items = t.items[1:]
		for _, key := range item {
			t.Press(scene, 0, key)
		}
		if scene.Rules.Pace != game.PerKey && (scene.Tick > 0 || len(item) > 0) {
			break
		}
	}
	return true
}
