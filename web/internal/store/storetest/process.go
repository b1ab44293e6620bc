package storetest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// InOwnProcess runs the body of a test in a process of its own, for a test that limits the size of files.
// Such a limit binds the whole process, and would fail the log that go test writes for its cache.
func InOwnProcess(t *testing.T, body func()) {
	t.Helper()
	const variable = "BASEBALL_TEST_ALONE"
	if os.Getenv(variable) == t.Name() {
		body()
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+t.Name())
	if output, err := child.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: "+t.Name()) {
		t.Errorf("%v\n%s", err, output)
	}
}
