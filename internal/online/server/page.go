package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"
)

// pageTypes are all the files of the page, by name or by pattern. Whatever else is in its folder is never read.
var pageTypes = map[string]string{
	"index.html": "text/html; charset=utf-8", "LICENSES.txt": "text/plain; charset=utf-8", "manifest.json": "application/manifest+json",
	"start.js": script, "kept.js": script, "worker.js": script, "wasm_exec.js": script, "game.wasm": "application/wasm",
	"icon.svg": "image/svg+xml", "icon-192.png": "image/png", "icon-512.png": "image/png",
	"languages.json": "application/json", "*.po": "text/plain; charset=utf-8",
}

const script = "text/javascript; charset=utf-8"

// typeOf is empty for a file that is no part of the page.
func typeOf(name string) string { return cmp.Or(pageTypes[name], pageTypes["*"+filepath.Ext(name)]) }

// FindPage returns the folder of the web page that was built or installed with this program, or "" if there is none.
func FindPage() string {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if err != nil {
		return ""
	}
	return pageBeside(program)
}

// pageBeside does not look in the working folder, whose files may be anyone's.
func pageBeside(program string) string {
	for _, place := range []string{"dist/web", "web", "../share/snakegame/web"} {
		if folder := filepath.Join(filepath.Dir(program), place); holdsPage(folder) {
			return folder
		}
	}
	return ""
}

func holdsPage(folder string) bool {
	return isPlainFile(filepath.Join(folder, "index.html")) && isPlainFile(filepath.Join(folder, "game.wasm"))
}

func isPlainFile(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}

// page is held in memory, so that an upgrade does not change it under a running server.
type page map[string]*pageFile

type pageFile struct {
	plain      []byte
	tag        func() string
	compressed func() []byte
}

func readPage(folder string) (page, error) {
	if folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrPermission) {
		return nil, err
	} else if !holdsPage(folder) {
		return nil, fmt.Errorf("%s does not hold the game's web page, with its index.html and game.wasm", folder)
	}
	files := page{}
	for _, entry := range entries {
		name := entry.Name()
		if typeOf(name) == "" || !entry.Type().IsRegular() {
			continue
		}
		plain, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return nil, err
		}
		files[name] = &pageFile{
			plain:      plain,
			tag:        sync.OnceValue(func() string { return fmt.Sprintf("%.12x", sha256.Sum256(plain)) }),
			compressed: sync.OnceValue(func() []byte { return compress(plain) }),
		}
	}
	go files["game.wasm"].compressed() // or the first visitor would wait for it
	return files, nil
}

func compress(plain []byte) []byte {
	var compressed bytes.Buffer // which takes any write
	writer := gzip.NewWriter(&compressed)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return compressed.Bytes()
}

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	file := p[name]
	if file == nil && name == "index.html" {
		w.WriteHeader(http.StatusNotFound)
		_, _ = io.WriteString(w, "This server runs SnakeGame's rooms, but has no web page. To join a room, give its link to the game: SnakeGame join LINK\n")
		return
	} else if file == nil {
		http.NotFound(w, r)
		return
	}
	body, tag := file.plain, file.tag()
	if typeOf(name) != "image/png" && takesGzip(r) {
		body, tag = file.compressed(), tag+"-gzip"
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.Header().Set("Content-Type", typeOf(name))
	w.Header().Set("Cache-Control", "no-cache") // the names stay the same from one version to the next
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Set("Vary", "Accept-Encoding")
	r.Header.Del("Range") // a browser needs none, and thousands fit in one request
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func takesGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, weighed := strings.Cut(offer, ";q="); coding == "gzip" {
			return !weighed || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
