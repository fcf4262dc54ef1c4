#!/bin/sh
# Usage: release.sh OUTPUT [LINKER-FLAGS]
#
# Builds the whole game to be given to others: stripped, position-independent, and with no
# path of this machine in it. The first such build compiles the SDL bindings again.
set -eu

CGO_ENABLED=1 go build -trimpath -buildmode=pie -ldflags "-s -w ${2:-}" -o "$1" ./cmd/SnakeGame
