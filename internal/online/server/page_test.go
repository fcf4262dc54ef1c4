package server

import (
	"compress/gzip"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakegame/internal/dev/devtest"
)

// get asks for a path, with the names and values of some headers.
func (s site) get(path string, headers ...string) (*http.Response, string) {
	s.t.Helper()
	request, err := http.NewRequest(http.MethodGet, s.url+path, nil)
	devtest.Must(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer, err := s.client.Do(request)
	devtest.Must(s.t, err)
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	devtest.Must(s.t, err)
	return answer, string(body)
}

func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, contents := range files {
		path := filepath.Join(folder, name)
		devtest.Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		devtest.Must(t, os.WriteFile(path, []byte(contents), 0o644))
	}
	return folder
}

func TestOnlyThePagesOwnFilesAreServed(t *testing.T) {
	folder := folderWith(t, map[string]string{
		"web/index.html": "the page", "web/game.wasm": "the game", "above.txt": "private",
		"web/notes.txt": "private", "web/.env": "private", "web/more/start.js": "private", "web/icon.svg/inside": "private",
	})
	devtest.Must(t, os.Symlink("../above.txt", filepath.Join(folder, "web/start.js")))
	s := start(t, Options{Page: filepath.Join(folder, "web")}, nil)
	for path, want := range map[string]string{"": "the page", "index.html": "the page", "game.wasm?x": "the game"} {
		_, body := s.get(path)
		expect(t, path, body, want)
	}
	for _, path := range strings.Fields("notes.txt .env more more/ more/start.js icon.svg icon.svg/inside start.js ../above.txt %2e%2e/above.txt ..%2fabove.txt game.wasm/") {
		answer, _ := s.get(path)
		expect(t, path, answer.StatusCode, http.StatusNotFound)
	}
	answer, err := s.client.Post(s.url+"index.html", "text/plain", nil)
	devtest.Must(t, err)
	defer answer.Body.Close()
	expect(t, "a post", answer.StatusCode, http.StatusMethodNotAllowed)
}

func TestThePageIsCompressedAndCheckedForChanges(t *testing.T) {
	game := strings.Repeat("the game ", 1000)
	s := start(t, Options{Page: folderWith(t, map[string]string{"index.html": "", "game.wasm": game})}, nil)
	answer, body := s.get("game.wasm", "Accept-Encoding", "br, gzip;q=0.8")
	unpacker, err := gzip.NewReader(strings.NewReader(body))
	devtest.Must(t, err)
	if unpacked, _ := io.ReadAll(unpacker); string(unpacked) != game || answer.ContentLength != int64(len(body)) || len(body) > len(game)/10 {
		t.Errorf("%d bytes, said to be %d, unpack to %d", len(body), answer.ContentLength, len(unpacked))
	}
	for name, want := range map[string]string{
		"Content-Type": "application/wasm", "Content-Encoding": "gzip", "Vary": "Accept-Encoding", "Cache-Control": "no-cache",
		"X-Content-Type-Options": "nosniff", "Content-Security-Policy": "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
	} {
		expect(t, name, answer.Header.Get(name), want)
	}
	tag := answer.Header.Get("ETag")
	answer, _ = s.get("game.wasm", "Accept-Encoding", "gzip", "If-None-Match", tag)
	expect(t, "when it is the same", answer.StatusCode, http.StatusNotModified)
	_, body = s.get("game.wasm", "Accept-Encoding", "gzip;q=0", "If-None-Match", tag)
	expect(t, "it is plain for one who takes no gzip", body == game, true)

	newer := start(t, Options{Page: folderWith(t, map[string]string{"index.html": "", "game.wasm": game + "2"})}, nil)
	answer, _ = newer.get("game.wasm", "Accept-Encoding", "gzip", "If-None-Match", tag)
	expect(t, "when it has changed", answer.StatusCode, http.StatusOK)
}

func TestAServerWithNoPageSaysSo(t *testing.T) {
	if _, body := start(t, Options{}, nil).get(""); !strings.Contains(body, "has no web page") {
		t.Errorf("it says %q", body)
	}
}

func TestThePageIsFoundWhereEachPackagePutsIt(t *testing.T) {
	for program, page := range map[string]string{"SnakeGame": "dist/web", "SnakeGame.exe": "web", "usr/games/SnakeGame": "usr/share/snakegame/web"} {
		folder := folderWith(t, map[string]string{page + "/index.html": "", page + "/game.wasm": ""})
		expect(t, program, pageBeside(filepath.Join(folder, program)), filepath.Join(folder, page))
		expect(t, "from elsewhere", pageBeside(filepath.Join(folder, "a/b/c", program)), "")
	}
}

func TestEveryFileOfTheSiteIsServed(t *testing.T) {
	files, err := os.ReadDir(filepath.Join(devtest.Root(), "internal/ui/web/site"))
	devtest.Must(t, err)
	for _, file := range files {
		if typeOf(file.Name()) == "" {
			t.Errorf("pageTypes lacks %s", file.Name())
		}
	}
}
