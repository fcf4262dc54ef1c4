package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestSegmentsAreJoinedAndOtherSectionsKept(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{9, 2, 7, 7}
	segments := []byte{dataSection, 14, 2, 0, i32Const, 5, end, 1, 'c', 0, i32Const, 1, end, 2, 'a', 'b'}
	joined := []byte{dataSection, 12, 1, 0, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}
	if got, want := shrink(slices.Concat(header, other, segments, other)), slices.Concat(header, other, joined, other); !bytes.Equal(got, want) {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}
