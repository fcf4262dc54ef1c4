package released

import (
	"fmt"
	"testing"
)

func TestALinkMeansTheSameGame(t *testing.T) {
	useFixtures(t)
	for _, row := range rows(t, "links.tsv", 38) {
		link := row[0]
		spec, score := linkedMatch(t, link)
		expect(t, link+", its score", fmt.Sprint(score), row[1])
		expect(t, link+", its match", spelt(spec), row[2])
		expect(t, link+", played", play(start(t, spec), nil), row[3])
		expect(t, link+", its table", rankedWith(t, playersStore(), spec), row[4])
		expect(t, link+", its ghost", fmt.Sprint(ghostTicks(spec)), row[5])
	}
}
