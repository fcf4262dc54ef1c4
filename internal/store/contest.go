package store

import "fmt"

// contests is the file of results against each rival:
//
//	{"format": 1, "rivals": {"easy": {"wins": 3, "losses": 1}}}
type contests struct {
	versioned
	Rivals map[string]ContestRecord `json:"rivals"`
}

// ContestRecord is how a person has done against one rival.
type ContestRecord struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Contests returns the records against the rivals that have been raced, by their levels.
func (s Store) Contests() (map[string]ContestRecord, error) {
	file, err := readJSON[contests](s, s.Places.Contests)
	return file.Rivals, err
}

// keepContest counts only a contest that was played to its end.
func (s Store) keepContest(g *Game, r *Receipt) {
	if !g.IsContest() || !g.World.Over() {
		return
	}
	var record ContestRecord
	err := updateJSON(s, s.Places.Contests, func(file *contests) {
		if record = file.Rivals[g.Rival]; reachedGoal(g.World) {
			record.Wins++
		} else {
			record.Losses++
		}
		if file.Rivals == nil {
			file.Rivals = map[string]ContestRecord{}
		}
		file.Format, file.Rivals[g.Rival] = jsonFormat, record
	})
	if err != nil {
		r.Failures = append(r.Failures, fmt.Errorf("this contest is not counted: %w", err))
		return
	}
	r.Contest = &record
}
