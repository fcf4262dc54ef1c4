package window

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"snakegame/images"
	"snakegame/internal/play"
	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

// What a snake takes up in the status bar besides its name.
const portraitWidth, scoreWidth, nameGap, scoreGap = 43, 48, 8, 16

// drawStatusBar has the snakes' scores on the left, and the rest from the right.
func (g *Garden) drawStatusBar() {
	l, t, frame := &g.layout, &g.palette, g.frame
	g.canvas.Fill(l.bar, t.bar)
	y := middle(l.bar).Y
	small, large := style{points: 15, color: t.barText.Mix(t.bar, 0.2)}, style{points: 24, color: t.barText}

	right := g.drawBarButtons()
	right -= g.write(frame.Speed(), image.Pt(right, y), alignRight, small) + l.px(20)
	if frame.Note == "" {
		best := style{points: 20, color: t.gold}
		right -= g.write(text.Score(max(frame.Best, frame.Scene.Snakes[0].Score)), image.Pt(right, y), alignRight, best) + l.px(18)
		g.canvas.Put(g.sprite(spriteKey{sprite: images.Trophy, pixels: l.px(26), tint: t.sprites}), image.Pt(right, y))
		right -= l.px(32)
	}

	left := l.px(edgeWidth)
	about := g.aboutText()
	aboutWidth := min(g.text(about, small).Bounds.Dx(), (right-left)/2)
	name := small
	name.maxWidth = g.longestName(right-aboutWidth-left-len(frame.Names)*l.px(portraitWidth+nameGap+scoreWidth+scoreGap), small)
	for i, snake := range frame.Scene.Snakes {
		portrait := face{marking: g.markingOf(i), pixels: l.px(25), angle: headAngles / 4, dead: snake.Outcome.Fatal()}
		g.canvas.Put(g.disc(l.px(20), t.lawn), image.Pt(left+l.px(15), y))
		g.canvas.Put(g.head(portrait), image.Pt(left+l.px(15), y))
		left += l.px(portraitWidth)
		left += g.write(frame.Names[i], image.Pt(left, y), alignLeft, name) + l.px(nameGap)
		// A score has room to grow, so that what follows it does not jump about.
		left += max(g.write(text.Score(snake.Score), image.Pt(left, y), alignLeft, large), l.px(scoreWidth)) + l.px(scoreGap)
	}
	if small.maxWidth = right - left; small.maxWidth > l.px(30) {
		g.write(about, image.Pt(right, y), alignRight, small)
	}
}

// longestName returns the width to which names must be cut to share some room.
// What a short name leaves over goes to the longer ones.
func (g *Garden) longestName(room int, s style) int {
	var widths []int
	for _, name := range g.frame.Names {
		widths = append(widths, g.text(name, s).Bounds.Dx())
	}
	slices.Sort(widths)
	for len(widths) > 1 && widths[0] <= room/len(widths) {
		room, widths = room-widths[0], widths[1:]
	}
	return max(room/len(widths), g.layout.px(30))
}

func (g *Garden) aboutText() string {
	frame := g.frame
	var parts []string
	for _, part := range [...]string{frame.Note, frame.Title} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	if rules := frame.Scene.Rules; rules.MaxSize > 0 || frame.Note != "" || rules.Grow < 0 {
		parts = append(parts, fmt.Sprintf("size %s/%d", frame.Sizes(), frame.Scene.Goal))
	}
	return strings.Join(parts, " · ")
}

// drawBarButtons draws the pause and sound buttons, and returns where the room left of them ends.
func (g *Garden) drawBarButtons() int {
	name, icon := "sound", soundIcon
	if g.Muted {
		name, icon = "muted", mutedIcon
	}
	right := g.barButton(g.layout.bar.Max.X-g.layout.px(10), "pause", pauseIcon, play.Pause)
	return g.barButton(right, name, icon, play.Mute) - g.layout.px(10)
}

func (g *Garden) barButton(right int, name string, icon canvas.Shape, action play.Action) (left int) {
	l, color := &g.layout, g.palette.barText.Mix(g.palette.bar, 0.2)
	area := image.Rect(right-l.px(42), 0, right, l.bar.Max.Y)
	g.canvas.Put(g.shape(shapeKey{name: name, size: l.px(15)}, 1, func(s *canvas.Sketch) { s.Fill(icon, color) }), middle(area))
	g.pointers.targets = append(g.pointers.targets, target{area, action})
	return area.Min.X
}
