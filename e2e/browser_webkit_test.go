//go:build sweep && linux

package e2e

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// WebKit is the engine of every browser on an iPhone.
func TestSweepPagesInWebKit(t *testing.T) {
	inWebKit := func(t *testing.T, test func(page)) { test(page{t, startWebKit(t)}) }
	t.Run("replay", func(t *testing.T) { replayPageOnAPhone(t, inWebKit) })
	t.Run("class", func(t *testing.T) { classPagesOnAPhone(t, inWebKit) })
}

func startWebKit(t *testing.T) webDriver {
	t.Helper()
	need(t, "xvfb-run", "WebKitWebDriver")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := listener.Addr().(*net.TCPAddr)
	_ = listener.Close()
	driver := exec.Command("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", address.Port))
	driver.Env = append(os.Environ(), "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-driver.Process.Pid, syscall.SIGTERM)
		_ = driver.Wait()
	})

	url := "http://" + address.String() + "/session"
	var session struct{ Value struct{ SessionID string } }
	eventually(t, "WebKit starts", func() bool { return post(url, object{"capabilities": object{}}, &session) == nil })
	url += "/" + session.Value.SessionID
	if err := post(url+"/window/rect", object{"width": phoneWidth, "height": phoneHeight + 38}, nil); err != nil {
		t.Fatal(err)
	}
	paths := map[string]string{"WebDriver:Navigate": "/url", "WebDriver:ExecuteScript": "/execute/sync", "WebDriver:PerformActions": "/actions"}
	return func(command string, parameters object, result any) error {
		return post(url+paths[command], parameters, result)
	}
}

func post(url string, parameters object, result any) error {
	request, err := json.Marshal(parameters)
	if err != nil {
		return err
	}
	response, err := http.Post(url, "application/json", bytes.NewReader(request))
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return cmp.Or(err, fmt.Errorf("%s: %s", url, reply))
	}
	return json.Unmarshal(reply, &result)
}
