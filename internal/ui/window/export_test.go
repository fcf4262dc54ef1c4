package window

// EmptyCaches makes the next Draw draw every image afresh.
func (p *Painter) EmptyCaches() { p.subject = cacheSubject{} }
