//go:build unix

package server

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/online/protocol"
)

// keptToItself has Caddy listen on loopback alone, and make its own certificate without telling the system to trust it.
const keptToItself = `{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
}
import `

// behindCaddy runs the Caddyfile that is shipped.
func behindCaddy(t *testing.T, b, c site) site {
	program, err := exec.LookPath("caddy")
	if err != nil {
		if program, err = exec.LookPath(filepath.Join(devtest.Root(), ".tools/caddy")); err != nil {
			t.Skip(`there is no Caddy, which "make test-all" fetches`)
		}
	}
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	address := spare.Addr().String()
	devtest.Must(t, spare.Close())
	shipped, err := os.ReadFile(filepath.Join(devtest.Root(), "internal/dev/packaging/Caddyfile"))
	devtest.Must(t, err)
	home := folderWith(t, map[string]string{"Caddyfile": keptToItself + "shipped\n", "shipped": string(shipped)})
	caddy := func(command string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), program, command, "--config", "Caddyfile")
		cmd.Dir, cmd.Stderr = home, t.Output()
		cmd.Env = []string{"HOME=" + home, "XDG_DATA_HOME=" + home, "SNAKEGAME_SITE=https://" + address, "SNAKEGAME_B=" + b.address(), "SNAKEGAME_C=" + c.address()}
		return cmd
	}

	var config struct {
		Apps struct {
			HTTP struct {
				Servers map[string]struct{ Listen []string }
			}
		}
	}
	adapted, err := caddy("adapt").Output()
	devtest.Must(t, err)
	devtest.Must(t, json.Unmarshal(adapted, &config))
	for _, server := range config.Apps.HTTP.Servers {
		if len(server.Listen) != 1 || server.Listen[0] != address {
			t.Fatalf("Caddy would listen on %q", server.Listen)
		}
	}
	running := caddy("run")
	devtest.Must(t, running.Start())
	t.Cleanup(func() { _ = running.Wait() }) // the test's context has killed it

	roots := x509.NewCertPool()
	eventually(t, "Caddy's certificate", func() bool {
		root, _ := os.ReadFile(filepath.Join(home, "caddy/pki/authorities/local/root.crt"))
		return roots.AppendCertsFromPEM(root)
	})
	proxy := site{t: t, url: "https://" + address + "/", client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}}
	eventually(t, "Caddy", func() bool {
		answer, err := proxy.client.Get(proxy.url)
		return err == nil && answer.Body.Close() == nil
	})
	return proxy
}

func TestCaddyRoutesByTheCodeAndSharesNewRoomsOut(t *testing.T) {
	t.Parallel()
	page := folderWith(t, map[string]string{"index.html": "the page", "game.wasm": ""})
	b, c := start(t, Options{Letter: "B", Proxied: true, Page: page}, nil), start(t, Options{Letter: "C", Proxied: true, Page: page}, nil)
	proxy := behindCaddy(t, b, c)
	_, body := proxy.get("")
	expect(t, "the page", body, "the page")

	hosts := map[byte]*guest{}
	for range 4 {
		host := proxy.host("")
		for range 2 {
			expect(t, "a guest's room", proxy.sit(host.Code, "").Code, host.Code)
		}
		hosts[host.Code[0]] = host
	}
	if b.Health().Rooms != 2 || c.Health().Rooms != 2 {
		t.Fatalf("the servers have %+v and %+v", b.Health(), c.Health())
	}
	expect(t, "a code of no server", proxy.sit("ZZZZZZZZZ", "").refusal, protocol.NoRoom)

	// Caddy says who is asking, whatever they say themselves.
	expect(t, "one who gives a false address", proxy.sit(hosts['B'].Code, "192.0.2.1").refusal, "")
	b.visitors.mu.Lock()
	for network := range b.visitors.accounts {
		expect(t, "an account", network.String(), "127.0.0.1/32")
	}
	b.visitors.mu.Unlock()

	b.drain() // as a shutdown begins
	eventually(t, "new rooms to go to the other server", func() bool {
		time.Sleep(200 * time.Millisecond)
		first, second := proxy.host(""), proxy.host("")
		first.ask(protocol.Request{Leave: true})
		second.ask(protocol.Request{Leave: true})
		return first.refusal == "" && second.refusal == ""
	})
	host := hosts['B']
	expect(t, "a return to the stopping server", proxy.greet(host.Code, "", protocol.Hello{Token: host.Token}).Member, host.Member)

	b.Close()
	_, body = proxy.get("")
	expect(t, "the page, with one server gone", body, "the page")
	expect(t, "the other's rooms go on", hosts['C'].answers(), true)
}
