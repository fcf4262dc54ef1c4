#!/bin/sh
# Usage: setup.sh [window] [messages] [test] [browser] [proxy] [desktops] [windows] [wine] [dist]
#
# Checks that Go is new enough, and installs what the named jobs lack.
# Like the other scripts here, it runs from the top of the source tree.
set -eu

# Standard input may hold the menu's answers, and standard output is the game's.
exec </dev/null >&2

# What each job needs, and its packages; a dash is for none.
#
# job  need           apt                dnf              pacman         brew
needs='
window compiler       gcc,libc6-dev      gcc,glibc-devel  gcc            -
window pkg-config     pkg-config         pkgconf          pkgconf        pkgconf
window sdl2           libsdl2-dev        SDL2-devel       sdl2-compat    sdl2
window SDL2_image     libsdl2-image-dev  SDL2_image-devel sdl2_image     sdl2_image
messages msgmerge     gettext            gettext          gettext        gettext
test   Xvfb           xvfb               xorg-x11-server-Xvfb xorg-server-xvfb -
test   xdotool        xdotool            xdotool          xdotool        -
test   setxkbmap      x11-xkb-utils      setxkbmap        xorg-setxkbmap -
test   tmux           tmux               tmux             tmux           tmux
test   ps             procps             procps-ng        procps-ng      -
test   strace         strace             strace           strace         -
test   openbox        openbox            openbox          openbox        -
test   wmctrl         wmctrl             wmctrl           wmctrl         -
test   xprop          x11-utils          xprop            xorg-xprop     -
test   NotoSansDevanagari fonts-noto-core default-fonts-other-sans noto-fonts -
test   NotoSansCJK    fonts-noto-cjk     google-noto-sans-cjk-fonts noto-fonts-cjk -
test   NotoColorEmoji fonts-noto-color-emoji google-noto-color-emoji-fonts noto-fonts-emoji -
browser npm           npm                npm              npm            node
browser chromium      chromium           chromium         chromium       -
browser firefox       firefox-esr        firefox          firefox        -
browser WebKitWebDriver webkit2gtk-driver webkit2gtk4.1   webkit2gtk-4.1 -
proxy  caddy          -                  caddy            caddy          caddy
desktops weston       weston,libdecor-0-plugin-1-cairo weston weston     -
desktops pulseaudio   pulseaudio         -                -              -
desktops parec        pulseaudio-utils   -                -              -
desktops lintian      lintian            -                -              -
desktops desktop-file-validate desktop-file-utils desktop-file-utils desktop-file-utils -
windows x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 mingw64-gcc mingw-w64-gcc mingw-w64
windows rsvg-convert  librsvg2-bin       librsvg2-tools   librsvg        librsvg
windows icotool       icoutils           icoutils         icoutils       icoutils
windows zip           zip                zip              zip            zip
wine   wine           wine,wine64        wine             wine           -
wine   unzip          unzip              unzip            unzip          -
dist   zip            zip                zip              zip            zip
dist   dpkg-shlibdeps dpkg-dev           -                -              -
'

fail() {
	printf '%s\n' "$@"
	exit 1
}

found() { command -v "$1" >/dev/null; }

have() {
	case $1 in
	compiler) echo '#include <stdlib.h>' | $(go env CC) -E - >/dev/null 2>&1 ;;
	sdl2 | SDL2_image) pkg-config --exists "$1" 2>/dev/null ;;
	Noto*) find /usr/share/fonts -name "$1*" 2>/dev/null | grep -q . ;;
	firefox) found firefox-esr || found firefox ;;
	*) found "$1" ;;
	esac
}

check_go() {
	wanted=$(awk '$1 == "go" { print $2 }' go.mod)
	advice="SnakeGame needs Go $wanted or later. Get it from https://go.dev/dl/ and put it first on PATH."
	found go || fail "There is no go on PATH." "$advice" 'To install as root, run "make build" as yourself first.'
	# Here a newer Go may fetch the version that go.mod asks for. If it cannot, it is judged as it is.
	version=$({ go version || GOTOOLCHAIN=local go version; } | sed 's/^[^0-9]*\([0-9.]*\).*/\1/')
	oldest=$(printf '%s\n' "$version.0" "$wanted" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)
	[ "$oldest" = "$wanted" ] || fail "This is Go $version, which is too old." "$advice"
}

package_manager() {
	for manager in apt-get dnf pacman brew; do
		if found $manager; then
			echo $manager
			return
		fi
	done
}

# find_missing sets missing to the needs of the jobs that are not met, and packages to what would meet them.
find_missing() {
	missing='' packages=''
	while read -r job need apt dnf pacman brew; do
		case " $jobs " in *" ${job:-none} "*) ;; *) continue ;; esac
		have "$need" && continue
		case $manager in
		apt-get) package=$apt ;;
		dnf) package=$dnf ;;
		pacman) package=$pacman ;;
		brew) package=$brew ;;
		*) package=- ;;
		esac
		# Only the window's needs are vital: tests and packaging skip what a platform lacks.
		[ "$package" = - ] && [ "$job" != window ] && continue
		missing="$missing $need"
		[ "$package" = - ] || packages="$packages $(echo "$package" | tr , ' ')"
	done <<-END
		$needs
	END
}

install_packages() {
	echo "Installing with $manager:$packages"
	[ "$manager" = apt-get ] || echo "(Set-up with $manager is untested. If it fails, see docs/install.md.)"
	sudo=''
	if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
		found sudo || fail "That takes root, and there is no sudo. Install those packages as root, then try again."
		sudo=sudo
	fi
	case $manager in
	apt-get)
		# One broken source fails the update, though the others may serve.
		$sudo apt-get -qq update || echo "Going on with the package lists as they are."
		# Left to itself, apt would remove a desktop's PipeWire to make way for PulseAudio.
		$sudo env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 \
			install --no-remove --no-install-recommends $packages
		;;
	dnf) $sudo dnf -y --setopt=install_weak_deps=False install $packages ;;
	pacman) $sudo pacman -S --needed --noconfirm $packages ;;
	brew) NONINTERACTIVE=1 brew install $packages ;;
	esac
}

# Debian's package would start a web server on every interface, and again at each boot. So only its program is taken.
unpack_caddy() (
	tools=${TOOLS:-.tools}
	if found caddy || [ -x "$tools/caddy" ]; then return; fi
	echo "Unpacking Debian's Caddy into $tools"
	mkdir -p "$tools/package"
	cd "$tools/package"
	apt-get -qq download caddy || {
		if [ "$(id -u)" = 0 ]; then apt-get -qq update; else sudo apt-get -qq update; fi || true
		apt-get -qq download caddy
	}
	dpkg-deb --extract caddy_*.deb .
	mv usr/bin/caddy ..
	cd ..
	rm -rf package
)

warn_of_first_build() {
	stale=$(CGO_ENABLED=1 go list -f '{{.Stale}}' github.com/veandco/go-sdl2/sdl)
	[ "$stale" = false ] || echo "The first build compiles the SDL2 bindings, which takes about a minute. Later builds take seconds."
}

jobs=$*
manager=$(package_manager)
check_go
find_missing
if [ -n "$packages" ]; then
	echo "Missing:$missing"
	install_packages || echo "The installation failed."
	find_missing
fi
[ -z "$missing" ] || fail "Cannot go on without:$missing" \
	'docs/install.md lists what to install. "make terminal" builds a game that needs only Go.'
case "$manager $jobs " in apt-get*" proxy "*) unpack_caddy ;; esac
case " $jobs " in *" window "*) warn_of_first_build ;; esac
