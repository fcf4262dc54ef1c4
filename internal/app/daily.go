package app

func (r *result) addDaily(p *page) {}
