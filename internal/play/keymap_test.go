package play

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
)

func TestTheDefaultKeys(t *testing.T) {
	keys := DefaultKeys()
	for names, player := range map[string]int{"up right down left": 0, "k l j h": 0, "w d s a": 1} {
		for i, key := range strings.Fields(names) {
			expect(t, key, keys.Lookup(key), Input{Action: Steer, Direction: entities.Directions()[i], Player: player})
		}
	}
	for key, action := range map[string]Action{"space": Pause, "p": Pause, "q": Quit, "escape": Quit, "r": Again, "m": Mute, "f11": Fullscreen, "x": Nothing} {
		expect(t, key, keys.Lookup(key), Input{Action: action})
	}
	for _, binding := range keys {
		for _, key := range binding.Keys {
			expect(t, key+", which must have one job", keys.Lookup(key), binding.Input)
		}
	}
}

func TestBindingReplacesAnActionsKeysAndTakesThemFromOthers(t *testing.T) {
	keys := DefaultKeys()
	if err := keys.Bind("pause", []string{"Q", "Return", "É"}); err != nil {
		t.Fatal(err)
	}
	for key, action := range map[string]Action{"q": Pause, "enter": Pause, "é": Pause, "p": Nothing, "escape": Quit} {
		expect(t, key, keys.Lookup(key).Action, action)
	}
	expect(t, "q by default", DefaultKeys().Lookup("q").Action, Quit)

	r := newRig(t, nil)
	r.session.prefs.Keys = keys
	r.press("x")
	if help := r.frame.Panel.Keys; !slices.ContainsFunc(help, func(h KeyHelp) bool { return h.Label == "quit" && h.Keys[0] == "Escape" }) {
		t.Errorf("the ready screen shows %v", help)
	}
}

func TestAWrongBindingNamesTheNearestAndChangesNothing(t *testing.T) {
	for _, test := range [][3]string{{"pasue", "x", "did you mean pause"}, {"pause", "spcae", "did you mean space"}, {"pause", "", "no key"}} {
		keys := DefaultKeys()
		if err := keys.Bind(test[0], []string{"q", test[1]}); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%q: error %v", test, err)
		}
		expect(t, "q", keys.Lookup("q").Action, Quit)
	}
}
