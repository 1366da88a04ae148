package e2e

import (
	"cmp"
	"runtime"

	"github.com/chromedp/chromedp/kb"
)

type object = map[string]any

// A webDriver sends a command of the WebDriver standard, by Marionette's name for it.
type webDriver func(command string, parameters object, result any) error

func (call webDriver) visit(url string) error {
	return call("WebDriver:Navigate", object{"url": url}, nil)
}

func (call webDriver) evaluate(script string) (string, error) {
	var result struct{ Value string }
	err := call("WebDriver:ExecuteScript", object{"script": "return " + script, "args": []any{}}, &result)
	return result.Value, err
}

func (call webDriver) press(key string) error {
	inWebDriver := map[string]string{
		kb.Tab: "\uE004", kb.Enter: "\uE006", kb.End: "\uE010", kb.Home: "\uE011", kb.ArrowLeft: "\uE012", kb.ArrowRight: "\uE014",
	}
	return call.hold(cmp.Or(inWebDriver[key], key))
}

func (call webDriver) paste() error {
	modifier := "\uE009" // Control
	if runtime.GOOS == "darwin" {
		modifier = "\uE03D" // Command
	}
	return call.hold(modifier, "v")
}

// hold presses some keys in order, and then lets them go.
func (call webDriver) hold(keys ...string) error {
	var strokes []object
	for _, motion := range []string{"keyDown", "keyUp"} {
		for _, key := range keys {
			strokes = append(strokes, object{"type": motion, "value": key})
		}
	}
	return call("WebDriver:PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": strokes}}}, nil)
}
