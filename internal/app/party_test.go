package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/storagetest"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/view"
)

func lobbyRig(t *testing.T, files *storagetest.Memory) *rig {
	r := homeRig(t, files)
	r.click("Party")
	return r
}

func (r *rig) seated() string {
	var seats []string
	for _, item := range r.items() {
		if item.Kind == view.SeatTile && item.Taken {
			seats = append(seats, item.Label+" "+item.Note)
		}
	}
	return strings.Join(seats, ", ")
}

func (r *rig) aims() string {
	var aims []string
	for _, person := range r.shown.Board.People() {
		aims = append(aims, person.Aim.String())
	}
	return strings.Join(aims, " ")
}

func (r *rig) tally() string {
	var wins []int
	for _, score := range r.shown.Status.Scores {
		wins = append(wins, score.Rounds.Won)
	}
	return fmt.Sprint(wins)
}

func TestTheLobbyNamesNoKeysToSomeoneWhoTaps(t *testing.T) {
	r := lobbyRig(t, noFiles())
	r.send(input.Input{Device: input.Touch})
	r.shows("Friends join by gamepad.")
	expect(t, "the first seat", strings.Split(r.seated(), ",")[0], "Ann Swipes")
}

func TestPeopleJoinInTheBotsPlacesAndSteerWithWhatTheyJoinedWith(t *testing.T) {
	r := lobbyRig(t, noFiles())
	r.shows("To join, press WASD, IJKL, TFGH or a gamepad.")
	r.send(input.Button(1, "A"))
	r.press("t t j w")
	expect(t, "the seats", r.seated(), "Ann Arrows, Bo Gamepad 2, Cy TFGH, Di IJKL, Krait Normal bot, Mamba Normal bot")

	r.click("Start")
	r.send(input.Button(1, "Left"))
	r.press("up g")
	expect(t, "the card", r.shown.Page.Title, "Waiting for Di")
	var tags []string
	for _, seat := range r.shown.Board.Seats {
		tags = append(tags, seat.Tag)
	}
	expect(t, "the tags", fmt.Sprint(tags), "[Ann Bo Cy Di  ]")
	r.press("l")
	r.untilMove(1)
	expect(t, "the ways taken", r.aims(), "U L D R")
}

func TestSeatsAreAddedAndGivenUp(t *testing.T) {
	files := noFiles()
	r := lobbyRig(t, files)
	r.click("Game", "Game") // duel
	r.press("w")
	expect(t, "a duel of two", r.seated(), "Ann Arrows, Bo WASD")
	r.click("Add a bot", "Bots", "Ann", "Leave the party")
	expect(t, "after one has left", r.seated(), "Bo WASD, Adder Hard bot, Boa Hard bot")
	r.click("Boa", "Adder")
	expect(t, "the last opponent", r.seated(), "Bo WASD, Adder Hard bot")
	r.click("Back")

	r = lobbyRig(t, files)
	expect(t, "the next sitting", r.seated(), "Ann Arrows, Adder Hard bot")
	r.shows("Game = Duel")
}

// looks returns each seat's name with its look.
func looks(seats []view.Item) (all string) {
	for _, seat := range seats {
		if seat.Taken {
			all += fmt.Sprint(seat.Label, ":", seat.Look, " ")
		}
	}
	return all
}

func TestEveryoneKeepsNameKeysAndLookWhenAnotherLeaves(t *testing.T) {
	r := lobbyRig(t, noFiles())
	r.press("w i")
	expect(t, "the seats", looks(r.items()), "Ann:0 Bo:1 Cy:2 Cobra:3 Krait:4 Mamba:5 ")
	r.click("Cobra", "Bo", "Leave the party")
	expect(t, "the keys", r.seated(), "Ann Arrows, Cy IJKL, Krait Normal bot, Mamba Normal bot, Adder Normal bot")
	const want = "Ann:0 Cy:2 Krait:4 Mamba:5 Adder:1 "
	expect(t, "the seats", looks(r.items()), want)

	r.click("Start")
	r.press("up j")
	r.untilMove(1)
	expect(t, "the ways taken", r.aims(), "U L")
	r.press("escape")
	r.click("Home")
	r = homeRig(t, r.files)
	r.click("Continue")
	var resumed []view.Item
	for i, score := range r.shown.Status.Scores {
		expect(t, "the look on the board", r.shown.Board.Seat(i).Look, score.Look)
		resumed = append(resumed, view.Item{Label: score.Name, Look: score.Look, Taken: true})
	}
	expect(t, "the seats of the save", looks(resumed), want)
}

func TestALevelLendsAPartyOnlyItsWalls(t *testing.T) {
	r := lobbyRig(t, noFiles())
	for range r.stack.Top().(*lobby).levels {
		r.click("Level")
		if rules := r.stack.Top().(*lobby).match().Rules; rules.Level == nil || rules.MaxSize != 0 || rules.Twists != 0 || rules.Mode != game.Basic || r.shown.Page.Problem != "" {
			t.Errorf("%+v: %s", rules, r.shown.Page.Problem)
		}
	}
}

// startWalledMatch seats three people, who lose a round by running into the wall first.
func startWalledMatch(t *testing.T, files *storagetest.Memory, rounds int) *rig {
	r := newSitting(t, files)
	setup := r.profile.Setup
	setup.Rules.Players, setup.Rules.Mode, setup.Rules.Wrap, setup.Rules.NoFood, setup.Rounds = 3, game.Basic, false, true, rounds
	if err := r.Play(setup.Spec()); err != nil {
		t.Fatal(err)
	}
	r.send()
	return r
}

// giveRoundTo has the winner circle on the spot, while the others make for the nearest edge.
func (r *rig) giveRoundTo(winner int) {
	world, circle := r.world(), []entities.Direction{entities.Right, entities.Down, entities.Left, entities.Up}
	for person, snake := range world.Players() {
		way := entities.Up
		if snake.Head().Y > world.Rules.Height/2 {
			way = entities.Down
		}
		r.send(input.Steering(person, way).From(input.Keyboard))
	}
	r.until(func() bool {
		r.send(input.Steering(winner, circle[world.Snakes[winner].Moves/2%4]).From(input.Keyboard))
		return r.phase() == view.Over
	})
	r.untilResult()
}

func TestTheTallySurvivesLeavingAndEndsOnAPodium(t *testing.T) {
	files := noFiles()
	r := startWalledMatch(t, files, 2)
	r.giveRoundTo(1)
	r.shows("Bo wins the round!", "Ann's snake hit a wall.")
	r.click("Next round")
	expect(t, "the tally in the next round", r.tally(), "[0 1 0]")
	r.giveRoundTo(2)
	r.press("q")
	r.Close()

	r = homeRig(t, files)
	r.click("Saved")
	r.shows("Party = Round 3", "Played by Ann, Bo and Cy. Rounds won: Bo 1, Cy 1.")
	r.click("Party")
	expect(t, "the tally in the next sitting", r.tally(), "[0 1 1]")
	r.giveRoundTo(2)
	r.shows("Cy wins the match!")
	var ranks []int
	for _, score := range r.shown.Page.Scores {
		ranks = append(ranks, score.Rank)
	}
	expect(t, "the podium", fmt.Sprint(r.shown.Page.Podium, ranks), "true [3 2 1]")
	expect(t, "saves left", r.saves(), 0)
	r.click("Play again")
	expect(t, "a new match", r.tally(), "[0 0 0]")
}

func TestAMatchCanBeEndedBetweenRounds(t *testing.T) {
	r := startWalledMatch(t, noFiles(), 3)
	r.giveRoundTo(0)
	r.click("Next round", "Home")
	expect(t, "saves after going home", r.saves(), 1)
	r.click("Continue", "More", "End the match")
	expect(t, "saves after ending it", r.saves(), 0)
}

func TestARoundOfBotsAloneCanBeSkipped(t *testing.T) {
	r := newSitting(t, noFiles())
	setup := r.profile.Setup
	setup.Rules.Mode, setup.Rules.Wrap, setup.Bots, setup.Rules.ExtraFoods = game.Basic, false, 5, 3
	if err := r.Play(setup.Spec()); err != nil {
		t.Fatal(err)
	}
	r.press("up")
	r.press("enter")
	expect(t, "Enter while a person plays", r.phase(), view.Paused)
	r.press("enter")
	r.until(r.player().Gone)
	expect(t, "the hint", r.shown.Hint.Label, "Only bots are left. Enter skips the rest.")
	expect(t, "out", r.shown.Status.Scores[0].Out, true)
	r.press("enter")
	r.untilResult()
	r.shows("the longest snake wins")
	expect(t, "the person is placed behind the survivors", r.shown.Page.Scores[0].Rank > 2, true)
	r.click("Watch replay")
	r.untilResult()
	r.shows("Replay: ", "wins!")
}

// skippedTrails has the player crash in a first round of Trails, and skip the rest of it.
func skippedTrails(t *testing.T) *rig {
	r := newSitting(t, noFiles())
	if err := r.Play(r.profile.Setup.WithPreset("trails").Spec()); err != nil {
		t.Fatal(err)
	}
	r.press("up")
	r.until(r.player().Gone)
	r.press("enter")
	return r
}

func TestSkippedTrailsArePlayedOutSinceAllAreAsLong(t *testing.T) {
	r := skippedTrails(t)
	r.wait(4 * time.Second)
	expect(t, "over", r.world().Over(), true)
	r.shows("wins the round!", "Next round")
	if outcome := r.Close().Outcomes[0]; !strings.Contains(outcome, "Rounds won: ") || strings.Contains(outcome, "Score") {
		t.Errorf("the console says %q", outcome)
	}
}

func TestAResumedGameSeatsItsOutsideBotAgainOrSaysWhoStandsIn(t *testing.T) {
	for _, present := range []bool{true, false} {
		r, bot := newSitting(t, noFiles()), &slowBot{}
		setup := r.profile.Setup.WithPreset("duel")
		setup.Bots, setup.OutsideBots = 0, []match.Program{bot}
		if err := r.Play(setup.Spec()); err != nil {
			t.Fatal(err)
		}
		r.press("up")
		r.untilMove(1)
		r.press("escape")
		r.click("Home")
		if present {
			r.asked = setup
		}
		r.click("Continue")
		expect(t, "the bot steers", r.stage().Pilots[1] == game.Pilot(bot), present)
		expect(t, "a stand-in is announced", slices.Contains(r.shown.Page.Lines, "Your own bot is not here, so the hard bot plays as Guest."), !present)
	}
}

// slowBot thinks until it is told to stop, and never gives a move.
type slowBot struct {
	thinking, ended bool
	fault           error
}

func (*slowBot) Check(game.Rules) error                    { return nil }
func (g *slowBot) Pilot(int) game.Pilot                    { return g }
func (*slowBot) Steer(*game.Scene, int) entities.Direction { return entities.None }
func (g *slowBot) Thinking(*game.Scene) bool               { return g.thinking }
func (g *slowBot) End(*game.Scene)                         { g.ended = true }
func (g *slowBot) TakeFault() (err error)                  { err, g.fault = g.fault, nil; return err }

func TestAnOutsideBotIsAwaitedForEachMoveAndItsFaultIsTold(t *testing.T) {
	bot := &slowBot{thinking: true}
	r := newSitting(t, noFiles())
	r.asked.OutsideBots = []match.Program{bot}
	r.Home()
	r.send()
	r.click("Party")
	expect(t, "the seats", r.seated(), "Ann Arrows, Guest Your own bot")
	r.click("Start")
	r.press("up")
	r.wait(time.Second)
	expect(t, "ticks while it thinks", r.world().Tick, 0)

	bot.thinking, bot.fault = false, errors.New("it is dead")
	r.untilMove(1)
	expect(t, "the hint", r.shown.Hint.Label, "Guest gave no move, and goes straight on.")
	bot.thinking = true
	r.wait(time.Second)
	expect(t, "moves while it thinks", r.world().Turn(), 1)
	expect(t, "the glide while it thinks", r.world().Glide(0, r.shown.Board.Fraction), 1)
	r.press("right")
	bot.thinking = false
	r.wait(time.Second / 30)
	expect(t, "moves once it has answered", r.world().Turn(), 2)
	expect(t, "the key pressed meanwhile", r.world().Snakes[0].Heading(), entities.Right)
	r.press("escape")
	r.click("Home")
	expect(t, "told of the end", bot.ended, true)
	expect(t, "warned", slices.Contains(r.Close().Warnings, "it is dead"), true)
}

func TestEveryGameOfTheLobbyHasBattlesnakesRulesForAnOutsideBot(t *testing.T) {
	setup := match.NewSetup()
	setup.OutsideBots = []match.Program{&slowBot{}}
	for _, party := range preset.Parties() {
		rules := setup.WithParty(match.NewSetup().WithPreset(party.Name).PartyChoices(), nil).Spec().Rules
		if !rules.Battlesnake || rules.Grace > 0 || rules.Bonus || !rules.NoFood && (rules.Starve != 100 || rules.Pace != game.Fixed) {
			t.Errorf("%s has the rules %+v", party.Name, rules)
		}
	}
	preset.Battlesnake(&setup.Rules)
	expect(t, "the rules of Play", setup.WithoutParty().Rules, game.Standard())
}

func TestPlayLeavesAPartyFromTheOptionsToTheLobby(t *testing.T) {
	r := newSitting(t, noFiles())
	options := Options{Store: r.store, Preferences: view.DefaultPreferences(), Setup: r.asked.WithPreset("trails")}
	options.Setup.Rules.Players = 4
	r.App = New(options)
	r.Home()
	r.send()
	r.click("Change", "More")
	r.shows("Players = Two", "Preset = Standard")
	r.click("Back", "Back", "Party")
	r.shows("Game = Trails", "Rounds = First to 5")
}

func TestAMatchAtNilAllAfterADrawIsSaved(t *testing.T) {
	r := newSitting(t, noFiles())
	setup := r.profile.Setup
	setup.Rules.Players, setup.Rules.Wrap, setup.Rules.NoFood, setup.Rounds = 2, false, true, 3
	if err := r.Play(setup.Spec()); err != nil {
		t.Fatal(err)
	}
	r.press("up w")
	r.untilResult()
	r.shows("A draw", "Next round", "The match is saved")
	r.click("Home", "Saved")
	r.shows("2 players = Round 2")
	r.click("Give up a game", "2 players")
	expect(t, "saves", r.saves(), 0)
}

func TestAMatchLeftBetweenRoundsIsNotReportedAsOneMore(t *testing.T) {
	r := skippedTrails(t)
	r.untilResult()
	r.click("Next round")
	r.send(input.Input{Action: input.SaveAndExit})
	if report := r.Close(); len(report.Outcomes) != 1 || !report.NextRoundSaved {
		t.Errorf("the console says %q, and that the match is saved: %t", report.Outcomes, report.NextRoundSaved)
	}
}
