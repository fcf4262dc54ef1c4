package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestACallReturnsOnTheSpotWhateverItsDepth(t *testing.T) {
	const call = 0x10
	early := []byte{ifTrue, noResult, i32Const, 1, ret, end}
	function := slices.Concat([]byte{call, 7}, reloadStack, []byte{branchIf, 0x81, 1, call, 8}, reloadStack, []byte{branchIf, 2, branchIf, 1})
	want := slices.Concat([]byte{call, 7}, reloadStack, early, []byte{call, 8}, reloadStack, early, []byte{branchIf, 1})
	if got := withEarlyReturns(function); !bytes.Equal(got, want) {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestOnlyJumpsForwardsAreMadeDirect(t *testing.T) {
	// Of four blocks, two have ended and an "if" has begun, so the loop is at depth 3.
	start := slices.Concat(dispatch, []byte{4, 0, 0, 1, 2, 3, end, end, ifTrue, noResult})
	roundTheLoop := func(place byte) []byte { return []byte{i32Const, place, setLocal, 0, branch, 3} }
	for place, want := range [][]byte{roundTheLoop(0), roundTheLoop(1), roundTheLoop(2), {branch, 1}, {branch, 2}} {
		got, want := withDirectJumps(slices.Concat(start, roundTheLoop(byte(place)), []byte{end})), slices.Concat(start, want, []byte{end})
		if !bytes.Equal(got, want) {
			t.Errorf("to place %d:\ngot  % x\nwant % x", place, got, want)
		}
	}
	if assembly := roundTheLoop(3); !bytes.Equal(withDirectJumps(assembly), assembly) {
		t.Error("a function with no table was changed")
	}
}
