#!/usr/bin/env bash
# ./build.sh          build dist/pith, dist/site, dist/extension and the npm package's wasm/dist
# ./build.sh package  build only the npm package
# ./build.sh site     build only the package and dist/site
# ./build.sh serve    build the site, and serve it
# ./build.sh test     build, and run every test
#
# It needs Go and Node 20 or later, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")"
export GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd
PATH="$PWD/node_modules/.bin:$PATH:$(go env GOROOT)/lib/wasm"

install_packages() {
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
  fi
}

go_build() { go build -trimpath -buildvcs=false -ldflags='-s -w' "$@"; }

# build_module NAME FLAG... builds a wasm module, and its twin for browsers without SIMD. The older engine of
# encoding/json is a quarter of a megabyte smaller, gzipped.
build_module() {
  GOOS=js GOARCH=wasm GOEXPERIMENT=simd,nojsonv2 go_build "${@:2}" -o "wasm/dist/$1.wasm" ./wasm/bridge
  GOOS=js GOARCH=wasm GOEXPERIMENT=nosimd,nojsonv2 go_build "${@:2}" -o "wasm/dist/$1-plain.wasm" ./wasm/bridge
}

build_package() {
  install_packages
  rm -rf wasm/dist
  tsc -p wasm
  build_module pith -tags lite
  build_module full
  install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" core/models/*.txt core/models/*.safetensors wasm/dist
  go_licenses >wasm/dist/THIRD-PARTY-LICENSES.md
}

# Prints the licences of Go and of the modules that are compiled into the wasm.
go_licenses() {
  local name folder
  { echo "Go $(go env GOROOT)" && GOOS=js GOARCH=wasm go list -deps \
    -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./wasm/bridge | sort -u; } |
    while read -r name folder; do
      printf '## %s\n\n%s\n\n' "$name" "$(cat "$folder"/LICENSE* 2>/dev/null || echo "See https://$name")"
    done
}

# The site and the extension carry those licences, and those of the readers' libraries.
gather_licenses() {
  local scratch
  scratch=$(mktemp -d)
  node wasm/bundle.js "$scratch"
  cat LICENSE "$scratch/read/THIRD-PARTY-LICENSES.md" wasm/dist/THIRD-PARTY-LICENSES.md |
    tee site/public/licenses.txt >extension/public/licenses.txt
  rm -r "$scratch"
}

build_site() {
  build_package
  gather_licenses
  vite build site --logLevel warn
}

build() {
  build_site
  go_build -o dist/pith ./cmd/pith
  local browser
  for browser in chrome firefox; do
    wxt zip --config extension/wxt.config.ts --browser $browser --level warn
  done
}

# find_browser DOWNLOAD PACKAGE NAME... prints the path of the first NAME that is installed. Failing that it installs
# Debian's PACKAGE, if it may, or else the maker's own build.
find_browser() {
  local download=$1 package=$2 name
  for name in "${@:3}"; do
    command -v "$name" && return
  done
  if [[ $EUID == 0 ]] && command -v apt-get >/dev/null; then
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package"; } >/dev/null
    command -v "$package"
  else
    browsers install "$download" --path "$PWD/node_modules/.cache" --format '{{path}}'
  fi
}

run_tests() {
  go test ./...
  GOEXPERIMENT=nosimd go test ./core/internal/nn ./core/internal/score
  # Go's wasm runner has room for only a small environment.
  GOOS=js GOARCH=wasm go test -exec "env -i 'PATH=$PATH' go_js_wasm_exec" ./core/... ./wasm/...
  tsc -p site/service-worker
  CHROME=$(find_browser chrome@stable chromium "${CHROME:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  FIREFOX=$(find_browser firefox@stable firefox-esr "${FIREFOX:-}" firefox-esr firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox)
  CHROME=$CHROME FIREFOX=$FIREFOX node --test --test-concurrency=1 --test-reporter=spec ./*/test/*.test.js
}

case "${1:-}" in
  "") build ;;
  package) build_package ;;
  site) build_site ;;
  serve)
    build_site
    exec vite preview site --port "${PORT:-8080}"
    ;;
  test)
    build
    run_tests
    ;;
  *) sed -n '2,6s/^# //p' "$0" >&2 && exit 2 ;;
esac
