package phonetest

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFingerIsOfferedNothingThatNeedsKeys(t *testing.T) {
	p := newPhone(t, screen{390, 844, 1}, noSprites)
	p.open("Change")
	p.open("More")
	for _, want := range []string{"Autopilot", "One"} {
		if p.press("Players"); p.items()[p.find("Players")].Value != want {
			t.Errorf("the next choice of players is not %s", want)
		}
	}
	p.open("Back")
	p.open("Back")
	p.open("Help")
	p.press("The game")
	if p.find("Controls"); !strings.Contains(fmt.Sprint(p.items()), "Swipe") || strings.Contains(fmt.Sprint(p.items()), "Esc") {
		t.Errorf("the controls are %v", p.items())
	}
}
