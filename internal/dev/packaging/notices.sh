#!/bin/sh
# Prints the licences of everything that is linked into the game, as it would be
# built with the GOOS and CGO_ENABLED of the environment.
set -eu

notice() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

linked() { go list -deps -f "$1" ./cmd/SnakeGame; }

cat LICENSE

# Some distributions move Go's licence away. Its golang.org/x modules carry the same one.
go_licence=$(go env GOROOT)/LICENSE
[ -f "$go_licence" ] || go_licence=$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE
notice "The Go runtime and standard library" "$go_licence"

modules=$(linked '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}')
echo "$modules" | sort -u | while read -r module version folder; do
	files=$(find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \))
	[ -n "$files" ] || { echo "$module has no licence file in $folder" >&2; exit 1; }
	echo "$files" | sort | while read -r file; do notice "$module $version" "$file"; done
done

if linked '{{.ImportPath}}' | grep -q /font/gofont/; then
	notice "The Go fonts" "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"
fi
