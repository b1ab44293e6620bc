package browser

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"
)

// host is no loopback name, which a browser would trust as it trusts HTTPS.
const host = "baseball.test"

// chromium is the package's one browser, or nil when none is installed.
var chromium context.Context

func TestMain(m *testing.M) { os.Exit(runInChromium(m)) }

func runInChromium(m *testing.M) int {
	if flag.Parse(); testing.Short() {
		fmt.Println("-short skips the browser tests")
		return 0
	}
	// The headless shell is the same browser without its windows, which cost more than the tests do.
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil {
		path, err = exec.LookPath("chromium")
	}
	if err != nil {
		return m.Run()
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), flags(path)...)
	defer release()
	browser, quit := chromedp.NewContext(allocator)
	defer quit()
	if err := chromedp.Do(browser); err != nil {
		fmt.Fprintln(os.Stderr, "start Chromium:", err)
		return 1
	}
	chromium = browser
	return m.Run()
}

func flags(path string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"),
		// Each window would start renderers for an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"),
	)
}

// lacking ends a test that needs what this machine does not have.
func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal("CI must have " + what)
	}
	t.Skip("needs " + what)
}
