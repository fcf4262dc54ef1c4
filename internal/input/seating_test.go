package input

import (
	"testing"

	"snakegame/entities"
)

func TestEveryoneHasKeysAndAGamepadOfTheirOwn(t *testing.T) {
	for chosen, want := range map[string]string{
		"":                     "keys-1 pad-1 keys-2 pad-2 keys-3 pad-3",
		"pad-2 keys-1 pad-1":   "keys-2 pad-2 keys-1 pad-3 keys-3 pad-1",
		"keys-4":               "keys-4 pad-1 keys-1 pad-2 keys-2 pad-3",
		"keys-2 keys-2 keys-1": "keys-2 pad-1 keys-1 pad-2 keys-3 pad-3",
		"keys-5 pad-0 mouse":   "keys-1 pad-1 keys-2 pad-2 keys-3 pad-3",
	} {
		seating := ParseSeating(chosen)
		var got Seating
		for person := range 3 {
			for _, gamepad := range []bool{false, true} {
				c := seating.Of(person, gamepad)
				if got = append(got, c); seating.Person(c, 3) != person {
					t.Errorf("%q: %v steers for %d, want %d", chosen, c, seating.Person(c, 3), person)
				}
			}
		}
		if got.String() != want {
			t.Errorf("%q: got %v, want %s", chosen, got, want)
		}
	}
}

func TestPartyKeysKeepTheirEverydayJobsUntilAParty(t *testing.T) {
	keys := DefaultKeys()
	check := func(in Input, player int, d entities.Direction) {
		t.Helper()
		if in.Action != Steer || in.Player != player || in.Direction != d {
			t.Errorf("%s is %+v, want player %d going %v", in.Key, in, player, d)
		}
	}
	check(keys.Lookup("k"), 0, entities.Up)
	check(keys.AtParty(keys.Lookup("k")), 2, entities.Down)
	check(keys.AtParty(keys.Lookup("t")), 3, entities.Up)
	check(keys.AtParty(keys.LookupKeypad("4")), 3, entities.Left)
	check(keys.AtParty(keys.Lookup("w")), 1, entities.Up)

	if err := keys.Bind("up2", []string{"i"}); err != nil {
		t.Fatal(err)
	}
	check(keys.AtParty(keys.Lookup("i")), 1, entities.Up)
}
