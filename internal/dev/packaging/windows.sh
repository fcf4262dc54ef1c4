#!/bin/sh
# Usage: [MINGW_NOTICE=FILE] windows.sh OUTPUT-FOLDER [LINKER-FLAGS]
#
# Cross-compiles the whole game for Windows, and leaves its zip in the folder.
set -eu
umask 022

here=internal/dev/packaging
ldflags="-s -w ${2:-}"
mkdir -p "$1"
output=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

version=$(CGO_ENABLED=0 go run -ldflags "$ldflags" ./cmd/SnakeGame --version | cut -d ' ' -f 2)
name=snakegame-$version-windows-amd64
mkdir "$work/$name"
echo "Making $name"
CGO_ENABLED=0 go run ./internal/dev/website build "$work/$name/web"

# The static tag links the SDL that comes with the bindings. The define keeps cgo from reading the x86 headers.
export CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc CGO_CFLAGS='-O2 -D__INTRIN_H_'
stale=$(go list -trimpath -tags static -f '{{.Stale}}' github.com/veandco/go-sdl2/sdl)
[ "$stale" = false ] || echo "The first build for Windows compiles the SDL2 bindings, which takes a minute or two."

# Explorer and the taskbar take the size that suits the display's scale. Only the largest is a PNG, as Windows expects.
icon() {
	for size in 16 20 24 32 40 48 64 96 256; do
		rsvg-convert --width $size --height $size --output "$work/icon-$size.png" images/icon.svg
	done
	icotool --create --output "$work/icon.ico" "$work"/icon-??.png --raw "$work/icon-256.png"
}

# program FILE DESCRIPTION TAGS LINKER-FLAGS
program() {
	# Windows wants four numbers: 1.2.3-rc1 is 1,2,3,0.
	numbers=$(echo "$version" | sed 's/^v//; s/[^0-9.].*//' | awk -F . '{ printf "%d,%d,%d,%d", $1, $2, $3, $4 }')
	sed "s/@FILE@/$1/; s/@DESCRIPTION@/$2/; s/@VERSION@/$version/; s/@NUMBERS@/$numbers/" $here/windows/resources.rc |
		x86_64-w64-mingw32-windres --include-dir "$work" --include-dir $here/windows --output-format coff --output "$work/resources.o"
	go build -trimpath -tags "$3" -ldflags "$ldflags $4 -extldflags '$work/resources.o'" -o "$work/$name/$1" ./cmd/SnakeGame
}

# The compiler links its runtime in, whose notices come with it.
runtime_notice() {
	for file in "${MINGW_NOTICE:-}" /usr/share/doc/mingw-w64-common/copyright /usr/share/licenses/mingw*-crt/COPYING.MinGW-w64-runtime.txt; do
		[ -f "$file" ] && cat "$file" && return
	done
	echo "The notices of the MinGW-w64 runtime were not found. Set MINGW_NOTICE to the path of its COPYING.MinGW-w64-runtime.txt." >&2
	return 1
}

notices() {
	sh $here/notices.sh ./cmd/SnakeGame
	headers=$(go list -m -f '{{.Dir}}' github.com/veandco/go-sdl2)/_libs/include/SDL2
	for library in SDL SDL_image; do
		printf '\n\n======== %s ========\n\n' $library
		sed -n '/^\*\//q; 2,$p' "$headers/$library.h"
	done
	printf '\n\n'
	cat $here/windows/libraries.txt
	printf '\n\n======== The MinGW-w64 runtime ========\n\n'
	runtime_notice
}

crlf() { awk '{ sub(/\r$/, ""); printf "%s\r\n", $0 }' "$1"; }

notices >"$work/notices"
icon
program SnakeGame.exe SnakeGame static,windowsgui '-H windowsgui'
program SnakeGame-console.exe 'SnakeGame for the command prompt' static ''
crlf "$work/notices" >"$work/$name/LICENSES.txt"
crlf $here/windows/readme.txt >"$work/$name/README.txt"
cd "$work"
zip -qr "$name.zip" "$name"
mv "$name.zip" "$output"
