package preview

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// window is a real browser's view of a site.
type window struct {
	testing.TB
	ctx context.Context
}

func findBrowser(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("there is no Chromium on PATH")
	}
	t.Skip("there is no Chromium on PATH")
	return ""
}

func (s *site) browse() window {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(s)), chromedp.WindowSize(1400, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	s.Cleanup(closeBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	s.Cleanup(closeTab)
	w := window{s.TB, ctx}
	w.do(chromedp.Navigate(s.URL))
	w.await(`$("#pages img")?.naturalWidth > 0`)
	return w
}

func (w window) do(steps ...chromedp.Action[chromedp.Void]) {
	w.Helper()
	if err := chromedp.Do(w.ctx, steps...); err != nil {
		w.Fatal(err)
	}
}

// eval gives an expression's value as text. In it, $ finds an element.
func (w window) eval(expression string) string {
	w.Helper()
	value, err := chromedp.Run(w.ctx, chromedp.Evaluate[string]("($ => String("+expression+"))(s => document.querySelector(s))"))
	if err != nil {
		w.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (w window) await(test string) {
	w.Helper()
	if !eventually(func() bool { return w.eval(test) == "true" }) {
		w.Fatalf("never saw %s; the page reads:\n%s", test, w.eval("document.body.innerText"))
	}
}

func eventually(holds func() bool) bool {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// firstPageChanges waits until what the action does to page one is ready to be seen.
func (w window) firstPageChanges(action func()) {
	w.Helper()
	before := w.eval(`$("#pages img").src`)
	action()
	w.await(fmt.Sprintf(`$("#pages img").src != %q && $("#pages img").naturalWidth > 0`, before))
}

func (w window) want(expression, want string) {
	w.Helper()
	if got := w.eval(expression); got != want {
		w.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func TestAnAuthorsEveningInABrowser(t *testing.T) {
	s := newSite(t, starter())
	w := s.browse()
	w.eval(`window.refused = [], document.addEventListener("securitypolicyviolation", e => refused.push(e.blockedURI))`)
	w.eval(`$("#desk").scrollTop = 700, window.second = $("#pages figure + figure img")`)

	w.want(`[...document.querySelectorAll("label:not([hidden]) select")].map(s => s.selectedOptions[0].text)`, "As in the file,As in the file,None,Players")

	edited := strings.Replace(starter(), "Finders keepers", "Losers weepers", 1)
	w.firstPageChanges(func() { s.save("a.yaml", edited) })
	w.want(`[$("#desk").scrollTop, second.isConnected, $("#tally").innerText]`, "700,true,Ready to print")

	good := w.eval(`$("#pages img").src`)
	const markup = "<img src=x onerror=alert(1)>"
	s.save("a.yaml", edited+markup+": 1\n")
	w.await(`$("#findings mark")?.innerText == "` + markup + `"`)
	w.want(`[$("#findings .rule").innerText, $("#findings h3 code").innerText, $("#findings img")]`, "unknown-key,"+markup+",")
	w.want(`[$("#desk").scrollTop, $("#stale").checkVisibility(), $("#pdf").ariaDisabled, $("#pages img").src]`, "700,true,true,"+good)

	s.save("a.yaml", edited)
	w.await(`$("#stale").hidden`)
	w.firstPageChanges(func() { w.do(chromedp.SendKeys(chromedp.CSS("[name=paper]"), "L")) })
	w.want(`$("#pages img").getAttribute("width")`, "612")
	w.downloads("a.pdf", "612")

	s.save("a.yaml", canJam)
	w.await(`$(".jam img")?.naturalWidth > 0`)
	w.do(chromedp.Click(chromedp.CSS(".jam")))
	w.await(`$("#close-up").open && $("#close-up img").naturalWidth > 0`)

	w.want(`[...refused, ...performance.getEntriesByType("resource").map(r => r.name).filter(name => !name.startsWith(origin) && !name.startsWith("data:"))]`, "")
	s.stop()
	w.await(`$("#gone").checkVisibility()`)
}

// downloads presses the button, and wants a PDF of that name whose pages are that many points wide.
func (w window) downloads(name, width string) {
	w.Helper()
	folder := w.TempDir()
	if _, err := chromedp.CallBrowser(w.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}); err != nil {
		w.Fatal(err)
	}
	w.do(chromedp.Click(chromedp.CSS("#pdf")))
	var data []byte
	eventually(func() bool {
		data, _ = os.ReadFile(filepath.Join(folder, name))
		return len(data) > 0
	})
	if !strings.HasPrefix(string(data), "%PDF-") || !strings.Contains(string(data), "/MediaBox [0 0 "+width) {
		w.Errorf("%s holds %.60q", name, data)
	}
}

// BenchmarkSaveToBrowser runs from the save until the browser has put the new page in place.
func BenchmarkSaveToBrowser(b *testing.B) {
	s := newSite(b, starter())
	w := s.browse()
	for saves := 0; b.Loop(); saves++ {
		w.firstPageChanges(func() { s.save("a.yaml", strings.Replace(starter(), "Finders keepers", fmt.Sprint("Save ", saves), 1)) })
	}
}
