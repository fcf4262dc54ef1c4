#!/bin/sh
# Usage: install.sh install|uninstall GAME PREFIX [DESTDIR [WEB-PAGE]]
#
# The built game prints its own man page and completions, so Go is not needed.
set -eu
umask 022

action=$1 game=$2 prefix=$3 destdir=${4:-} page=${5:-}
# Not every shell expands the tilde in PREFIX=~/.local.
case $prefix in \~ | \~/*) prefix=$HOME${prefix#\~} ;; esac
root=$destdir$prefix
web=share/snakegame/web # where the game looks for its page

# Each file under the prefix: MODE PATH COMMAND-THAT-PRINTS-IT.
each_file() {
	"$1" 755 bin/SnakeGame cat "$game"
	"$1" 644 share/man/man6/SnakeGame.6 "$game" man
	"$1" 644 share/bash-completion/completions/SnakeGame "$game" completion bash
	"$1" 644 share/zsh/site-functions/_SnakeGame "$game" completion zsh
	"$1" 644 share/fish/vendor_completions.d/SnakeGame.fish "$game" completion fish
}

each_desktop_file() {
	"$1" 644 share/applications/snakegame.desktop cat internal/dev/packaging/snakegame.desktop
	"$1" 644 share/icons/hicolor/scalable/apps/snakegame.svg cat images/icon.svg
}

# put renames the file into place, so that a running game is not disturbed.
put() {
	mode=$1 file=$root/$2
	shift 2
	if ! { mkdir -p "${file%/*}" && "$@" >"$file.new"; }; then
		rm -f "$file.new"
		echo "Cannot install $file. If permission was denied, use sudo, or PREFIX=~/.local." >&2
		exit 1
	fi
	chmod "$mode" "$file.new"
	mv -f "$file.new" "$file"
}

remove() { rm -f "$root/$2"; }

# Go records its build settings in the binary.
has_window() { LC_ALL=C grep -q 'CGO_ENABLED=1' "$game"; }

if [ "$action" = uninstall ]; then
	[ -e "$root/bin/SnakeGame" ] || echo "There is no $root/bin/SnakeGame. Give the PREFIX that it was installed with."
	each_file remove
	each_desktop_file remove
	rm -rf "$root/$web"
	rmdir "$root/${web%/*}" 2>/dev/null || true
	exit
fi

each_file put
if has_window; then
	each_desktop_file put
else
	each_desktop_file remove
	echo 'This is the terminal-only game, so it gets no desktop entry. "make build" builds the whole one.'
fi
rm -rf "$root/$web" # an older page could not join this game's rooms
if [ -f "$page/index.html" ]; then
	for source in "$page"/*; do put 644 "$web/${source##*/}" cat "$source"; done
else
	echo 'There is no web page, so browsers cannot join a room that this game hosts. Run "make web", and install again.'
fi
if [ -z "$destdir" ]; then
	echo "Installed $root/bin/SnakeGame"
	case :$PATH: in *:"${root%/}/bin":*) ;; *) echo "Add $root/bin to PATH, where the desktop entry looks for it too." ;; esac
fi
