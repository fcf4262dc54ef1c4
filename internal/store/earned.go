package store

import "slices"

// earned is the file of the snakes that the player has earned, which are theirs for good:
//
//	{"format": 1, "snakes": ["daisy", "koi"]}
type earned struct {
	versioned
	Snakes []string `json:"snakes"` // those of a later version stay
}

// add returns the snakes that the file lacked.
func (file *earned) add(snakes ...string) (added []string) {
	for _, snake := range snakes {
		if !slices.Contains(file.Snakes, snake) {
			file.Snakes, added = append(file.Snakes, snake), append(added, snake)
		}
	}
	file.Format = jsonFormat
	return added
}
