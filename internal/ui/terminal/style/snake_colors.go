package style

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view/theme"
)

// scales are the colours of one cell of a snake.
type scales struct{ fill, marks tcell.Color }

type snakeColors struct {
	head scales
	body []scales // which its segments take in turn
}

// banded returns a snake whose body changes shade with every second segment.
func banded(head tcell.Color, shades [2]tcell.Color, marks tcell.Color) snakeColors {
	first, second := scales{shades[0], marks}, scales{shades[1], marks}
	return snakeColors{scales{head, marks}, []scales{first, first, second, second}}
}

// HeadColor returns the theme's own colour for a head.
func (p *Palette) HeadColor(l look.Look) tcell.Color { return p.snakes[l].head.fill }

// BodyColor returns the theme's own colour for a body.
func (p *Palette) BodyColor(l look.Look) tcell.Color { return p.snakes[l].body[0].fill }

// colorSnakes gives colours to the looks that the palette has none for, once the floor is known.
func (p *Palette) colorSnakes(name theme.Name, rich bool) {
	for l := range look.Count {
		switch {
		case p.snakes[l].body != nil:
		case name == theme.Phone:
			p.snakes[l] = p.snakes[l%2]
		case rich:
			p.snakes[l] = p.richSnake(name.Skin(l), ownFills[l])
		default:
			p.snakes[l] = p.basicSnake(l)
		}
	}
}

// ownFills are the colours of the segments of those looks for which two shades of their own would not do.
var ownFills = map[look.Look][]tcell.Color{
	look.Koi:       {rgb(0xfffaf2), rgb(0xfffaf2), rgb(0xf86a30)},
	look.Bandit:    {rgb(0xff4038)},
	look.Firefly:   {rgb(0x5c9c5c), rgb(0x80a848)},
	look.Frost:     {rgb(0xa8e2fc), rgb(0x84ccf8)},
	look.Jewel:     {rgb(0xf03040), rgb(0xd01c60)},
	look.Ember:     {rgb(0xd8361c), rgb(0xf0601c), rgb(0xff9420), rgb(0xf0601c)},
	look.Sunrise:   {rgb(0xff6f61), rgb(0xff8a5c), rgb(0xffa850), rgb(0xff8a5c)},
	look.Candy:     {rgb(0xfff0f4), rgb(0xff6088)},
	look.Rainbow:   {rgb(0x48c85a), rgb(0xffe23c), rgb(0xff9420), rgb(0xf5383c), rgb(0xe070d0), rgb(0x38b8f8)},
	look.Harlequin: {rgb(0xe02c3c), rgb(0xffd23e), rgb(0x14b8b0)},
}

func (p *Palette) richSnake(skin theme.Skin, fills []tcell.Color) snakeColors {
	pale, body, head := cells.Pale(p.Floor[1]), rgb(int32(skin.Body)), rgb(int32(skin.Head))
	onFloor := func(fill tcell.Color) scales {
		if pale {
			fill = cells.Mix(fill, cells.Deepened(fill), 50)
		}
		fill = cells.StandingOut(fill, p.Floor[1], 4) // a shape's 3 would not do for those to whom red is dark
		for _, marks := range []tcell.Color{rgb(int32(skin.Marks)), cells.Darker(fill, 68)} {
			if cells.Contrast(marks, fill) >= 2.2 { // a pattern need not be read as words must
				return scales{fill, marks}
			}
		}
		return scales{fill, cells.Lighter(fill, 85)}
	}
	if fills == nil {
		fills = []tcell.Color{body, body, cells.Darker(body, 12), cells.Darker(body, 12)}
	}
	switch {
	case head != body:
	case pale:
		head = cells.Darker(head, 50)
	default:
		head = cells.Lighter(head, 45)
	}
	colors := snakeColors{head: onFloor(head)}
	for _, fill := range fills {
		colors.body = append(colors.body, onFloor(fill))
	}
	return colors
}

// basicSnake pairs colours, as the terminal has too few of its own to go round. Magenta is left to the rival.
func (p *Palette) basicSnake(l look.Look) snakeColors {
	const black, red, green, yellow, blue, cyan, white = cells.Black, cells.Red, cells.Green, cells.Yellow, cells.Blue, cells.Cyan, cells.White
	spare := cyan
	if p.HeadColor(look.Diamond) != green {
		spare = green
	}
	body := [look.Count][]scales{
		look.Sweetheart: {{white, cells.Magenta}},
		look.Ziggy:      {{yellow, blue}},
		look.Bandit:     {{red, white}},
		look.Bubbles:    {{white, black}},
		look.Baron:      {{red, black}},
		look.Dragon:     {{spare, black}},
		look.Daisy:      {{green, white}},
		look.Koi:        {{white, red}},
		look.Firefly:    {{green, blue}, {yellow, blue}},
		look.Frost:      {{cyan, white}},
		look.Jewel:      {{red, cyan}},
		look.Ember:      {{red, yellow}},
		look.Sunrise:    {{yellow, red}, {red, yellow}},
		look.Bumble:     {{yellow, black}, {white, black}},
		look.Tiger:      {{yellow, black}, {yellow, red}},
		look.Shadow:     {{white, blue}},
		look.Candy:      {{white, red}, {red, white}},
		look.Rainbow:    {{green, black}, {yellow, black}, {red, black}, {blue, white}, {cyan, black}},
		look.Harlequin:  {{red, white}, {yellow, black}, {cyan, black}},
		look.Plume:      {{cyan, blue}, {green, blue}},
	}[l]
	return snakeColors{body[0], body}
}
