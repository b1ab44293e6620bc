package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

type versionCmd struct{}

func (*versionCmd) Run(std streams) error {
	_, err := fmt.Fprintln(std.out, "baseball", thisBuild(), runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	return err
}

// build is what the Go tool recorded about the source of a binary.
type build struct {
	version  string
	commit   string
	modified bool
}

func thisBuild() build {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return build{}
	}
	return buildOf(info)
}

func buildOf(info *debug.BuildInfo) build {
	b := build{version: info.Main.Version}
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			b.commit = setting.Value
		case "vcs.modified":
			b.modified = setting.Value == "true"
		}
	}
	return b
}

func (b build) String() string {
	version := cmp.Or(b.version, "(devel)")
	switch {
	case b.commit == "":
		return version + " (commit unknown: build in a git clone with -buildvcs=true)"
	case b.modified:
		return version + " (commit " + b.commit + " with changes)"
	default:
		return version + " (commit " + b.commit + ")"
	}
}
