package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp/kb"

	"snakegame/internal/match"
	"snakegame/internal/match/level"
)

// stepwiseLevel earns no stars, since it changes the rules, but its win is kept.
func stepwiseLevel(id string) match.Setup {
	setup := stepwise()
	setup.Level = level.BuiltIn(id)
	goal := setup.Rules.MaxSize
	setup.Rules = setup.Level.Apply(setup.Rules)
	setup.Rules.MaxSize = goal
	return setup
}

func TestScoresProgressAndReplaysSurviveAReload(t *testing.T) {
	const progressPath = "snakegame/progress.json"
	first, second := stepwiseLevel("lawn"), stepwiseLevel("orchard")
	b := openRound(t, monitor, first)
	b.wantScore(b.win(first))
	b.untilStored(progressPath, "lawn")
	b.untilStored(lastReplayPath, "")

	b.reload()
	b.enter("Scores")
	b.find("Player")
	b.press(kb.Escape)
	b.enter("Replays")
	b.choose("Last game: Player")
	b.untilSays("game over")

	b.visit(b.host.address() + "?again") // a link that differed only after its # would not load the page
	b.openRound(second)
	b.win(second)
	if progress := b.untilStored(progressPath, "orchard"); !strings.Contains(progress, "lawn") {
		t.Errorf("the level won before the reload is not in %s", progress)
	}
}

func TestSettingsAndSavesSurviveAReload(t *testing.T) {
	b := openRound(t, monitor, stepwise())
	b.saveAndGoHome()
	b.enter("Settings")
	b.choose("Theme")
	b.untilStored("snakegame/preferences.json", "night")

	b.reload()
	b.enter("Settings")
	b.find("Night")
	b.press(kb.Escape)
	b.resume()
	b.untilSays("paused")
}

func TestFullStorageIsReportedAndTheGamePlaysOn(t *testing.T) {
	b := newProfile(newHost(t)).newTab(monitor)
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: b.host.URL, QuotaSize: new(1.0)})
	b.openRound(stepwise())
	b.win(stepwise())
	b.find("The score is not saved: this browser's storage is full;")

	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: b.host.URL})
	b.choose("Play again")
	b.untilSays("Player 0")
	b.wantScore(b.win(stepwise()))
}

func TestForbiddenStorageIsReportedAndTheGamePlaysOn(t *testing.T) {
	const blockSiteData = `{"profile": {"default_content_setting_values": {"cookies": 2}}}`
	b := newProfileWith(newHost(t), blockSiteData).openGame(monitor)
	b.enter("Scores")
	b.find("This browser lets the game keep nothing;")

	b.openRound(stepwise())
	b.win(stepwise())
	b.find("The score is not saved: this browser lets the game keep nothing;")
	b.choose("Play again")
	b.untilSays("Player 0")
}
