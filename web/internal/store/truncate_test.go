package store

import (
	"bytes"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"numberbaseball/web/model/room"
)

func TestAnErasedNameLeavesTheFilesSoonAfterAReaderLetsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, path := newStore(t)
		stored := func() bool {
			return bytes.Contains(append(must(os.ReadFile(path)), must(os.ReadFile(path+"-wal"))...), []byte("Zebedee"))
		}
		createRoom(t, s, ann, room.Settings{}, "Zebedee")
		must(read(t.Context(), s, func(c *conn) (int, error) {
			rooms, err := one(c, column[int], `SELECT count(*) FROM rooms`)
			must(s.Erase(t.Context(), ann, noon))
			time.Sleep(time.Minute)
			equal(t, "stored while it is read", stored(), true)
			return rooms, err
		}))
		time.Sleep(time.Second)
		equal(t, "stored afterwards", stored(), false)
	})
}
