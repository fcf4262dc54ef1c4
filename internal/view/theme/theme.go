// Package theme names the themes and colours that a player can choose. Each
// front end decides how to show them.
package theme

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"snakegame/internal/text"
)

// Name stands for a set of colours.
type Name string

// The themes.
const (
	Garden   Name = "garden"
	Night    Name = "night"
	Contrast Name = "high-contrast"
	Phone    Name = "phone"
)

// Names returns every theme, the default first.
func Names() []Name { return []Name{Garden, Night, Contrast, Phone} }

// Part is something on the board that can be given colours.
type Part string

// The parts. Head and Body are the first player's.
const (
	Wall Part = "wall"
	Head Part = "head"
	Body Part = "body"
	Food Part = "food"
)

// Parts returns every part.
func Parts() []Part { return []Part{Wall, Head, Body, Food} }

// Color is a colour that the player chose. The zero value leaves the theme's.
type Color struct {
	Name string // in lower case: a CSS colour name, or #rrggbb
	RGB  color.RGBA
}

// Chosen reports whether the player chose this colour.
func (c Color) Chosen() bool { return c.Name != "" }

// Paint is the colours chosen for one part.
type Paint struct{ Fore, Back Color }

// Colors holds the player's choices.
type Colors map[Part]Paint

// Set takes one choice, such as "head=yellow", "food=white/red" or "wall=/navy":
// a part, its foreground, and after a slash its background.
func (c Colors) Set(choice string) error {
	name, value, found := strings.Cut(strings.ToLower(choice), "=")
	fore, back, _ := strings.Cut(value, "/")
	if !found || strings.TrimSpace(fore+back) == "" {
		return fmt.Errorf("write PART=COLOUR or PART=COLOUR/BACKGROUND, such as head=yellow, not %.40q", choice)
	}
	part := Part(strings.TrimSuffix(strings.TrimSpace(name), "s"))
	if !slices.Contains(Parts(), part) {
		return fmt.Errorf("the parts that take a colour are wall, head, body and food, not %.40q", name)
	}
	paint := c[part]
	if err := paint.Fore.set(fore); err != nil {
		return err
	}
	if err := paint.Back.set(back); err != nil {
		return err
	}
	c[part] = paint
	return nil
}

func (c *Color) set(name string) error {
	name = strings.NewReplacer(" ", "", "-", "", "_", "").Replace(name)
	if name == "" {
		return nil
	}
	rgb, known := colornames.Map[name]
	if digits, isHex := strings.CutPrefix(name, "#"); isHex {
		if levels, err := hex.DecodeString(digits); err == nil && len(levels) == 3 {
			rgb, known = color.RGBA{R: levels[0], G: levels[1], B: levels[2], A: 0xff}, true
		}
	}
	if !known && name[0] == '#' {
		return fmt.Errorf("%.40q is not a colour: write #rrggbb, with six hex digits", name)
	}
	if !known {
		return fmt.Errorf("no colour is called %.40q%s Any CSS colour name or #rrggbb will do",
			name, text.DidYouMean(name, colornames.Names))
	}
	*c = Color{name, rgb}
	return nil
}
