package input

import (
	"strings"
	"testing"

	"snakegame/entities"
)

func TestTheDefaultKeys(t *testing.T) {
	keys := DefaultKeys()
	for names, player := range map[string]int{"up right down left": 0, "k l j h": 0, "w d s a": 1} {
		for i, key := range strings.Fields(names) {
			expect(t, key, meaning(keys.Lookup(key)), Steering(player, entities.Directions()[i]))
		}
	}
	for key, action := range map[string]Action{"space": Pause, "p": Pause, "q": Quit, "escape": Back, "r": Again, "m": Mute, "f11": Fullscreen, "x": Nothing} {
		expect(t, key, meaning(keys.Lookup(key)), Input{Action: action})
	}
	for _, binding := range keys {
		for _, key := range binding.Keys {
			in := keys.Lookup(key)
			if binding.forParty() {
				in = keys.AtParty(in)
			}
			expect(t, key+", which must have one job", meaning(in), binding.Input)
		}
	}
}

func TestBindingReplacesAnActionsKeysAndTakesThemFromOthers(t *testing.T) {
	keys := DefaultKeys()
	if err := keys.Bind("pause", []string{"Q", "Return", "É"}); err != nil {
		t.Fatal(err)
	}
	for key, action := range map[string]Action{"q": Pause, "enter": Pause, "é": Pause, "p": Nothing, "escape": Back} {
		expect(t, key, keys.Lookup(key).Action, action)
	}
	expect(t, "q by default", DefaultKeys().Lookup("q").Action, Quit)
	expect(t, "the label", keys.Label(Input{Action: Pause}), "Q")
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

func TestTheKeypadSteersUnlessItsDigitsAreBoundAndNeverChangesTheGame(t *testing.T) {
	keys := DefaultKeys()
	for i, digit := range strings.Fields("8 6 2 4") {
		expect(t, digit, meaning(keys.LookupKeypad(digit)), Steering(0, entities.Directions()[i]))
	}
	expect(t, "1", keys.LookupKeypad("1").Action, Nothing)
	if err := keys.Bind("up2", []string{"8"}); err != nil {
		t.Fatal(err)
	}
	expect(t, "8, once bound", meaning(keys.LookupKeypad("8")), Steering(1, entities.Up))
}

func TestAKeyThatIsBoundOnAnyLayoutIsFoundAgain(t *testing.T) {
	for _, key := range [][2]string{{"z", "w"}, {"g", "п"}, {"f5", "f5"}, {"3", "\""}} {
		for _, binding := range (Keymap{DefaultKeys()[7], DefaultKeys()[4*KeySets]}) { // a direction and a command
			keys := DefaultKeys()
			if err := keys.Bind(binding.Name, []string{keys.LookupPlaced(key[0], key[1]).KeyToBind(binding.Input.Action)}); err != nil {
				t.Fatal(err)
			}
			expect(t, binding.Name+" on "+key[1], meaning(keys.LookupPlaced(key[0], key[1])), binding.Input)
		}
	}
}

// meaning leaves out which key an input came from.
func meaning(in Input) Input {
	return Input{Action: in.Action, Direction: in.Direction, Player: in.Player}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestArrowKeysAndTheGamepadsCrossAreShownAsArrows(t *testing.T) {
	for way, arrow := range map[entities.Direction]string{entities.Up: "↑", entities.Left: "←", entities.Down: "↓", entities.Right: "→"} {
		key, button := DefaultKeys().Label(Steering(0, way)), ButtonFor(Steering(0, way))
		if Sign(key) != arrow || Sign(button) != arrow {
			t.Errorf("the key %q is shown as %q and the button %q as %q, want %s", key, Sign(key), button, Sign(button), arrow)
		}
	}
	if got := Sign(DefaultKeys().Label(Steering(1, entities.Up))); got != "W" {
		t.Errorf("the W key is shown as %q", got)
	}
}
