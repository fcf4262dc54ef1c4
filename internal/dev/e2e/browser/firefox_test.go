//go:build unix

package browser

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"snakegame/internal/dev/devtest"
)

// quietFirefox turns off what Firefox would fetch or send of its own accord. Marionette turns off more, but only once it runs.
var quietFirefox = object{
	"services.settings.server": "data:,#remote-settings-dummy/v1", "browser.region.network.url": "", "browser.newtab.preload": false,
	"app.normandy.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "datareporting.usage.uploadEnabled": false,
	"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false, "network.dns.disabled": true, "network.trr.mode": 5,
	"extensions.update.enabled": false, "extensions.getAddons.cache.enabled": false, "extensions.systemAddon.update.enabled": false,
	"browser.safebrowsing.update.enabled": false, "media.gmp-manager.updateEnabled": false, "dom.push.connection.enabled": false,
}

// startFirefox takes some preferences, by their names in about:config.
func startFirefox(h *host, chosen object) *session {
	t, firefox, folder := h.t, findProgram(h.t, "firefox-esr", "firefox"), newHome(h.t)
	proxy := newDeadEnd(t)
	preferences := object{
		"marionette.port": 0, "network.proxy.type": 1, "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
		"network.proxy.http": proxy.IP, "network.proxy.http_port": proxy.Port, "network.proxy.ssl": proxy.IP, "network.proxy.ssl_port": proxy.Port,
	}
	maps.Copy(preferences, quietFirefox)
	maps.Copy(preferences, chosen)
	var script []byte
	for name, value := range preferences {
		literal, _ := json.Marshal(value) // none of them can fail
		script = fmt.Appendf(script, "user_pref(%q, %s);\n", name, literal)
	}
	devtest.Must(t, os.WriteFile(filepath.Join(folder, "user.js"), script, 0o644))

	launch(t, exec.Command(firefox, "--headless", "--marionette", "--no-remote", "--profile", folder),
		"MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_HEADLESS_WIDTH=2560", "MOZ_HEADLESS_HEIGHT=1920")
	var connection net.Conn
	if !eventually(func() bool {
		if port, _ := os.ReadFile(filepath.Join(folder, "MarionetteActivePort")); len(port) > 0 {
			connection, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return connection != nil
	}) {
		t.Fatal("Firefox did not start")
	}
	t.Cleanup(func() { connection.Close() })
	m := marionette{connection, bufio.NewReader(connection)}
	devtest.Must(t, m.read(new(object))) // its greeting
	s := &session{t: t, host: h, send: m.send}
	s.must(newSession, object{})
	return s
}

// marionette is Firefox's own way to take WebDriver's commands. Each message is JSON after its length and a colon.
type marionette struct {
	connection net.Conn
	replies    *bufio.Reader
}

func (m marionette) send(c command, params object) (json.RawMessage, error) {
	message, err := json.Marshal([]any{0, 0, "WebDriver:" + c.name, params})
	if err == nil {
		_, err = fmt.Fprintf(m.connection, "%d:%s", len(message), message)
	}
	if err != nil {
		return nil, err
	}
	var refusal *struct{ Message string }
	var result struct{ Value json.RawMessage }
	if err := m.read(&[]any{nil, nil, &refusal, &result}); err != nil {
		return nil, err
	}
	if refusal != nil {
		return nil, fmt.Errorf("%s: %s", c.name, refusal.Message)
	}
	return result.Value, nil
}

func (m marionette) read(into any) error {
	m.connection.SetReadDeadline(time.Now().Add(patience))
	var length int
	if _, err := fmt.Fscanf(m.replies, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.replies, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
