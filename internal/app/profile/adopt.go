package profile

import "snakegame/internal/store"

// Adopt takes up what a restore has stored. Only what it has added takes effect, so the options of this sitting otherwise hold.
func (p *Profile) Adopt(added, remembered store.Remembered, answers store.Answers) {
	p.Preferences, p.Remembered = Recall(p.Preferences, added), remembered
	if answers == p.Answers {
		return
	}
	names := p.Setup.Names
	answers.Apply(&p.Setup)
	for i, name := range answers.Names() {
		if *name == *p.Answers.Names()[i] {
			p.Setup.Names[i] = names[i]
		}
	}
	p.Answers = answers
}
