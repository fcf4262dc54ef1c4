#!/bin/sh
# Usage: deb.sh GAME VERSION SCRATCH-FOLDER OUTPUT-FOLDER
#
# Packs a built game as a Debian package for this machine's architecture.
set -eu
umask 022

game=$1 version=$2 scratch=$3 output=$4
maintainer='The SnakeGame developers <developers@snakegame.invalid>'
root=$scratch/debian/snakegame
doc=$root/usr/share/doc/snakegame

CGO_ENABLED=0 go run ./internal/dev/website build "$scratch/web"
sh internal/dev/packaging/install.sh install "$game" /usr "$root" "$scratch/web"
gzip -9n "$root/usr/share/man/man6/SnakeGame.6"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions" # where Debian's zsh looks

mkdir -p "$doc" "$root/DEBIAN" "$root/usr/games" "$root/usr/share/lintian/overrides"
mv "$root/usr/bin/SnakeGame" "$root/usr/games"
ln -s ../games/SnakeGame "$root/usr/bin/SnakeGame"
cat >"$root/usr/share/lintian/overrides/snakegame" <<END
# Scripts run "SnakeGame sim" as root or from cron, where /usr/games is not on PATH.
snakegame: package-section-games-but-has-usr-bin
# The usual helper would wait for the rounds to end, which may take ten minutes.
snakegame: maintainer-script-calls-systemctl
END

CGO_ENABLED=1 sh internal/dev/packaging/notices.sh ./cmd/SnakeGame /usr/share/common-licenses/Apache-2.0 >"$doc/copyright"
case $version in *-*) changelog=changelog.Debian.gz ;; *) changelog=changelog.gz ;; esac
gzip -9n >"$doc/$changelog" <<END
snakegame ($version) stable; urgency=medium

  * Version $version. The source's git history lists the changes.

 -- $maintainer  $(git log -1 --format=%cD 2>/dev/null || date -R)
END
install -D -m 644 internal/dev/packaging/Caddyfile "$doc/examples/Caddyfile"
cp -R README.md LICENSE docs "$doc"
chmod -R u=rwX,go=rX "$doc"

# The service is neither enabled nor started. One that is running follows an upgrade, once its rounds have ended.
install -D -m 644 internal/dev/packaging/snakegame.service "$root/usr/lib/systemd/system/snakegame.service"
with_systemd() {
	printf '#!/bin/sh\nset -e\nif [ -d /run/systemd/system ] && [ "$1" = %s ]; then\n\t%s\nfi\n' "$2" "$3" >"$root/DEBIAN/$1"
	chmod 755 "$root/DEBIAN/$1"
}
with_systemd postinst configure 'systemctl daemon-reload && systemctl --no-block try-restart snakegame.service || true'
with_systemd prerm remove 'systemctl --no-block disable --now snakegame.service || true'
with_systemd postrm remove 'systemctl daemon-reload || true'

# dpkg-shlibdeps runs only in what looks like a source package.
echo 'Source: snakegame' >"$scratch/debian/control"
depends=$(cd "$scratch" && dpkg-shlibdeps -O "$root/usr/games/SnakeGame")

cat >"$root/DEBIAN/control" <<END
Package: snakegame
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji
Section: games
Priority: optional
Description: snake game with a rival and a peacock
 Steer a snake to the food, race the computer's snake, and keep clear of the
 peacock, in a window or in a terminal. It has thirty levels, a daily
 challenge, party games at one keyboard or online, high scores, replays, and
 an autopilot that fills the board. Its server is off until it is enabled.
 The manual begins at /usr/share/doc/snakegame/README.md.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$root" "$output"
