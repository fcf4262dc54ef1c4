package cli

import (
	"strings"
	"testing"

	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

func TestAGameThatCannotBeWonIsRefusedWithTheCause(t *testing.T) {
	m := newMachine(t)
	for args, cause := range map[string]string{
		"--level lawn --grow 0":                    "with grow 0 the snake stays at size 3 and can never reach the level's goal",
		"--level lawn --grow 0 --shed 5 --sheds 0": "can never reach the level's goal",
		"--max-size 1":                             "max-size 1 is not above the starting size of 3",
	} {
		m.run(2, "sim "+args, "")
		m.expect(m.errOut, cause)
	}
	for _, args := range []string{
		"--grow 0", "--grow 0 --max-size 9", "--level lawn --preset calm", "--level lawn --preset sketch --size 5", "--preset self-play --grow 0", "--max-size 1 --size 0",
		"--level lawn --grow -1", "--level lawn --grow 0 --shed 9", "--level lawn --grow 0 --players 2",
	} {
		m.run(0, "sim --max-ticks 1 "+args, "")
	}
}

func TestAStartThatWallsShutOffIsNamedByItsLine(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/levels/parted.nsnake", "goal=5\nstart\n@..#...\n...#...\n...#..@\n...#...\nend\n")
	m.run(2, "sim --level parted --players 2 --walls solid", "")
	m.expect(m.errOut, "parted.nsnake, line 5: walls shut this start off")
	m.run(0, "sim --level parted --players 2 --walls wrap", "")
	m.run(0, "sim --level parted --walls solid", "")
}

func TestSimServesNoFoodInADeadEnd(t *testing.T) {
	m := newMachine(t)
	m.write("data/snakegame/levels/nook.nsnake", "start\n##.#\n##.#\n....\n.@..\nend\n")
	m.run(0, "sim --level nook --walls solid --evade 1 --grow 0 --bonus=false --seed 1 --max-ticks 3000 --trace", "")
	if strings.Count(m.out, `"food"`) < 100 || strings.Contains(m.out, `"food":[[2,0]`) || strings.Contains(m.out, `"food":[[2,1]`) {
		t.Errorf("the trace is short, or has food in the nook:\n%.2000s", m.out)
	}
}

func TestSimPlaysTheGameThatIsOnScreen(t *testing.T) {
	m := newMachine(t)
	m.run(0, "--no-menu --mode both", "")
	m.run(0, "sim --mode both --max-ticks 1 --record sim.replay", "")
	recording, err := replay.Load(storage.Disk, "sim.replay")
	if err != nil || recording.Rules != m.window.rules {
		t.Errorf("sim played %+v, %v; the screen has %+v", recording, err, m.window.rules)
	}
}

// A script that was written when the wild peacock was sim's default relies on these.
func TestTheWildPeacockKeepsItsResultsInSim(t *testing.T) {
	for options, want := range map[string]string{
		"--seed 8 --mode peacock --pilot astar":                            `"result":"peacock","ticks":2580,"moves":444,"score":38,"size":38,"eaten":35,"head":[26,3],"rival_eaten":0`,
		"--seed 12 --mode both":                                            `"result":"stopped","ticks":4000,"moves":705,"score":61,"size":41,"eaten":38,"head":[11,9],"rival_eaten":17`,
		"--seed 3 --mode peacock --level snail --pilot greedy":             `"result":"peacock","ticks":764,"moves":106,"score":3,"size":6,"eaten":3,"head":[15,17],"rival_eaten":0`,
		"--seed 4 --mode both --twist portal,winged --foods 2 --power-ups": `"result":"stopped","ticks":4000,"moves":831,"score":120,"size":69,"eaten":66,"head":[12,9],"rival_eaten":41`,
		"--seed 5 --preset arena --mode peacock --pilot astar":             `"result":"self","ticks":3480,"moves":275,"score":24,"size":27,"eaten":24,"head":[31,8],"rival_eaten":0,"winner":4`,
	} {
		m := newMachine(t)
		m.run(0, "sim --peacock wild --json --max-ticks 4000 "+options, "")
		m.expect(m.out, want)
	}
}
