package released

import "testing"

const daysKept = 400

func TestADatesChallengeIsTheSameGame(t *testing.T) {
	for _, row := range rows(t, fixtures+"/dailies.tsv", daysKept) {
		spec, options := dailyMatch(t, row[0])
		expect(t, row[0]+", its options", options, row[1])
		expect(t, row[0]+", played", play(start(t, spec), nil), row[2])
	}
}

func TestAChallengesOptionsGiveItsGame(t *testing.T) {
	useFixtures(t)
	for _, row := range rows(t, "dailies.tsv", daysKept)[:14] {
		expect(t, row[1], play(start(t, askedMatch(t, row[1])), nil), row[2])
	}
}
