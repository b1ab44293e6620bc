package release_test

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
89967a4f9d83e0b883e2dd9591111e43599f916bd90ee2e8317ca6f98187751c ann.json
f837401b35c2b6bbd1eea3804749183ad35e96af13fcf62a9be913f22b9dbfdc backup.tar.gz
203a311455a7bd66cd047d456c268fd0e960c766a33c82159604377f73280e8b champion.json
017cbbf9f70ba641c76b71dd8ac44579afb3515169220669b3a2f030a095d956 contents.json
06ad2bf1e118322476d873973cedf69842c70875b4261ece6675fd11d7a4c803 cookies.json
bb88fd415279ec3b2ba6dbbb080afcb42c58521f75f2bc721bee245eca3f5049 address
4be7d59daf233e60feeb3cf2852dd7f6bc319712036b831c719faf5a0dc440b0 baseball.db
0236fc17729cbd3080391847bc02ec21b906fbc9e08bbcae8cbf4f28213580b4 keys.json
65ab7ad18db29165bd9428759dba7fac6ab32e49c3a942a24209fb1466cbbed5 last-backup
877e30cd6082d9a914f5a721d4599098368da3d395d8d161c757c1e5fe6df518 learner.json
7d2d5673c6d2659ed2d0baa10a3d8b9c6bc8bb5ad5166b7062560e4184703fde puzzles.csv
0eb63222017f77a3eac69ea83fbe5ee511e5dab129d2a23cccb6c3b10dcce85b report-own.csv
c73cff9ec5706d51afc7fea813817626e80b81117e2bc7a0c66631e639148f56 report-puzzle.csv
52f979db7aa6a8fb2651ad985e39550aea472a505a904f1676f0a71f1db653fb report-shared.csv
26fc554dc3f0301d52f31c2041bfbbfaa79267b737ee39652ddadee9ec68fe73 report-together.csv
65b93e26ec2d46713e68632d82b64f25d84ed77266fdd92906e020a8613a70e8 scheme1.txt
ac9c581718760fb2f09795ffa3276dc66574d6ee8a960967707da36da9e6e843 rivalry.v1.json
c202559cd41973dbd973b2ccbac48a5fe0c8b0fae19ecf53169bc63cc4353fce training.v1.csv
0f5e8b12527bcfc3ae6d07ff91a4a27137405141fa2b177963d2e1c11a9b159e apart.v2
2836d28ed921a81eee253e9de367534fe75d0bb5b7e87a9ced060b0441d24159 called-off.v2
ecedfe2216124a1a0a1dd806e060dc30a30b4f45cf609677003b96413107f271 held.v2
a67a7145206283aad6e62a3375f4c230a00480ec5f6eae7fbd7417d372114f5d puzzles.v2
2d54dd6cc4acc80a107ba7b4b83c5eb9d62e895df2c43ca3a078e1dcaca242ab race.v2
dca20f87e33e688e9789b5015d03802a7623270f6e85d0fbb21a688152301954 series.v2
dd8960d297308469b44e0072a44cdc995e78b501f78e679cac5e1aabb1f0b61e together.v2
ccff4594ea47243ef583fa82990940eab3fc3eb34ef4034870b69720734972e9 00003_erased_players.sql
440634a05daf4d1fccea8d8defd8a1db3e3193c94a5a12dd7e2d54dbf8557802 00005_training.sql
c4bc74cedaed20750d44d217fd6ca71574996617c34d0502e82be8af5636c77a 00006_class_reports.sql
0b766e25b4f3f0d42010672c0949be067f2926a9ba6402fe424cacd5a21543e6 00007_rivals.sql
b55ce8f741773b70c20eba4f0d11adda2f721340ac7063a82af63e6af21be999 00008_admin.sql
7fa96f522478ea1a40f45b02753e4515b0cabd5b549052e6aafea50766d65649 v8.sql
2195a5426a967b57db08a22b1b2632ba55d20a0f2904990fec23d33efaa2474c puzzle-links-v1.txt
`

// storedFiles gives the line in released that each fixture and migration under web and engine would have, by path.
func storedFiles(t *testing.T) map[string]string {
	root := os.DirFS("../../../..")
	lines := map[string]string{}
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(name, "testdata/") && !strings.Contains(name, "migrations/") {
			return err
		}
		data, err := fs.ReadFile(root, name)
		lines[name] = fmt.Sprintf("%x %s", sha256.Sum256(data), path.Base(name))
		return err
	}
	check(t, fs.WalkDir(root, "web", visit))
	check(t, fs.WalkDir(root, "engine", visit))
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
		if strings.Contains(name, "tests/release/") && !strings.Contains(released, line+"\n") {
			t.Errorf("%s is not pinned; if it is new, add to released: %s", name, line)
		}
	}
}
