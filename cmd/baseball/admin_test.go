package main

import (
	"regexp"
	"strings"
	"testing"

	"numberbaseball/web"
)

func TestAdminPrintsOnlyItsLinkBesideARunningServer(t *testing.T) {
	dir := t.TempDir()
	server, err := web.New(t.Context(), web.Config{DataDir: dir})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	var out, errs strings.Builder
	status := run(t.Context(), []string{"admin", "--data-dir", dir, "--base-url", "https://example.com/ball/"}, streams{out: &out, err: &errs})
	if status != exitOK || !regexp.MustCompile(`^https://example.com/ball/admin/[0-9a-f]{40}\n$`).MatchString(out.String()) {
		t.Errorf("status %d, output %q, errors %q", status, &out, &errs)
	}
}
