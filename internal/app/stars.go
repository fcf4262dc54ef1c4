package app

import "snakegame/internal/app/view"

func (r *result) addStars(p *page) {}

func (r *round) showStars(status *view.Status) {}
