package app

// Working reports whether a job is under way, whose outcome a later Update will bring.
func (a *App) Working() bool { return a.jobs.Len() > 0 }
