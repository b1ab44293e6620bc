package handlers

import (
	"bytes"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/labstack/echo/v4"
)

func TestLongPagesTakeTurnsAndShortOnesNeverWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := newLongPageLine()
		sent := make(chan struct{})
		var working, refused atomic.Int32
		var pages sync.WaitGroup
		write := func(size int) {
			page := draft{body: new(bytes.Buffer), line: line}
			defer page.finish()
			if _, err := page.Write(make([]byte, size)); errors.Is(err, echo.ErrServiceUnavailable) {
				refused.Add(1)
				return
			}
			working.Add(1)
			<-sent
		}
		for range longPagesInLine + 3 {
			pages.Go(func() { write(longPage + 1) })
		}
		synctest.Wait()
		pages.Go(func() { write(longPage) })
		synctest.Wait()
		if working.Load() != longPagesAtOnce+1 || refused.Load() != 3 {
			t.Errorf("%d pages are being made, and %d were refused", working.Load(), refused.Load())
		}
		close(sent)
		pages.Wait()
		write(longPage + 1)
		if working.Load() != longPagesInLine+2 {
			t.Errorf("in the end %d pages were made", working.Load())
		}
	})
}
