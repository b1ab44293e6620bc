#!/usr/bin/env bash
# Builds archives, Debian packages and their checksums into dist/. It needs Go and git.
# Name targets to build only those: docs/deploy/release.sh linux/amd64
set -euo pipefail
cd "$(dirname "$0")/../.."

nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.46.3
targets=("$@")
((${#targets[@]})) || targets=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64)

# Either form sorts by age under dpkg's rules, so a later build installs as an upgrade.
if tag=$(git describe --tags --match 'v[0-9]*' 2>/dev/null); then
  version=${tag#v}
  version=${version//-/+}
else
  version=0.0.0+$(git rev-list --count HEAD)+g$(git rev-parse --short HEAD)
fi
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH CGO_ENABLED=0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p dist
made=()

for target in "${targets[@]}"; do
  os=${target%/*} arch=${target#*/}
  name=baseball_${version}_${os}_$arch
  binary=$work/$name/baseball archive=$name.tar.gz
  [[ $os != windows ]] || binary+=.exe archive=$name.zip

  echo "Building $target"
  GOOS=$os GOARCH=$arch go build -trimpath -buildvcs=true -ldflags='-s -w' -o "$binary" ./cmd/baseball
  git archive --prefix="$name/" --add-file="$binary" -o "dist/$archive" HEAD README.md docs
  made+=("$archive")

  if [[ $os == linux ]]; then
    package=baseball_${version}_$arch.deb
    VERSION=$version ARCH=$arch BINARY=$binary \
      go run "$nfpm" package --config docs/deploy/nfpm.yaml --packager deb --target "dist/$package" >/dev/null
    made+=("$package")
  fi
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum "${made[@]}"; else shasum -a 256 "${made[@]}"; fi | tee SHA256SUMS
