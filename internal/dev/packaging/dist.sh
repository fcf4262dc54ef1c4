#!/bin/sh
# Usage: dist.sh [LINKER-FLAGS]
#
# Fills dist/ with a .deb for this machine, the Windows zip, the web folder and its zip,
# terminal-only archives, and their checksums.
set -eu
umask 022

here=internal/dev/packaging
ldflags="-s -w ${1:-}"
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

archive() (
	export CGO_ENABLED=0 GOOS="$1" GOARCH="$2"
	name=snakegame-terminal-$version-$(echo "$GOOS" | sed s/darwin/macos/)-$GOARCH
	echo "Making $name"
	mkdir "$work/$name"
	go build -trimpath -ldflags "$ldflags" -o "$work/$name/" ./cmd/SnakeGame
	sh $here/notices.sh ./cmd/SnakeGame >"$work/$name/LICENSES.txt"
	cp $here/archive-readme.txt "$work/$name/README.txt"
	cd "$work"
	if [ "$GOOS" = windows ]; then
		zip -qr "$dist/$name.zip" "$name"
	else
		./SnakeGame man >"$name/SnakeGame.6"
		tar -czf "$dist/$name.tar.gz" --owner=0 --group=0 "$name"
	fi
)

web() (
	name=snakegame-$version-web
	echo "Making $name"
	CGO_ENABLED=0 go run ./internal/dev/website build dist/web
	cp -R "$dist/web" "$work/$name"
	cd "$work"
	zip -qr "$dist/$name.zip" "$name"
)

checksums() {
	if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

sh $here/release.sh "$work/SnakeGame" "${1:-}"
version=$("$work/SnakeGame" --version | cut -d ' ' -f 2)
rm -rf "$dist"
mkdir "$dist"

if command -v dpkg-shlibdeps >/dev/null; then
	sh $here/deb.sh "$work/SnakeGame" "$version" "$work" "$dist"
else
	echo "Making no .deb: that takes Debian or Ubuntu."
fi
sh $here/windows.sh "$dist" "${1:-}"
web
for os in linux darwin windows; do
	for arch in amd64 arm64; do
		archive $os $arch
	done
done
cd "$dist"
checksums snakegame* >SHA256SUMS
cat SHA256SUMS
