package minimap

import (
	"image"
	"slices"
	"testing"

	"snakegame/entities"
)

func TestAFrameGoesOnBeyondAWrappingEdge(t *testing.T) {
	overview := newChart(entities.NewBoard(100, 100, true), image.Rect(0, 0, 100, 100), 2)
	want := []image.Rectangle{image.Rect(-20, 80, 20, 120), image.Rect(180, 80, 220, 120)}
	if got := overview.copies(image.Rect(90, 40, 110, 60)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
