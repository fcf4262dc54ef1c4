package store

// contests is the file of results against each rival:
//
//	{"format": 1, "rivals": {"easy": {"wins": 3, "losses": 1}}}
type contests struct {
	versioned
	Rivals map[string]ContestRecord `json:"rivals"`
	Marks  []string                 `json:"storing,omitempty"`
}

// ContestRecord is how a person has done against one rival.
type ContestRecord struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

// Contests returns the records against the rivals that have been raced, by their levels.
func (s Store) Contests() (map[string]ContestRecord, error) {
	file, err := readJSON[contests](s, s.Places.Contests, jsonBytes)
	return file.Rivals, err
}

type contestTry struct {
	Rival string `json:"rival"`
	Won   bool   `json:"won"`
}

// contestTry is nil unless the game is a contest that was played to its end.
func (g *Game) contestTry() *contestTry {
	if !g.IsContest() || !g.World.Over() {
		return nil
	}
	return &contestTry{g.Rival, reachedGoal(g.World)}
}

func (f *finishing) keepContest() {
	try := f.game.Contest
	if try == nil {
		return
	}
	f.keep(f.Places.Contests, contestNotCounted, func(path string) error {
		var record ContestRecord
		err := updateJSON(f.own(), path, func(file *contests) error {
			err := f.once(&file.Marks, func() { file.add(*try) })
			record = file.Rivals[try.Rival]
			return err
		})
		if err == nil {
			f.receipt.Contest = &record
		}
		return err
	})
}

func (file *contests) add(try contestTry) {
	record := file.Rivals[try.Rival]
	if try.Won {
		record.Wins++
	} else {
		record.Losses++
	}
	if file.Rivals == nil {
		file.Rivals = map[string]ContestRecord{}
	}
	file.Format, file.Rivals[try.Rival] = jsonFormat, record
}
