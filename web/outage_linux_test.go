package web_test

import (
	"os"
	"syscall"
	"testing"

	"numberbaseball/web"
	"numberbaseball/web/internal/store/storetest"
	"numberbaseball/web/internal/tests/webtest"
)

// A limit on file size fails a commit as a full disk does.
func TestGamesFinishAndWaitWhileTheDiskIsFull(t *testing.T) {
	storetest.InOwnProcess(t, func() { playOnFullDisk(t) })
}

func playOnFullDisk(t *testing.T) {
	site := webtest.New(t, web.Config{})
	playThroughOutage(t, site, func() func() {
		var usual syscall.Rlimit
		must(0, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		mend := func() { must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }
		t.Cleanup(mend)
		size := must(os.Stat(site.Database() + "-wal")).Size()
		must(0, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: usual.Max}))
		return mend
	})
}
