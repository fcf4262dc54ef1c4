package level

import "snakegame/internal/locale"

// Scenery is the ground, walls and music of one garden.
type Scenery string

// The sceneries, in the order of the campaign.
const (
	Lawn    Scenery = "lawn"    // grass and hedges
	Water   Scenery = "water"   // shallows and stones
	Orchard Scenery = "orchard" // fruit trees at night
	Snow    Scenery = "snow"
	Palace  Scenery = "palace" // the peacock's own
)

// Sceneries returns them all.
func Sceneries() []Scenery { return []Scenery{Lawn, Water, Orchard, Snow, Palace} }

// title returns the name of the campaign's garden that has this scenery.
func (s Scenery) title() locale.Message {
	return map[Scenery]locale.Message{
		Lawn: "The Lawn", Water: "The Water Garden", Orchard: "The Orchard at Night", Snow: "The Winter Garden", Palace: "The Peacock's Palace",
	}[s]
}
