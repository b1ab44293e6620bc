package keys

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func key(letter string) []byte { return bytes.Repeat([]byte(letter), keySize) }

func TestAVersion1FileOpens(t *testing.T) {
	ring, err := Parse(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	if want := [][]byte{key("a"), key("b"), key("c"), key("d")}; !reflect.DeepEqual(ring.CookieKeys(), want) || !bytes.Equal(ring.Daily, key("e")) {
		t.Errorf("got cookie keys %q and daily key %q", ring.CookieKeys(), ring.Daily)
	}
}

func TestRotationKeepsTheDailyKeyAndTheLatestPairs(t *testing.T) {
	ring, err := Parse(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	for keep, want := range map[int][]Pair{0: {}, 1: ring.Cookie[:1], 8: ring.Cookie} {
		rotated, err := ring.Rotate(rand.Reader, keep)
		if err != nil {
			t.Fatal(err)
		}
		if reflect.DeepEqual(rotated.Cookie[0], ring.Cookie[0]) || !reflect.DeepEqual(rotated.Cookie[1:], want) || !bytes.Equal(rotated.Daily, ring.Daily) {
			t.Errorf("keeping %d gave %+v", keep, rotated)
		}
	}
}

func TestAFileThatCannotBeUsedIsRefused(t *testing.T) {
	good := string(fixture(t))
	for name, each := range map[string]struct {
		text string
		want error
	}{
		"empty":           {"", ErrDamaged},
		"cut short":       {good[:len(good)/2], ErrDamaged},
		"other JSON":      {`{"name":"x"}`, ErrDamaged},
		"no cookie keys":  {strings.Replace(good, `"cookie"`, `"biscuit"`, 1), ErrDamaged},
		"short new key":   {strings.Replace(good, "YmJi", "", 1), ErrDamaged},
		"short daily key": {strings.Replace(good, "ZWVl", "", 1), ErrDamaged},
		"newer":           {`{"version":2,"cookie":"another shape"}`, ErrNewer},
	} {
		if _, err := Parse([]byte(each.text)); !errors.Is(err, each.want) {
			t.Errorf("%s: got %v, want %v", name, err, each.want)
		}
	}
}

func FuzzKeysThatParseSurviveSaving(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		ring, err := Parse(data)
		if err != nil {
			return
		}
		var saved bytes.Buffer
		if err := ring.Encode(&saved); err != nil {
			t.Fatal(err)
		}
		if again, err := Parse(saved.Bytes()); err != nil || !reflect.DeepEqual(again, ring) {
			t.Errorf("got %+v, %v; want %+v", again, err, ring)
		}
	})
}
