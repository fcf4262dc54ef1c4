package room

import (
	"snakegame/internal/look"
	"snakegame/internal/match"
)

// dress gives a person a look, or lends them one if another's is like it. Nobody else's changes, so it is safe in a match.
func (r *Room) dress(p *person, wanted look.Look) {
	var others match.Roster
	for _, other := range r.people {
		if other != p {
			others = append(others, match.Seat{Look: other.worn})
		}
	}
	p.worn = others.LookFor(wanted)
}

// dressAfresh is for between matches. Of those who chose one look, the earliest to sit down has it, and the others are lent what is left.
func (r *Room) dressAfresh() {
	var worn match.Roster
	var borrowers []*person
	wear := func(p *person) {
		p.worn = worn.LookFor(p.Look)
		worn = append(worn, match.Seat{Look: p.worn})
	}
	for _, p := range r.people {
		if worn.LookFor(p.Look) == p.Look {
			wear(p)
		} else {
			borrowers = append(borrowers, p)
		}
	}
	for _, p := range borrowers {
		wear(p)
	}
}
