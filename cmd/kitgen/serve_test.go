package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
)

func TestServeGivesThePDFThatBuildWritesAndStopsCleanly(t *testing.T) {
	t.Chdir(t.TempDir())
	flags := []string{"--seed", "5", "--paper", "letter", "--theme", "modern"}
	var said bytes.Buffer
	run([]string{"new", "games/a", "--from", "retreat"}, &said, &said)
	if run(append([]string{"build", "games/a.yaml"}, flags...), &said, &said) != 0 {
		t.Fatal(&said)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	root, ended := newRoot(), make(chan error, 1)
	root.SetArgs(append([]string{"serve", "games", "--port", "0"}, flags...))
	root.SetOut(out)
	go func() {
		ended <- root.ExecuteContext(ctx)
		out.Close()
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(<-ended)
	}
	address, err := url.Parse(strings.Fields(line)[1])
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("it printed %q", line)
	}
	get := func(path string) io.Reader {
		response, err := http.Get(address.String() + path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { response.Body.Close() })
		return response.Body
	}

	served, _ := io.ReadAll(get("kit.pdf"))
	if built, _ := os.ReadFile("out/a.pdf"); !bytes.Equal(served, built) {
		t.Errorf("serve gives %d bytes, which are not the %d that build writes", len(served), len(built))
	}
	if run([]string{"serve", "games", "--port", address.Port()}, &said, &said) != 2 || !strings.Contains(said.String(), "`--port 0`") {
		t.Errorf("for a busy port it said %s", &said)
	}
	get("events") // an open tab must not hold it up
	interrupt()
	if err := <-ended; err != nil {
		t.Errorf("Ctrl-C gives %v", err)
	}
}
