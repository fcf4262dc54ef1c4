package phonetest

import (
	"time"

	"snakegame/entities"
	"snakegame/internal/ai"
	"snakegame/internal/input"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// tour visits every screen.
func (p *phone) tour(visit func(name string)) {
	look := func(name string) {
		p.draw()
		p.wait(200 * time.Millisecond) // a page fades in
		p.draw()
		visit(name)
	}
	p.find("Play")
	look("home")
	p.tourRound(look)
	p.tourLevel(look)
	p.tourDaily(look)
	p.tourParty(look)
	p.tourRoom(look)
	p.tourLists(look)
}

func (p *phone) tourRound(look func(string)) {
	p.open("Annabel")
	look("snakes")
	p.open("Name")
	look("name")
	p.open("Cancel")
	p.open("Back")
	p.open("Change")
	look("play")
	for _, list := range [...]string{"Twists", "More"} {
		p.open(list)
		look(list)
		p.open("Back")
	}
	p.open("Start")
	look("ready")
	p.open("More")
	look("more before a round")
	p.open("Back")
	p.steer(6)
	look("running")
	p.send(input.Input{Action: input.TogglePad})
	look("running with no joystick")
	p.send(input.Input{Action: input.TogglePad})
	p.send(input.Input{Action: input.Pause})
	look("paused")
	p.open("Home")
	p.find("Continue")
	look("home with a save")
	p.open("Saved")
	look("saves")
	p.open("Back")
	p.open("Continue")
	p.press("Resume")
	p.result()
	look("result")
	p.press("Watch replay")
	p.until("replay", func() bool { return p.shown.Timeline != nil })
	look("replay")
	p.send(input.Input{Action: input.Pause})
	look("paused replay")
	p.press("Resume")
	p.find("Watch again")
	look("ended replay")
	p.press("Back", "Home")
}

func (p *phone) tourLevel(look func(string)) {
	p.open("Levels")
	look("levels")
	p.open(p.shown.Page.Rows[1][0].Label)
	look("ready for a level")
	p.steer(2)
	look("running level")
	p.steer(100)
	p.result()
	p.find("Next level")
	look("won level")
	p.press("Home")
}

func (p *phone) tourDaily(look func(string)) {
	p.open("Daily")
	look("daily")
	p.open("Play today")
	look("ready for the daily")
	p.steer(100)
	p.result()
	p.find("Calendar")
	look("result of the daily")
	p.press("Home")
}

func (p *phone) tourParty(look func(string)) {
	p.open("Party")
	look("lobby")
	for p.items()[7].Label == "Add a bot" {
		p.press("Add a bot")
	}
	for range 2 {
		p.send(input.Input{Action: input.ClickLess, Item: p.find("Rounds"), Device: input.Touch})
	}
	p.open("Start")
	look("ready for a party")
	p.steer(1)
	look("running party")
	p.result()
	look("podium")
	p.press("Home")
}

// tourRoom follows tourParty, whose choices it hosts.
func (p *phone) tourRoom(look func(string)) {
	p.open("Party")
	p.open("Join online")
	look("join")
	p.open("Cancel")
	p.press("Host online")
	p.find("Copy link")
	look("room")
	p.open("QR code")
	look("QR code")
	p.open("Back")
	p.press("Start")
	p.until("countdown", func() bool { return p.shown.Board.Countdown > 0 })
	look("countdown")
	p.until("round", func() bool { return p.shown.Running() })
	p.send(input.Input{Action: input.Pause})
	look("offer to leave")
	p.press("Stay")
	p.result()
	look("online podium")
	p.link.Server.Room.Close(protocol.Stopped)
	p.find("Home")
	look("refusal")
	p.open("Home")
}

func (p *phone) tourLists(look func(string)) {
	for _, name := range [...]string{"Scores", "Replays", "Help"} {
		p.open(name)
		look(name)
		p.open("Back")
	}
	p.open("Settings")
	look("settings")
	p.open("Keys")
	look("keys")
	p.open("Back")
	p.open("Reset")
	look("reset")
}

// steer plays by what is seen, until the snake has eaten so many foods or the round is over.
func (p *phone) steer(foods int) {
	pilot, err := ai.NewPilot("astar", 1)
	if err != nil {
		p.t.Fatal(err)
	}
	moves := -1
	p.until("meal", func() bool {
		scene := p.shown.Board.Scene
		if snake := scene.Snakes[0]; snake.Moves != moves && !snake.Gone() && !scene.Over() {
			moves = snake.Moves
			if d := pilot.Steer(scene, 0); d != entities.None {
				p.Update(p.now, input.Steering(0, d).From(input.Touch))
			}
		}
		return scene.Snakes[0].Eaten >= foods || scene.Snakes[0].Gone() || p.shown.Board.Phase == view.Over
	})
}

// result lets a round end, and its card count up.
func (p *phone) result() {
	p.until("result", func() bool { return p.shown.Board.Phase == view.Over && p.shown.Page != nil })
	p.wait(3 * time.Second)
	p.until("rest", func() bool { return !p.shown.Moving })
}
