#!/bin/sh
# Usage: bench.sh pilot|rivals|duels|fairness|campaign|search|window|online|go
#
# Runs the commands behind the figures in docs/engineering/, and shows each before its output.
# For a quick look, GAMES and BENCHTIME replace every count of games and every -benchtime.
# BENCH picks among the benchmarks of "window" and "online", as -bench does.
set -eu

show() {
	printf '\n$ %s\n' "$*"
	"$@"
}

# sim GAMES OPTION...
sim() {
	games=${GAMES:-$1}
	shift
	show ./SnakeGame sim --seed 1 --games "$games" "$@"
}

# benchmark PATTERN BENCHTIME PACKAGE-OR-FLAG...
benchmark() {
	pattern=$1 benchtime=${BENCHTIME:-$2}
	shift 2
	show go test -p 1 -timeout 2h -run '^$' -bench "$pattern" -benchtime "$benchtime" "$@"
}

pilot() {
	for board in 10x10 20x20 30x30; do
		sim 1000 --preset fill --board $board
	done
	benchmark . 10x ./internal/ai/lanes
	for board in 9x9 21x21; do
		sim 100 --preset fill --board $board
	done
	for pilot in greedy astar auto; do
		sim 100 --pilot $pilot --level labyrinth --max-size 264 --bonus=false
		sim 100 --pilot $pilot --level labyrinth --mode peacock --peacock wild
		sim 100 --pilot $pilot --mode peacock --peacock wild --bonus=false
		sim 100 --pilot $pilot --mode computer --rival hard --contact deadly --walls solid --bonus=false --max-ticks 3600
	done
}

race() { sim "$@" --mode computer --pilot astar --walls solid --bonus=false; }

rivals() {
	for rival in easy normal hard; do
		race 200 --rival $rival --max-ticks 3600
		race 200 --rival $rival --max-ticks 3600 --contact deadly
	done
	race 1000 --rival hard --max-ticks 600 --contact deadly
	benchmark Gait 1x ./internal/ai
	benchmark HardRival 3x -cpu 1 ./internal/ai
	benchmark Mazes 5x -cpu 1,2 ./internal/ai
}

duels() {
	benchmark Duels 1x ./internal/ai
	benchmark HardBots 3x -cpu 1 ./internal/ai
}

fairness() {
	benchmark Fairness 1x ./internal/ai
	benchmark Traps 1x ./internal/match
	for peacock in wild fair; do
		sim 60 --mode peacock --peacock $peacock --bonus=false
	done
}

campaign() {
	benchmark 'Campaign|GentleTrials' 1x ./internal/match
	for level in $(./SnakeGame levels | head -n 18 | cut -d ' ' -f 1); do
		for gentle in --speed=gentle --gentle; do
			show ./SnakeGame sim --seed 100001 --games "${GAMES:-500}" --max-ticks 36000 --model careless --level "$level" $gentle
		done
	done
}

online() {
	benchmark "${BENCH:-.}" 1x -v ./internal/online/server ./internal/online/client
}

case $1 in
pilot) pilot ;;
rivals) rivals ;;
duels) duels ;;
fairness) fairness ;;
campaign) campaign ;;
search) benchmark . 1s -cpu 1 ./pathfind ;;
window) benchmark "${BENCH:-.}" 1x ./internal/dev/e2e ./cmd/SnakeGame ;;
online) online ;;
go) benchmark . 1s $(go list ./... | grep -v -e /pathfind$ -e /internal/ai -e /internal/match$ -e /internal/online -e /internal/dev/e2e -e /cmd/) ;;
esac
