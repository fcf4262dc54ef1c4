package released

import (
	"encoding/json"
	"reflect"
	"testing"
)

// holds checks that a JSON object has every value that the release gave. It may have gained keys.
func holds(t *testing.T, what, got, released string) {
	t.Helper()
	var now, then map[string]any
	if json.Unmarshal([]byte(got), &now) != nil || json.Unmarshal([]byte(released), &then) != nil {
		t.Fatalf("%s: %q and %q are not both objects", what, got, released)
	}
	for key, want := range then {
		if value, ok := now[key]; !ok || !reflect.DeepEqual(value, want) {
			t.Errorf("%s: %s is %v, and was %v", what, key, value, want)
		}
	}
}

func TestEveryReplaySaveBestAndGhostPlaysToItsResult(t *testing.T) {
	useFixtures(t)
	for _, row := range rows(t, "results.tsv", 105) {
		holds(t, row[0], run(t, "replay", "--verify", row[0]), row[1])
	}
}
