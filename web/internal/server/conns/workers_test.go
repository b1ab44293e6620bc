package conns

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
)

// A bubble fails if a worker outlives it, or if one request has to wait for another.
func TestWorkersAnswerAnyNumberAtOnceAndEndWhenClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const atOnce = 3 * restingWorkers
		var arrived sync.WaitGroup
		workers := &Workers{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			arrived.Done()
			arrived.Wait()
			_, _ = io.WriteString(w, r.URL.RawQuery)
		})}
		for round := range 3 {
			if round == 2 {
				workers.Close()
			}
			var requests sync.WaitGroup
			arrived.Add(atOnce)
			for i := range atOnce {
				requests.Go(func() {
					reply, want := httptest.NewRecorder(), strconv.Itoa(round*atOnce+i)
					workers.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/?"+want, nil))
					if got := reply.Body.String(); got != want {
						t.Errorf("request %s got the reply to %q", want, got)
					}
				})
			}
			requests.Wait()
		}
	})
}

func TestAHandlersPanicReachesItsConnectionAndNoOther(t *testing.T) {
	workers := &Workers{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			panic(http.ErrAbortHandler)
		}
		w.WriteHeader(http.StatusNoContent)
	})}
	defer workers.Close()
	func() {
		defer func() {
			if err, _ := recover().(error); !errors.Is(err, http.ErrAbortHandler) {
				t.Errorf("recovered %v", err)
			}
		}()
		workers.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil))
	}()
	next := httptest.NewRecorder()
	workers.ServeHTTP(next, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	if next.Code != http.StatusNoContent {
		t.Errorf("the next request got %d", next.Code)
	}
}

func TestWorkersCanBeClosedFromAThreadThatAProgramHasLocked(t *testing.T) {
	workers, reply := &Workers{Handler: http.NotFoundHandler()}, httptest.NewRecorder()
	workers.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	workers.Close()
	if reply.Code != http.StatusNotFound || len(workers.resting) > 0 {
		t.Errorf("status %d, and %d workers rest", reply.Code, len(workers.resting))
	}
}
