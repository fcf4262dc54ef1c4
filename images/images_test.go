package images

import (
	"bytes"
	"encoding/xml"
	"regexp"
	"slices"
	"testing"
)

// SDL_image skips any other element without a word.
var supportedElements = []string{
	"svg", "defs", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
	"linearGradient", "radialGradient", "stop",
}

type element struct {
	XMLName  xml.Name
	Children []element `xml:",any"`
}

func (e element) unsupported() []string {
	var names []string
	if !slices.Contains(supportedElements, e.XMLName.Local) {
		names = append(names, e.XMLName.Local)
	}
	for _, child := range e.Children {
		names = append(names, child.unsupported()...)
	}
	return names
}

func everySprite() []Sprite {
	sprites := []Sprite{Bonus, Peacock, Icon, Trophy}
	for _, name := range slices.Concat(foods, hedges) {
		sprites = append(sprites, Sprite(name))
	}
	return sprites
}

func TestEverySpriteIsWellFormedAndUsesOnlySupportedElements(t *testing.T) {
	for _, sprite := range everySprite() {
		var root element
		if err := xml.Unmarshal(sprite.SVG(32), &root); err != nil {
			t.Errorf("%s: %v", sprite, err)
		} else if names := root.unsupported(); len(names) > 0 {
			t.Errorf("%s uses %v, which SDL_image does not draw", sprite, names)
		}
	}
}

func TestEverySpriteIsSquareAndOfTheSizeAskedFor(t *testing.T) {
	root := regexp.MustCompile(`^<svg width="48" height="48" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 (\d+) (\d+)">`)
	for _, sprite := range everySprite() {
		svg := sprite.SVG(48)
		if sides := root.FindSubmatch(svg); sides == nil || !bytes.Equal(sides[1], sides[2]) {
			t.Errorf("%s starts %.100q, want a square matching %s", sprite, svg, root)
		}
	}
}

func TestEveryGradientUsedIsDefined(t *testing.T) {
	reference := regexp.MustCompile(`url\(#([^)]*)\)`)
	for _, sprite := range everySprite() {
		svg := sprite.SVG(32)
		for _, match := range reference.FindAllSubmatch(svg, -1) {
			if id := string(match[1]); !bytes.Contains(svg, []byte(`id="`+id+`"`)) {
				t.Errorf("%s has no gradient %q", sprite, id)
			}
		}
	}
}

func TestThereAreAtLeastTwelveDifferentFoods(t *testing.T) {
	different := map[string]bool{}
	for n := range 100 {
		different[string(Food(n).SVG(32))] = true
	}
	if len(different) < 12 {
		t.Errorf("%d different foods, want at least 12", len(different))
	}
}

func TestKindsWrapRound(t *testing.T) {
	if got, want := Food(len(foods)+1), Food(1); got != want {
		t.Errorf("second food of the second round is %s, want %s", got, want)
	}
	if got, want := Hedge(len(hedges)+1), Hedge(1); got != want {
		t.Errorf("second hedge of the second round is %s, want %s", got, want)
	}
}

func TestAnUnknownSpriteHasNoDrawing(t *testing.T) {
	for _, sprite := range []Sprite{"", "food", "dragon.svg"} {
		if svg := sprite.SVG(32); svg != nil {
			t.Errorf("Sprite(%q).SVG = %.40q, want nil", sprite, svg)
		}
	}
}
