package deploy

import (
	"os"
	"os/exec"
	"testing"
)

func TestTheUnitIsValidAndHardened(t *testing.T) {
	t.Parallel()
	analyze := need(t, "systemd-analyze")
	// The check insists that the program exists, and any will do.
	program, err := os.Executable()
	must(t, err)
	unit := writeFile(t, "baseball.service", documented(t, "baseball.service", "/usr/bin/baseball", program,
		"AF_UNIX AF_NETLINK", "AF_UNIX AF_NETLINK")) // without which net.Interfaces fails, and the server prints localhost
	if complaints, err := exec.CommandContext(t.Context(), analyze, "verify", "--recursive-errors=no", unit).CombinedOutput(); err != nil {
		t.Errorf("verify: %v\n%s", err, complaints)
	}
	// The threshold is an exposure of 2.0, on a scale where a unit with no hardening has 9.6.
	if report, err := exec.CommandContext(t.Context(), analyze, "security", "--offline=true", "--threshold=20", unit).CombinedOutput(); err != nil {
		t.Errorf("security: %v\n%s", err, report)
	}
}
