package tour

import (
	"testing"

	"snakegame/internal/view"
)

func TestTheTourMeetsEveryKindOfItem(t *testing.T) {
	kinds := map[view.Kind]bool{}
	Walk(t, Options{Windowed: true}, func(_ string, v *view.View) {
		for _, item := range Items(v) {
			kinds[item.Kind] = true
		}
	})
	for kind := range view.Feature + 1 {
		if !kinds[kind] {
			t.Errorf("it met no item of kind %d", kind)
		}
	}
}
