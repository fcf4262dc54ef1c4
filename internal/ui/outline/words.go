package outline

import (
	"slices"
	"sort"
	"strconv"

	"snakegame/internal/locale"
	"snakegame/internal/view"
)

// addWords adds all that stands above a page's controls.
func (o *Outline) addWords(v *view.View) {
	p, scores := v.Page, v.Page.Scores
	if scores == nil && v.Status != nil && v.Board.Phase == view.Paused {
		scores = v.Status.Scores
	}
	if p.Title != "" {
		o.add(Element{ID: o.id(Words, "title"), Role: Heading, Level: 1, Text: p.Title})
	}
	if p.Podium {
		scores = slices.Clone(scores)
		sort.SliceStable(scores, func(i, j int) bool { return scores[i].Rank < scores[j].Rank })
	}
	for i, score := range scores {
		o.addText(Words, "score"+strconv.Itoa(i), scoreLine(score, p.Podium))
	}
	o.addText(Words, "stars", rating(p.Stars))
	o.addText(Words, "badge", p.Badge)
	for i, figure := range p.Figures {
		o.addText(Words, "figure"+strconv.Itoa(i), locale.List(figure.Label, figure.Value))
	}
	if p.Invite != nil {
		o.addText(Words, "code", locale.T("Room code: {code}", locale.Text("code", p.Invite.Code)))
		o.addText(Words, "link", locale.T("Link to the room: {link}", locale.Text("link", p.Invite.Link)))
	}
	for i, line := range p.Lines {
		o.addText(Words, "line"+strconv.Itoa(i), line)
	}
	for i, help := range p.Keys {
		o.addText(Words, "keys"+strconv.Itoa(i), locale.List(append(slices.Clip(help.Keys), help.Label)...))
	}
}

func scoreLine(s view.Score, ranked bool) string {
	var rank, rounds string
	if ranked {
		rank = place(s.Rank)
	}
	if s.CountsRounds() {
		rounds = locale.T("Rounds won: {won} of {rounds}", locale.Int("won", s.Rounds.Won), locale.Int("rounds", s.Rounds.Of))
	}
	return locale.List(rank, s.Name, s.Points, s.Note, rounds)
}

func place(rank int) string {
	if rank == 0 {
		return ""
	}
	return locale.T("Rank {rank}", locale.Int("rank", rank))
}

func rating(s view.Stars) string {
	if s.Of == 0 {
		return ""
	}
	return stars(locale.T("{won} of {stars}", locale.Int("won", s.Won), locale.Int("stars", s.Of)))
}

func stars(tally string) string { return locale.T("Stars: {tally}", locale.Text("tally", tally)) }
