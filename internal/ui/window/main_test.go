package window_test

import (
	"testing"

	"snakegame/internal/dev/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }
