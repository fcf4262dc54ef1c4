package profile

import (
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/store"
)

// Look returns the snake of one of the people. Until they choose, each has the one of their place.
func (p *Profile) Look(person int) look.Look {
	if chosen, ok := look.Parse(p.Remembered.Snakes[person]); ok {
		return chosen
	}
	return look.Look(person)
}

// Wear changes it.
func (p *Profile) Wear(person int, l look.Look) {
	p.Remember(func(r *store.Remembered) { r.Snakes[person] = l.ID() })
}

// Dress puts the people of a new match in their snakes. Where two are alike, the earlier keeps theirs.
func (p *Profile) Dress(spec match.Spec) match.Spec {
	places := spec.Players
	for seat := spec.People() - 1; seat >= 0; seat-- {
		if person := int(places[seat].Look); person < match.MaxPeople {
			spec.Players = spec.Players.Dress(seat, p.Look(person))
		}
	}
	return spec
}
