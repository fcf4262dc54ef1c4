package released

import (
	"os"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/folders"
)

func TestPreferencesAreRemembered(t *testing.T) {
	useFixtures(t)
	r, err := playersStore().Remembered()
	mustWork(t, err)
	expect(t, "the theme", r.Theme, "night")
	expect(t, "the volumes", []*int{r.Volume, r.Music}, []*int{new(80), new(70)})
	expect(t, "the switches", []*bool{r.Mute, r.ReducedMotion, r.Fullscreen, r.Pad}, []*bool{new(true), new(true), new(true), new(true)})
	expect(t, "the keys", r.Keys, map[string][]string{"pause": {"x"}})
	expect(t, "the hints", r.Hints, []string{
		"wrap", "peacock", "rival", "bonus", "walls", "portal", "twin", "cheese", "winged", "dark", "honey", "shield", "bell", "shears", "ghost", "drag",
	})
	expect(t, "Play", r.Play, &match.Choices{
		Players: 1, Rival: "hard", Preset: "standard", WildPeacock: true, Width: 38, Height: 20, ExtraFoods: 1, Twists: game.Walls | game.Twin, PowerUps: true,
	})
	expect(t, "Party", r.Party, &match.PartyChoices{
		Choices: match.Choices{Players: 3, Rival: "normal", Preset: "arena", Wrap: true, Width: 38, Height: 20, ExtraFoods: 3, PowerUps: true},
		Snakes:  6, BotLevel: "hard", Rounds: 3, Level: "lawn/clover", Peacock: true,
	})
}

func TestChangingOnePreferenceKeepsTheOthers(t *testing.T) {
	useFixtures(t)
	released := read(t, dataFolder+"preferences.json")
	_, err := playersStore().Remember(func(r *store.Remembered) { r.Window = [2]int{800, 600} })
	mustWork(t, err)
	holds(t, "preferences.json", read(t, dataFolder+"preferences.json"), released)
}

func TestTheMenusAnswersAndTheWindowsSizeAreRemembered(t *testing.T) {
	useFixtures(t)
	s := playersStore()
	s.Places = folders.AllIn("newcomer")
	expect(t, "the answers", s.Answers(), store.Answers{Name: "Ann", SecondName: "Zoë", ThirdName: "Cy", FourthName: "Di", Speed: game.Slow, Mode: game.Peacock})
	r, err := s.Remembered()
	mustWork(t, err)
	expect(t, "the window", r.Window, [2]int{1024, 700})
}

func TestEverySettingIsStillAccepted(t *testing.T) {
	useFixtures(t)
	mustWork(t, os.MkdirAll("home/config/snakegame", 0o777))
	mustWork(t, os.Rename("every-setting.toml", "home/config/snakegame/config.toml"))
	mustWork(t, os.Rename("tables-scores.txt", "home/scores.txt")) // where the settings put the scores
	if listed := run(t, "scores", "--json", "--top", "0"); !strings.Contains(listed, "custom + easy rival") {
		t.Errorf("the score file that the settings name is not listed: %s", listed)
	}
}
