package game

import (
	"reflect"
	"slices"
	"testing"

	"snakegame/entities"
)

// withEverything returns a game in which no part of a world is absent.
func withEverything(t *testing.T) *World {
	w := stage(t, ">>A.*. ..$.+. PP.... PP...#", nil)
	w.Landing = &entities.Peacock{Side: 2}
	return w
}

// eachValue visits every number, truth value and string within v, but for those under some names of fields.
func eachValue(v reflect.Value, path string, leftOut []string, visit func(path string, v reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		eachValue(v.Elem(), path, leftOut, visit)
	case reflect.Struct:
		for i := range v.NumField() {
			if name := v.Type().Field(i).Name; !slices.Contains(leftOut, name) {
				eachValue(v.Field(i), path+"."+name, leftOut, visit)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Len() == 0 {
			visit(path, v)
		}
		for i := range v.Len() {
			eachValue(v.Index(i), path, leftOut, visit)
		}
	default:
		visit(path, reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()) // which can be set, though it is private
	}
}

func TestTheDigestCoversEveryField(t *testing.T) {
	leftOut := []string{
		"Rules", "floor", "deadEnds", // given, or follow from the board
		"ringed",                                       // read only as the first foods are served
		"lastTurn", "moves", "peacockWishes", "events", // scratch space
		"forecast", "stalled", // a forecast is never stored or compared
		"Board", "Snake", // in the next test
	}
	w := withEverything(t)
	eachValue(reflect.ValueOf(w), "World", leftOut, func(path string, v reflect.Value) {
		before := w.Digest()
		switch {
		case v.CanInt():
			v.SetInt(v.Int() + 1)
		case v.CanUint():
			v.SetUint(v.Uint() + 1)
		case v.CanFloat():
			v.SetFloat(v.Float() + 1)
		case v.Kind() == reflect.Bool:
			v.SetBool(!v.Bool())
		case v.Kind() == reflect.String:
			v.SetString(v.String() + "x")
		}
		if w.Digest() == before {
			t.Errorf("the digest does not cover %s, or this test gives it no value", path)
		}
	})
}

func TestTheDigestCoversWallsAndBodies(t *testing.T) {
	seen := map[uint64]string{}
	for _, picture := range []string{">>A. .... .... ....", ">>A. .... .... ...#", ">>A. .... .... ..#.", ".>A. .^.. .... ....", "A<<. .... .... ...."} {
		w := stage(t, picture, func(r *Rules) { r.NoFood, r.MaxSize = true, 9 })
		w.foodChance, w.mealsToBonus = stream{}, 0
		if other, same := seen[w.Digest()]; same {
			t.Errorf("%q and %q have one digest", picture, other)
		}
		seen[w.Digest()] = picture
	}
}

// Stored replays hold digests.
func TestTheDigestNeverChanges(t *testing.T) {
	if got, want := withEverything(t).Digest(), uint64(0xcb791ffca3c5ee17); got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}
