package phonetest

import (
	"fmt"
	"strings"
	"testing"
)

func TestAFingerIsOfferedNothingThatNeedsKeys(t *testing.T) {
	p := newPhone(t, screen{390, 844, 1})
	p.Press("Change")
	p.Press("More")
	for _, want := range []string{"Autopilot", "One"} {
		if p.Press("Players"); p.Items()[p.Find("Players")].Value != want {
			t.Errorf("the next choice of players is not %s", want)
		}
	}
	p.Press("Back")
	p.Press("Back")
	p.Press("Help")
	p.Press("The game")
	if p.Find("Controls"); !strings.Contains(fmt.Sprint(p.Items()), "Swipe") || strings.Contains(fmt.Sprint(p.Items()), "Esc") {
		t.Errorf("the controls are %v", p.Items())
	}
}
