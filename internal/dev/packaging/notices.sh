#!/bin/sh
# Usage: notices.sh PROGRAM [APACHE-LICENCE]
#
# Prints the licences of everything that is linked into a program such as ./cmd/SnakeGame, as it
# would be built with the GOOS, GOARCH and CGO_ENABLED of the environment. Given where the system
# keeps the Apache licence, it points there in place of repeating it.
set -eu

program=$1 apache=${2:-}

notice() {
	printf '\n\n======== %s ========\n\n' "$1"
	if [ -n "$apache" ] && head -n 5 "$2" | grep -q 'Version 2.0, January 2004'; then
		echo "Licensed under the Apache License, Version 2.0, which is in"
		echo "$apache."
	else
		cat "$2"
	fi
}

linked() { go list -deps -f "$1" "$program"; }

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
