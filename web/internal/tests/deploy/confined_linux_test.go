package deploy

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// onSmallDisk mounts a disk of 4 MB on the data folder, which only this installation's commands see.
// It returns the path by which the test reaches it.
func (i *installation) onSmallDisk() string {
	i.t.Helper()
	nsenter := need(i.t, "nsenter")
	holder := exec.CommandContext(i.t.Context(), need(i.t, "unshare"), "--map-root-user", "--mount",
		"sh", "-c", `mount -t tmpfs -o size=4m tmpfs "$0" && echo && exec sleep 600`, string(i.dir))
	output, err := holder.StdoutPipe()
	must(i.t, err)
	must(i.t, holder.Start())
	i.t.Cleanup(func() { _ = holder.Wait() })
	if _, err := bufio.NewReader(output).ReadString('\n'); err != nil {
		i.t.Skip("this user may not mount a disk in a namespace of its own")
	}
	pid := strconv.Itoa(holder.Process.Pid)
	i.adapt = func(command *exec.Cmd) {
		command.Path = nsenter
		command.Args = append([]string{nsenter, "--target", pid, "--user", "--mount", "--preserve-credentials"}, command.Args...)
	}
	return filepath.Join("/proc", pid, "root", string(i.dir))
}

func fill(t *testing.T, path string) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	must(t, err)
	defer file.Close()
	if _, err := file.Write(make([]byte, 8<<20)); err == nil {
		t.Fatal("the disk did not fill")
	}
}

func TestOnAFullDiskGamesForOneGoOnAndABackupWorks(t *testing.T) {
	t.Parallel()
	game := install(t)
	filler := filepath.Join(game.onSmallDisk(), "filler")
	p := game.start().newPlayer(t)
	p.finishGames(2)
	fill(t, filler)
	p.finishGames(1)
	game.awaitReadiness(http.StatusServiceUnavailable)
	game.stop()
	fill(t, filler) // with what the stop gave back

	elsewhere := install(t)
	elsewhere.run("restore", game.backUp())
	p.at(elsewhere.start().site).wantGames("3")

	game.start()
	game.awaitLog("free some space")
	game.awaitReadiness(http.StatusServiceUnavailable)
	p.finishGames(1)
	playSolo(t, game.site)
	game.backUp()

	must(t, os.Remove(filler))
	game.awaitReadiness(http.StatusOK)
	p.post("/stats/save")
	p.wantGames("4")
	playDuel(t, game.site)
}

// asInTheImage runs commands as the Dockerfile has them run: as its user, under a root that
// holds only the binary and the data folder, and that this user cannot write.
func (i *installation) asInTheImage() {
	i.t.Helper()
	if os.Geteuid() != 0 {
		i.t.Skip("only root can change the root folder and the user")
	}
	const user = 65532
	documented(i.t, "Dockerfile", "FROM scratch", "", fmt.Sprintf("USER %d:%[1]d", user), "", "BASEBALL_DATA_DIR=/data", "")
	root := i.t.TempDir()
	program, err := os.ReadFile(binary)
	must(i.t, err)
	syscall.ForkLock.RLock() // a child that inherited the open file would keep it from running
	err = os.WriteFile(filepath.Join(root, "baseball"), program, 0o755)
	syscall.ForkLock.RUnlock()
	must(i.t, err)
	must(i.t, os.Mkdir(filepath.Join(root, "data"), 0o755))
	must(i.t, os.Chown(filepath.Join(root, "data"), user, user))
	must(i.t, os.Chmod(root, 0o555))
	i.dir = "/data"
	i.adapt = func(command *exec.Cmd) {
		command.Path = "/baseball"
		command.Dir = "/"
		command.SysProcAttr = &syscall.SysProcAttr{Chroot: root, Credential: &syscall.Credential{Uid: user, Gid: user}}
	}
}

func TestEverythingWorksUnderTheDockerImagesConditions(t *testing.T) {
	t.Parallel()
	game := install(t)
	game.asInTheImage()
	game.start()
	game.run("healthcheck")

	teacher := game.newPlayer(t)
	room := teacher.post("/rooms", "kind", "race", "name", "Ara").Url.Path
	pupils := make([]player, 20)
	for n := range pupils {
		pupils[n] = game.newPlayer(t)
		pupils[n].get(room)
		pupils[n].post(room+"/join", "name", "Pupil "+strconv.Itoa(n))
	}
	teacher.post(room + "/start")
	for _, pupil := range pupils {
		pupil.post(room+"/guess", "guess", "012")
	}
	if stateOf(teacher.get(room)) == "playing" {
		teacher.post(room + "/end")
	}
	pupils[0].wantGames("1")

	p := game.newPlayer(t)
	p.finishGames(400)
	game.run("backup", "/data/backup.tar.gz")
	p.post("/stats/erase")
	game.stop()
	game.run("rotate-keys")
	game.run("restore", "/data/backup.tar.gz")
	game.start()
	pupils[0].wantGames("1")
}
