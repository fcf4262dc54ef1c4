package app

import "snakegame/internal/view/theme"

// FollowSystem takes what the system asks of motion and contrast as the defaults. Whatever the player has chosen stays.
func (a *App) FollowSystem(lessMotion, moreContrast bool) {
	p := a.profile
	if p.Configured.ReducedMotion, p.Configured.Theme = lessMotion, theme.Garden; moreContrast {
		p.Configured.Theme = theme.Contrast
	}
	if p.Remembered.ReducedMotion == nil {
		p.Preferences.ReducedMotion = p.Configured.ReducedMotion
	}
	if p.Remembered.Theme == "" {
		p.Preferences.Theme = p.Configured.Theme
	}
}
