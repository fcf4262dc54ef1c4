package pathfind

import "snakegame/entities"

// ways is a set of directions.
type ways uint8

const allWays ways = 0b1111

func way(d entities.Direction) ways { return 1 << d >> 1 }

// exits returns the order in which to try some ways from a cell: never back or
// into a wall, and straight on last. It is packed a direction a byte, the first lowest.
func (c *cell) exits(tried ways) uint32 { return orders[c.by][tried&^c.shut] }

// orders holds every answer of exits, by the way a cell was entered and the set of ways.
var orders = func() (table [entities.Left + 1][allWays + 1]uint32) {
	for entered := range entities.Left + 1 {
		for set := range allWays + 1 {
			var order uint32
			if set&way(entered) != 0 {
				order = uint32(entered)
			}
			for _, d := range entities.Directions() {
				if set&way(d) != 0 && d != entered && d != entered.Opposite() {
					order = order<<8 | uint32(d)
				}
			}
			table[entered][set] = order
		}
	}
	return table
}()
