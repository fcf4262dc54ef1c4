package cli

import (
	"strings"
	"testing"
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

func TestSimsPeacockIsWildUnlessGiven(t *testing.T) {
	m := newMachine(t)
	play := func(option string) string {
		m.run(0, "sim --mode peacock --seed 1 --max-ticks 600 --trace"+option, "")
		return m.out
	}
	if wild := play(" --peacock wild"); play("") != wild || play(" --peacock fair") == wild {
		t.Error("sim does not play the wild peacock, or cannot play the fair one")
	}
}
