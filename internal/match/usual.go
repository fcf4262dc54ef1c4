package match

import "snakegame/internal/match/preset"

// UsualParty returns the party that the setup asks for, or the last one, or an arena.
func (s Setup) UsualParty(last *PartyChoices) PartyChoices {
	if s.NeedsLobby() {
		return s.PartyChoices()
	}
	if last != nil && s.WithParty(*last, nil).Validate() == nil {
		return *last
	}
	return NewSetup().WithPreset(preset.Parties()[0].Name).PartyChoices()
}
