package hud_test

import (
	"testing"

	"snakegame/internal/dev/viewtest"
)

func TestMain(m *testing.M) { viewtest.Main(m) }
