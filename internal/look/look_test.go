package look_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"snakegame/internal/look"
)

// Files hold both the IDs and the values.
func TestIDsAndValuesNeverChange(t *testing.T) {
	const stored = `diamond dotty sweetheart ziggy bandit bubbles baron dragon rival
		daisy koi firefly frost jewel ember sunrise bumble tiger shadow candy rainbow harlequin plume`
	for value, id := range strings.Fields(stored) {
		if got := look.Look(value).ID(); got != id {
			t.Errorf("look %d is %q, want %q", value, got, id)
		}
	}
}

func TestALookIsReadAsWrittenAndAnUnknownOneAsTheDefault(t *testing.T) {
	written, err := json.Marshal(look.Wearable())
	if err != nil {
		t.Fatal(err)
	}
	var read []look.Look
	if err := json.Unmarshal(written, &read); err != nil || !slices.Equal(read, look.Wearable()) {
		t.Errorf("%s was read as %v, %v", written, read, err)
	}
	for _, id := range []string{"unicorn", "rival", ""} {
		worn := look.Koi
		if _, known := look.Parse(id); known || worn.UnmarshalText([]byte(id)) != nil || worn != look.Starters()[0] {
			t.Errorf("%q was read as %s", id, worn.ID())
		}
	}
}
