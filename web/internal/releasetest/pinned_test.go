package releasetest_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// released is the SHA-256 and name of every released fixture and migration. Lines are only added.
// A file may move with its package, so its folder is left out.
const released = `
8f60a368453579cdde08803d0702c025c29276569a974e3af28c11b1789c71f8 v1.tar.gz
9bb81dc85011b60b1b88e19b699eb10facb575c67ec773c23a56cc966c7b023f v1.csv
0ad45a4f95184b698712bfc0dd6efa74a7ebf06707dea72c988861024104b932 v1.json
c40c6bd9534216dd4da6fc0b9cd518a90314d6cfab47db56134ca9b26aed5836 v1.json
b29ece278f97cd5d49b9a0241a398499c94832312a996329f7454464efe37ac1 duel.v1
1dbb1ee124ea97bf5515a518590d213efa143f4b96bb582f866c72bb59eeb310 race.v1
9e8be36d53fb01ee39bfc914592677a559ba84561b8bac7d8c6749e55898cb3b v1.json
a7caa886f08bff698568b317c6e21f32f5f098f00c5b202136893a1eb84288ce 00001_create.sql
9411d6d7bf8971cf6b0bfff23d902c704d6b3e7a4fe1af7bdaabeeba33f1b612 v1.sqlite
96116fa105f9db380bddc4167b857398f1e15288a53a344ffe35787f2f0811c3 links.v1.json
aa6c93126d504b0319933ca3a77b12d20cdaeb0090549be4fc7042226e2fbc25 backup.tar.gz
3de9a1043dc8d61b89c4ec881003735d326ea05c3dfb5e2f4e9d3d999dba39d7 contents.json
75e29ca878551600f3b9148d4e3087623aaf864ea78366ee3cfb5512f40c1124 cookies.json
4be4259ec113df2704719e3fda1c19b9b25f62e8dc43f757147f01d70df0cd94 baseball.db
a5ee252d6449e15ae4a843b2be10ca8636aa533f3327a7298c7c8fc4c9655a00 keys.json
0c58732b76ee3122d436ef9e65157da3cb9c9bd3eb8e1077bc6aa23609da47a3 record.json
5f6179e18771a9cdbde69b665d462ddb14ae9bec8bdb64a407bc19bae56e6347 waiting.json
`

// storedFiles gives the line in released that each fixture and migration under web would have, by path.
func storedFiles(t *testing.T) map[string]string {
	web := os.DirFS("../..")
	lines := map[string]string{}
	check(t, fs.WalkDir(web, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(name, "testdata/") && !strings.Contains(name, "migrations/") {
			return err
		}
		data, err := fs.ReadFile(web, name)
		lines[name] = fmt.Sprintf("%x %s", sha256.Sum256(data), path.Base(name))
		return err
	}))
	return lines
}

func TestNoReleasedFixtureOrMigrationIsEdited(t *testing.T) {
	present := map[string]bool{}
	for _, line := range storedFiles(t) {
		present[line] = true
	}
	for line := range strings.SplitSeq(strings.TrimSpace(released), "\n") {
		if !present[line] {
			t.Errorf("a released file was edited or removed; put it back, and add a new one beside it: %s", line)
		}
	}
}

func TestEveryFileOfAReleaseIsPinned(t *testing.T) {
	for name, line := range storedFiles(t) {
		if strings.Contains(name, "releasetest/") && !strings.Contains(released, line+"\n") {
			t.Errorf("%s is not pinned; if it is new, add to released: %s", name, line)
		}
	}
}
