package store

import (
	"errors"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/match/level"
	"snakegame/internal/match/reward"
	"snakegame/internal/store/scores"
)

const (
	scoreNotSaved     locale.Message = "The score is not saved: {cause}."
	dailyNotCounted   locale.Message = "This daily challenge is not counted: {cause}."
	contestNotCounted locale.Message = "This race is not counted: {cause}."
	replayNotSaved    locale.Message = "The replay is not saved: {cause}."

	scoreNotCopied     locale.Message = "The score is missing from this folder's score file: {cause}."
	levelNotRemembered locale.Message = "The result on this level is not remembered: {cause}."
	snakeNotKept       locale.Message = "The snake that you earned is not remembered: {cause}."
	bestNotRecorded    locale.Message = "The personal best is not recorded: {cause}."
	ghostNotKept       locale.Message = "This run is not kept as your ghost: {cause}."
	lastNotRecorded    locale.Message = "The last game is not recorded: {cause}."
	roundNotRecorded   locale.Message = "The round is not recorded: {cause}."
	sequelNotSaved     locale.Message = "The next round is not saved: {cause}."
	dayNotCounted      locale.Message = "This day is not in your streak yet: {cause}."
	notClosed          locale.Message = "The game is not marked as finished: {cause}."
	earlierNotStored   locale.Message = "An earlier game is not fully stored: {cause}."
)

// failures are the problems that make a program exit with an error.
var failures = []locale.Message{scoreNotSaved, dailyNotCounted, contestNotCounted, replayNotSaved}

// Receipt says what came of keeping a game. Its texts are whole sentences, in the player's language.
type Receipt struct {
	Standings []Standing    // of the players whose scores were stored
	Table     *scores.Table // the best games as they then stood, or nil if no score was stored
	Unscored  string        // why the game's score was not stored, if that is news
	NextLevel *level.Level  // what the game won the way to
	Bettered  bool          // its replay took the place of a worse one
	Level     LevelNews
	Daily     DailyNews
	Contest   *ContestRecord  // against this game's rival, if it was a contest
	Earned    []reward.Reward // the snakes that are new

	Notes    []string // where replays went
	Failures []error  // why a score, a count or the replay that was asked for is not stored
	Warnings []string // why anything else is not
	Outlook  string   // what will become of all that
}

// Problems returns all that is not stored, the gravest first.
func (r Receipt) Problems() (sentences []string) {
	for _, failure := range r.Failures {
		sentences = append(sentences, failure.Error())
	}
	return append(sentences, r.Warnings...)
}

// fail notes a problem, unless its cause is nil or it has been noted.
func (r *Receipt) fail(problem locale.Message, cause error) {
	if cause == nil {
		return
	}
	switch sentence := locale.T(problem, locale.Cause(cause)); {
	case slices.Contains(r.Problems(), sentence):
	case slices.Contains(failures, problem):
		r.Failures = append(r.Failures, errors.New(sentence))
	default:
		r.Warnings = append(r.Warnings, sentence)
	}
}

func (r *Receipt) note(message locale.Message, values ...locale.Value) {
	r.Notes = append(r.Notes, locale.T(message, values...))
}
