# "make help" lists the targets, and docs/engineering/building.md says more.

PREFIX ?= /usr/local
FUZZTIME ?= 10m
ENDURE ?= 10m
ENDURE_TIMEOUT ?= 3h

# Go would turn cgo off if it found no compiler, and quietly build a game with no window.
export CGO_ENABLED := 1
# Without these, cgo spends minutes reading the x86 headers that SDL includes and the game never uses.
export CGO_CFLAGS ?= -O2 -g $(foreach header,IMM MM XMM EMM PMM,-DSDL_DISABLE_$(header)INTRIN_H)

scripts := internal/dev/packaging
setup := sh $(scripts)/setup.sh
stamp := $(if $(VERSION),-X snakegame/internal/cli.version=$(VERSION))
sources := go.mod go.sum $(shell find cmd entities game images internal pathfind render \
	-name testdata -prune -o -type f \( -name '*.go' -o -name '*.svg' -o -name '*.nsnake' -o -name '*.po' \) ! -name '*_test.go' -print)
benches := bench-pilot bench-rivals bench-duels bench-fairness bench-campaign bench-search bench-window bench-online bench-go
web_packages := ./cmd/SnakeGameWeb ./internal/online/browser ./internal/ui/web/... ./internal/store/browser/... ./internal/script

packages = $(patsubst snakegame/%,./%,$(shell go list ./...))
e2e := ./internal/dev/e2e
# Where goroutines meet. The race detector makes tests about ten times slower, so "make test" keeps it for these.
concurrent := ./game ./internal/ai/battlesnake ./internal/app ./internal/cli/sim ./internal/online/server ./internal/online/socket ./internal/store ./internal/ui/canvas
# A flag such as -race or -trimpath would have the SDL bindings compiled again, which takes a minute.
with_sdl := ./render ./cmd/SnakeGame ./internal/dev/virtualpad
# These only lay out and paint every screen, on one goroutine, which under the race detector would take many minutes.
layouts := ./internal/dev/fit ./internal/dev/sighttest ./internal/dev/termtest
without_render = $$(go list ./... | grep -v -e /render$$ -e /virtualpad$$)
# The path of a staticcheck for this machine. "go tool" would build one for the system being checked.
staticcheck = "$$(go tool -n staticcheck)"

.DEFAULT_GOAL := build
.NOTPARALLEL:
.PHONY: play run build terminal windows web run-web serve messages screenshots test test-all test-desktops test-windows lint fuzz endure bench $(benches) bench-web install uninstall dist clean help

play: build ## build, and open the home screen
	@./SnakeGame home $(ARGS)

run: build ## build and play from the console menu; ARGS="--speed fast" passes options
	@./SnakeGame $(ARGS)

build: ## build ./SnakeGame
	@$(setup) window
	@go build -ldflags '$(stamp)' -o SnakeGame ./cmd/SnakeGame

terminal: ## build ./SnakeGame for the terminal only, with nothing but Go
	@$(setup)
	@CGO_ENABLED=0 go build -ldflags '$(stamp)' -o SnakeGame ./cmd/SnakeGame

windows: ## cross-compile the game for Windows, as a zip in dist/
	@$(setup) windows
	@sh $(scripts)/windows.sh dist '$(stamp)'

web: ## build the game for browsers, as static files in dist/web
	@$(setup)
	@CGO_ENABLED=0 go run ./internal/dev/website build dist/web

run-web: web ## the same, and serve it on this machine
	@CGO_ENABLED=0 go run ./internal/dev/website serve dist/web

serve: web ## run rooms and the web page, with nothing but Go; ARGS="--listen HOST:PORT" passes options
	@CGO_ENABLED=0 go build -ldflags '$(stamp)' -o dist/SnakeGame ./cmd/SnakeGame
	@exec dist/SnakeGame serve $(ARGS)

# No translation is guessed from a similar entry's, since the game would show the guess.
messages: ## gather what the game says into internal/locale/messages.pot, and bring each .po file up to it
	@$(setup) messages
	@CGO_ENABLED=0 go run ./internal/dev/messages
	@for po in internal/locale/languages/*.po; do \
		msgmerge --quiet --no-fuzzy-matching --no-location $$po internal/locale/messages.pot | msgattrib --no-obsolete --no-wrap -o $$po && \
		msgfmt --check-format --statistics --verbose -o /dev/null $$po || exit 1; \
	done

screenshots: ## picture every screen in dist/screenshots; LANGUAGE=ja picks a language, ARGS=-help lists the rest
	@$(setup)
	@CGO_ENABLED=0 go run ./internal/dev/screenshots -language '$(if $(filter command line,$(origin LANGUAGE)),$(LANGUAGE),en)' $(ARGS)

# The end-to-end tests play in real time, so they go last and have the machine to themselves.
test: ## run the tests that a change needs
	@$(setup) window test
	go test -race -short $(concurrent)
	go test $(filter-out $(concurrent) $(e2e)%,$(packages))
	go test $(e2e)

test-all: ## run them at full length under the race detector, and play the web page in Chromium, Firefox and WebKit
	@$(setup) window test browser proxy
	go test -timeout 30m -race $(filter-out $(with_sdl) $(layouts) $(e2e)%,$(packages))
	go test -timeout 30m $(with_sdl) $(layouts)
	go test -timeout 30m -p 1 $(e2e)/...

test-desktops: ## test on Wayland and PulseAudio, and the .deb; SDL2_COMPAT=FOLDER adds sdl2-compat
	@$(setup) window test desktops dist
	SNAKEGAME_DESKTOPS=1 go test -count 1 -timeout 30m -v -run 'Wayland|PulseAudio|DebianPackage' ./internal/dev/e2e
ifeq ($(SDL2_COMPAT),)
	@echo "sdl2-compat was not tested. Set SDL2_COMPAT to the folder that holds its libraries."
else
	go test -count 1 -timeout 30m -exec 'env "LD_LIBRARY_PATH=$(abspath $(SDL2_COMPAT))"' ./render
	SNAKEGAME_DESKTOPS=1 SNAKEGAME_SDL2_COMPAT='$(abspath $(SDL2_COMPAT))' \
		go test -count 1 -timeout 30m -v -run '^Test(Compat|Window|Wayland|PulseAudio)' ./internal/dev/e2e
endif

test-windows: ## play the Windows zip under Wine
	@$(setup) window test windows wine
	SNAKEGAME_WINE=1 go test -count 1 -timeout 30m -v -run '^TestWine' ./internal/dev/e2e

lint: ## check formatting and types, and run vet and staticcheck
	@$(setup) window
	@unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] || { echo "Run gofmt -w on:" $$unformatted; exit 1; }
	go build ./...
	go vet ./...
	go vet internal/dev/e2e/testdata/wine/faulty.go
	export CGO_ENABLED=0; go vet $(without_render)
	export CGO_ENABLED=0 GOOS=windows; go vet $(without_render)
	export CGO_ENABLED=0 GOOS=windows; go vet -tags windowsgui ./cmd/SnakeGame
	export CGO_ENABLED=0 GOOS=darwin; go vet $(without_render)
	export CGO_ENABLED=0 GOOS=js GOARCH=wasm; go vet $(web_packages)
	go tool staticcheck ./...
	CGO_ENABLED=0 GOOS=windows $(staticcheck) -tags windowsgui ./cmd/SnakeGame
	CGO_ENABLED=0 GOOS=js GOARCH=wasm $(staticcheck) $(web_packages)

fuzz: ## run each fuzz target for FUZZTIME (10m)
	@$(setup) window
	@sh $(scripts)/fuzz.sh $(FUZZTIME)

endure: ## run the soak and endurance tests, the timed ones for ENDURE (10m) each
	@$(setup) window test
	SNAKEGAME_ENDURE=$(ENDURE) go test -v -count 1 -p 1 -timeout $(ENDURE_TIMEOUT) -run 'Endure|Soak' ./...

bench: $(benches) bench-web ## measure every figure in the docs, by the targets below
bench-pilot: ## the autopilot and the other pilots
bench-rivals: ## the three rivals
bench-duels: ## the three bots, against the model of a human player and each other
bench-fairness: ## the model of a human player against both peacocks
bench-campaign: ## the model of a human player on every level of the campaign
bench-search: ## A* and flood fill
bench-window: ## the real window's start, CPU and memory, beside a bare SDL loop in C
bench-online: ## rooms on one core, and how online play feels through a slow link
bench-go: ## the other Go benchmarks

$(benches): build
	@$(setup) $(if $(filter bench-window,$@),test)
	@sh $(scripts)/bench.sh $(@:bench-%=%)

bench-web: ## the browser game's frames, in Chromium
	@$(setup) browser
	go test -run '^$$' -bench . -benchtime 1x -timeout 20m ./internal/dev/e2e/browser

# Only a missing or outdated game is built, so that "sudo make install" needs no Go.
SnakeGame: $(sources)
	@$(MAKE) --no-print-directory build

# Without Go, the game is installed with no page rather than with an outdated one.
dist/web/index.html: $(sources) $(wildcard internal/ui/web/site/*)
	@if command -v go >/dev/null; then $(MAKE) --no-print-directory web; else rm -f $@; fi

install: SnakeGame dist/web/index.html ## install under PREFIX (/usr/local), staged in DESTDIR
	@sh $(scripts)/install.sh install ./SnakeGame "$(PREFIX)" "$(DESTDIR)" dist/web

uninstall: ## remove what install put there; scores and settings stay
	@sh $(scripts)/install.sh uninstall ./SnakeGame "$(PREFIX)" "$(DESTDIR)"

dist: ## make a .deb, the Windows and web zips, terminal-only archives and checksums in dist/
	@$(setup) window dist windows
	@VERSION='$(VERSION)' sh $(scripts)/dist.sh '$(stamp)'

clean: ## remove ./SnakeGame and dist/
	rm -rf SnakeGame dist

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile
