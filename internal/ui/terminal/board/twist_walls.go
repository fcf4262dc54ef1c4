package board

import (
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// A raised wall looks like any other, once its frame has gone.
var wallsTwist = twist{
	sample:      func(s *style.Style) cells.Line { return cells.Line{wallGlyph(s)} },
	changesCell: []game.EventKind{game.WallRaised},
}
