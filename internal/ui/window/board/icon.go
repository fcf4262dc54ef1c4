package board

import (
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

var powerIcons = map[game.Power]func(paint.Figure){game.Shield: shieldIcon, game.Bell: bellIcon, game.Honey: honeyIcon, game.Shears: shearsIcon}

// Icons returns the icons of the twists and the power-ups. Each lies in a square that reaches 1 from the origin.
func Icons() map[view.Picture]func(paint.Figure) {
	all := map[view.Picture]func(paint.Figure){}
	for _, art := range twistArt {
		all[view.TwistPicture(art.rule)] = art.icon
	}
	for power, icon := range powerIcons {
		all[view.PowerPicture(power)] = icon
	}
	return all
}

// powerIcon returns one in a square of so many pixels.
func powerIcon(dc *paint.Context, power game.Power, side int) *canvas.Image {
	return dc.Drawing(paint.Key{Name: string(view.PowerPicture(power)), Size: side / 2}, 1, powerIcons[power])
}

// flyingIcon returns a power's icon as a spark's picture.
func flyingIcon(dc *paint.Context, power game.Power) func(cell int) *canvas.Image {
	return func(cell int) *canvas.Image { return powerIcon(dc, power, cell*3/2) }
}
