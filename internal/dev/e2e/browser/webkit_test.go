//go:build unix

package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"snakegame/internal/dev/devtest"
)

// startWebKit runs WebKitGTK's small browser, which fetches nothing of its own accord and keeps its storage in memory.
// Now and then its driver never answers the first request, which is before any page is opened, so it has more tries.
func startWebKit(h *host) *session {
	const mostTries = 4
	s, err := tryWebKit(h)
	for tries := 1; err != nil && tries < mostTries; tries++ {
		s, err = tryWebKit(h)
	}
	devtest.Must(h.t, err)
	return s
}

func tryWebKit(h *host) (*session, error) {
	t, driver := h.t, findProgram(h.t, "WebKitWebDriver")
	address := freeAddress(t)
	launchOnDisplay(t, exec.Command(driver, "--host=127.0.0.1", fmt.Sprint("--port=", address.Port)))
	if !eventually(func() bool {
		connection, err := net.Dial("tcp", address.String())
		return err == nil && connection.Close() == nil
	}) {
		t.Fatal("WebKit's driver did not start")
	}
	route := fmt.Sprintf("http://%s/session", address)
	s := &session{t: t, host: h}
	s.send = func(c command, params object) (json.RawMessage, error) {
		return request(c.method, route+c.path, params)
	}
	proxy := newDeadEnd(t).String()
	reply, err := s.send(newSession, object{"capabilities": object{"alwaysMatch": object{
		"proxy": object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}})
	if err != nil {
		return nil, err
	}
	var started struct{ SessionID string }
	devtest.Must(t, json.Unmarshal(reply, &started))
	route += "/" + started.SessionID
	return s, nil
}

// showInWebKit opens an address in that browser with no driver, and so with its storage on the disk.
func showInWebKit(t testing.TB, address string) *os.Process {
	debian, _ := filepath.Glob("/usr/lib/*/webkit*/MiniBrowser")
	others, _ := filepath.Glob("/usr/lib*/webkit*/MiniBrowser")
	browser := findProgram(t, slices.Concat([]string{"MiniBrowser"}, debian, others)...)
	return launchOnDisplay(t, exec.Command(browser, fmt.Sprint("--proxy=http://", newDeadEnd(t)), "--ignore-host=127.0.0.1", address))
}

func launchOnDisplay(t testing.TB, program *exec.Cmd) *os.Process {
	return launch(t, program, "DISPLAY="+startDisplay(t), "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory")
}

// freeAddress is for a program that cannot say which port it has picked.
func freeAddress(t testing.TB) *net.TCPAddr {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

// startDisplay returns the name of a new X display. Its keys do not repeat, or one that a busy machine released late would count twice.
func startDisplay(t testing.TB) (name string) {
	server := exec.Command(findProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-r", "-screen", "0", "1280x960x24")
	announcement, err := server.StdoutPipe()
	devtest.Must(t, err)
	launch(t, server)
	_, err = fmt.Fscanln(announcement, &name)
	devtest.Must(t, err)
	return ":" + name
}

func request(method, address string, params object) (json.RawMessage, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode == http.StatusOK {
		return reply.Value, err
	}
	return nil, fmt.Errorf("%s: %s", address, reply.Value)
}
