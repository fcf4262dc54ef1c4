#!/bin/sh
# Usage: [VERSION=1.2.3] web.sh
#
# Fills dist/web with the game for browsers, and the licences of what is in it.
set -eu
export CGO_ENABLED=0

go run ./internal/dev/website build dist/web
GOOS=js GOARCH=wasm sh internal/dev/packaging/notices.sh ./cmd/SnakeGameWeb >dist/web/LICENSES.txt
