package cells

import "snakegame/internal/text"

// Name makes a player's name fit in width. It gives up the later words before it cuts into the first.
func Name(name string, width int) string {
	return Shorten(text.ShortName(name, func(form string) bool { return Width(form) <= width }), width)
}
