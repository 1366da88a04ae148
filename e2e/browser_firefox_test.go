package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxSettings keep Firefox off the network: it looks up no name, and its
// updates, checks and reports are off.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("toolkit.legacyUserProfileCustomizations.stylesheets", true);
user_pref("accessibility.tabfocus", 7);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("services.settings.server", "data:,");
user_pref("toolkit.telemetry.enabled", false);
user_pref("toolkit.telemetry.unified", false);
`

// firefox is driven through Marionette, whose messages are a length, a colon and JSON.
type firefox struct {
	connection net.Conn
	replies    *bufio.Reader
}

func startFirefox(t *testing.T) webDriver {
	t.Helper()
	program := installed(t, "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox", `C:\Program Files\Mozilla Firefox\firefox.exe`, "firefox")
	profile := filepath.Dir(write(t, "user.js", firefoxSettings))
	// A window cannot be made as narrow as a phone, but the page inside it can.
	narrow := fmt.Sprintf(".browserStack > browser { max-width: %dpx !important; max-height: %dpx !important; }", phoneWidth, phoneHeight)
	style := filepath.Join(profile, "chrome", "userChrome.css")
	if err := cmp.Or(os.Mkdir(filepath.Dir(style), 0o700), os.WriteFile(style, []byte(narrow), 0o600)); err != nil {
		t.Fatal(err)
	}
	process := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	var f firefox
	t.Cleanup(func() {
		if f.connection == nil || f.call("Marionette:Quit", object{}, nil) != nil {
			_ = process.Process.Kill()
		}
		_ = process.Wait()
	})

	var port []byte
	eventually(t, "Firefox listens", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	f = firefox{connection, bufio.NewReader(connection)}
	var greeting any
	if err := cmp.Or(connection.SetDeadline(time.Now().Add(5*time.Minute)), f.receive(&greeting), f.call("WebDriver:NewSession", object{}, nil)); err != nil {
		t.Fatal(err)
	}
	return f.call
}

func (f firefox) receive(message any) error {
	var length int64
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return err
	}
	text := make([]byte, length)
	if _, err := io.ReadFull(f.replies, text); err != nil {
		return err
	}
	return json.Unmarshal(text, message)
}

func (f firefox) call(command string, parameters object, result any) error {
	request, err := json.Marshal([]any{0, 1, command, parameters})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(f.connection, "%d:%s", len(request), request); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	if err := f.receive(&[]any{nil, nil, &failure, result}); err != nil {
		return err
	}
	if failure.Error != "" {
		return fmt.Errorf("%s: %s: %s", command, failure.Error, failure.Message)
	}
	return nil
}
