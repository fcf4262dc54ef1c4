package battlesnake

import (
	"fmt"
	"strconv"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

const fullHealth = 100

// request is the body of /start, /move and /end.
type request struct {
	Game  gameInfo `json:"game"`
	Turn  int      `json:"turn"`
	Board board    `json:"board"`
	You   snake    `json:"you"`
}

type gameInfo struct {
	ID      string  `json:"id"`
	Ruleset ruleset `json:"ruleset"`
	Map     string  `json:"map"`
	Timeout int64   `json:"timeout"`
	Source  string  `json:"source"`
}

type ruleset struct {
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Settings settings `json:"settings"`
}

// settings are always sent whole, as the API promises, though only those of the food are ever set.
type settings struct {
	FoodSpawnChance     int    `json:"foodSpawnChance"`
	MinimumFood         int    `json:"minimumFood"`
	HazardDamagePerTurn int    `json:"hazardDamagePerTurn"`
	HazardMap           string `json:"hazardMap"`
	HazardMapAuthor     string `json:"hazardMapAuthor"`
	Royale              struct {
		ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
	} `json:"royale"`
	Squad struct {
		AllowBodyCollisions bool `json:"allowBodyCollisions"`
		SharedElimination   bool `json:"sharedElimination"`
		SharedHealth        bool `json:"sharedHealth"`
		SharedLength        bool `json:"sharedLength"`
	} `json:"squad"`
}

type board struct {
	Height  int     `json:"height"`
	Width   int     `json:"width"`
	Food    []cell  `json:"food"`
	Hazards []cell  `json:"hazards"`
	Snakes  []snake `json:"snakes"`
}

type snake struct {
	ID             string         `json:"id"`
	Name           string         `json:"name"`
	Health         int            `json:"health"`
	Body           []cell         `json:"body"`
	Latency        string         `json:"latency"`
	Head           cell           `json:"head"`
	Length         int            `json:"length"`
	Shout          string         `json:"shout"`
	Squad          string         `json:"squad"`
	Customizations customizations `json:"customizations"`
}

type customizations struct {
	Color string `json:"color"`
	Head  string `json:"head"`
	Tail  string `json:"tail"`
}

type cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// cellAt turns the board over: our y runs down, and the API's runs up.
func cellAt(scene *game.Scene, p entities.Point) cell { return cell{p.X, scene.Board.Height - 1 - p.Y} }

// newRequest copies all that it needs, so the game may go on while it is sent.
func newRequest(scene *game.Scene, seat int, gameID string, timeout, latency time.Duration) *request {
	r := &request{
		Game:  gameInfo{ID: gameID, Ruleset: newRuleset(scene.Rules), Map: "standard", Timeout: timeout.Milliseconds(), Source: "custom"},
		Turn:  scene.Turn(),
		Board: board{Height: scene.Board.Height, Width: scene.Board.Width, Food: []cell{}, Hazards: []cell{}, Snakes: []snake{}},
	}
	for food := range scene.Foods() {
		r.Board.Food = append(r.Board.Food, cellAt(scene, food.At))
	}
	for i, player := range scene.Players() {
		described := newSnake(scene, i)
		if i == seat {
			described.Latency = strconv.FormatInt(latency.Milliseconds(), 10)
			r.You = described
		}
		if !player.Outcome.Fatal() {
			r.Board.Snakes = append(r.Board.Snakes, described)
		} else if player.Outcome != game.Starved || scene.Rules.Battlesnake {
			r.Turn = max(r.Turn, player.Moves+1) // the API counts a move that killed everyone
		}
	}
	return r
}

func newRuleset(rules game.Rules) ruleset {
	set := ruleset{Name: "standard", Version: "snakegame"}
	switch {
	case rules.Constricts() && rules.Wrap:
		set.Name = "wrapped_constrictor"
	case rules.Constricts():
		set.Name = "constrictor"
	case rules.Wrap:
		set.Name = "wrapped"
	case rules.Players == 1:
		set.Name = "solo"
	}
	if !rules.NoFood {
		set.Settings.MinimumFood = 1 + rules.ExtraFoods
	}
	if !rules.NoFood && rules.Battlesnake {
		set.Settings.FoodSpawnChance = game.FoodChance
	}
	return set
}

func newSnake(scene *game.Scene, seat int) snake {
	player := scene.Snakes[seat]
	body := []cell{cellAt(scene, player.Head())} // which even a snake that is gone has
	for segment := 1; segment < player.Len(); segment++ {
		body = append(body, cellAt(scene, player.At(segment)))
	}
	// The API shows growth that is still due as segments stacked on the tail.
	due := player.Size
	if scene.Rules.Constricts() {
		due = max(due, player.Len()+1)
	}
	for len(body) < due {
		body = append(body, body[len(body)-1])
	}
	health := fullHealth
	if scene.Rules.Starve > 0 {
		health = min(fullHealth, scene.Rules.Starve-player.SinceMeal)
	}
	return snake{
		ID: fmt.Sprint("snake-", seat+1), Name: fmt.Sprint("Snake ", seat+1),
		Health: health, Body: body, Latency: "0", Head: body[0], Length: len(body),
		Customizations: customizations{Color: "#888888", Head: "default", Tail: "default"},
	}
}
