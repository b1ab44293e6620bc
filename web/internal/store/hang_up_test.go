package store_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"numberbaseball/web/internal/moderation"
	"numberbaseball/web/internal/play"
	"numberbaseball/web/internal/session"
	"numberbaseball/web/internal/store"
	"numberbaseball/web/internal/training"
	"numberbaseball/web/model/nickname"
	"numberbaseball/web/model/practice"
	"numberbaseball/web/model/record"
	"numberbaseball/web/model/signin"
)

// The store refuses a request that has ended as it refuses all during an outage. These tests
// are of the use cases that go on without the database, and so must not mistake the one for the other.

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func hungUp(t *testing.T) (context.Context, *store.Store) {
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "baseball.db"))
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	ctx, hangUp := context.WithCancel(t.Context())
	hangUp()
	return ctx, s
}

func TestHangingUpNeitherSwapsARatedPuzzleNorUnratesIt(t *testing.T) {
	ctx, s := hungUp(t)
	player := record.PlayerID{1}
	trainer := training.NewTrainer(s, training.NewMaker(), []byte("key"), time.Now)
	dealt, err := trainer.Next(t.Context(), player)
	check(t, err)

	shown, err := trainer.Shown(ctx, player, dealt.Link)
	check(t, err)
	shown, err = trainer.Hint(ctx, player, shown, 1)
	check(t, err)
	source, err := trainer.Answer(ctx, player, shown, dealt.Answer)
	check(t, err)
	if attempt, saved := trainer.Attempt(t.Context(), player, dealt.Clues); source != practice.Own || !saved || !attempt.Helped {
		t.Errorf("the answer is from %q, and saved as %+v", source, attempt)
	}
}

func TestHangingUpHidesNoErasure(t *testing.T) {
	ctx, s := hungUp(t)
	player := record.PlayerID{1}
	check(t, s.SaveWayIn(t.Context(), player, signin.ByLink, []byte("hash"), time.Now()))
	_, err := s.Erase(t.Context(), player, time.Now())
	check(t, err)

	visitor := &session.Visitor{Jar: session.Jar{
		Keys:    session.NewKeys([][]byte{make([]byte, 32), make([]byte, 32)}, "", 0),
		Request: httptest.NewRequestWithContext(ctx, http.MethodPost, "/guess", nil),
		Reply:   httptest.NewRecorder(),
	}}
	check(t, visitor.SetPlayer(player))
	if recorder := (play.Recorder{Store: s}); !recorder.FollowErasure(ctx, visitor) {
		t.Error("a result would be saved under the erased id")
	}
}

func TestHangingUpLiftsNoRuleOnNames(t *testing.T) {
	ctx, s := hungUp(t)
	_, err := s.Decide(t.Context(), nickname.Decision{Action: nickname.Replace, Name: "Rude", With: "Otter"}, time.Now())
	check(t, err)
	names := moderation.New(t.Context(), moderation.Config{Store: s, IsSuggested: func(string) bool { return false }})
	if err := names.Rules(ctx, record.PlayerID{1}, "Rude").Check("Rude"); !errors.Is(err, nickname.ErrReplaced) {
		t.Errorf("got %v", err)
	}
}
