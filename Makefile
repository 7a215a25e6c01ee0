GOLANGCI_LINT ?= golangci-lint
REVISION      := $(shell git describe --tags --long --always --dirty --abbrev=12 2>/dev/null)
BUILD         := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.revision=$(REVISION)'
PLATFORMS     := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

# Tests are built without the profile, which would compile every dependency once more and change no result.
TEST := go test -pgo=off
SOAK := $(TEST) -timeout 0

# The race detector runs over every package that starts a goroutine. A race in a command that a test starts must fail that
# test, whatever status it expects.
RACE       := GORACE='halt_on_error=1 atexit_sleep_ms=0' $(TEST) -race -short
CONCURRENT := ./cmd/... ./bench/... ./solver/internal/budget ./solver/internal/table ./solver/internal/search

.PHONY: build wasm site test test-web test-browsers test-cluster soak lint bench tune pgo dist

build:
	$(BUILD) -o klondike ./cmd/klondike

# The module is built without inlining in the packages that no search spends its time in, which takes a twentieth off its size.
PACKAGE := dist/package
COLD    := encoding/... regexp/... reflect fmt math/big time os syscall/... strconv bufio context strings bytes unicode \
	internal/strconv internal/reflectlite internal/bisect internal/poll golang.org/x/text/... github.com/dustin/... \
	github.com/holiman/... klondike/engine/notation/... klondike/engine/record klondike/engine/numbering klondike/engine/proof \
	klondike/solver klondike/solver/analysis klondike/solver/internal/knot klondike/bench/... klondike/cmd/...

wasm:
	rm -rf $(PACKAGE)
	mkdir -p dist
	cp -R cmd/klondike-wasm/package $(PACKAGE)
	cp "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $(PACKAGE)
	GOOS=js GOARCH=wasm go build -trimpath -ldflags '-s -w' $(COLD:%=-gcflags=%=-l) -o dist/klondike.wasm ./cmd/klondike-wasm
	go run ./cmd/klondike-wasm/pack dist/klondike.wasm $(PACKAGE)
	.ci/notices ./cmd/klondike-wasm js/wasm > $(PACKAGE)/NOTICES.txt
	tar -cf - -C dist package | gzip -9 > dist/klondike-solver.tgz

site: wasm
	rm -rf dist/site
	cp -R cmd/internal/page/files dist/site
	cp -R $(PACKAGE) dist/site/solver
	cd dist/site/solver && rm node*.js bundled.js *-text.js *.ts package.json README.md
	echo 'export { solver } from "./solver/browser.js";' > dist/site/backend.js

test:
	$(TEST) ./...
ifeq ($(shell go env CGO_ENABLED),1)
	$(RACE) $(CONCURRENT)
	$(RACE) -run 'Limit|Memory|Workers' ./solver ./solver/internal/shortest
else
	@echo 'Skipped the race detector, which needs cgo and a C compiler.'
endif
	@echo 'Left out the page and the npm package, which need Node and Chromium: make test-web runs those.'

test-web: build site cmd/node_modules
	cd cmd && npm test

test-browsers: build site cmd/node_modules
	cd cmd && npm run test-browsers

cmd/node_modules: cmd/package-lock.json
	cd cmd && npm ci
	touch $@

test-cluster: build
	.ci/test-cluster

soak:
	$(SOAK) ./solver -run Soak -v -soak 1000000
	$(SOAK) ./solver/internal/shortest -run Soak -v -soak 100000
	$(SOAK) ./solver/internal/search ./solver/internal/prover ./solver/internal/knot ./solver/analysis -effort 10
	$(SOAK) ./solver/internal/prooftest -effort 10 -mutants
	$(SOAK) ./engine/proof -fuzz FuzzParse -fuzztime 2m
	$(SOAK) ./solver/internal/cnf -positions 1000

lint: cmd/node_modules
	go vet -pgo=off ./...
	GOFLAGS=-pgo=off $(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm go vet ./cmd/klondike-wasm
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./cmd/klondike-wasm
	cd cmd && npm run lint

bench: build
	./klondike bench
	go test -run '^$$' -bench . ./...

tune:
	go run ./solver/internal/policy/tune -o solver/internal/policy/weights.go
	go run ./solver/internal/player/tune -o solver/internal/player/hunch/weights
	go run ./solver/internal/player/tune -calibrate solver/internal/player/hunch/calibrations.go

# go build finds this profile by itself, and optimises for it. It has the solver, and the shortening that most of a solve goes on.
PROFILE := go test -trimpath -pgo=off -run '^$$' -o dist/profiled.test

pgo:
	mkdir -p dist
	$(PROFILE) ./solver -bench Solve -benchtime 15s -cpuprofile dist/solve.prof
	$(PROFILE) ./solver/analysis -bench Shorten -benchtime 3s -cpuprofile dist/shorten.prof
	go tool pprof -proto dist/solve.prof dist/shorten.prof > cmd/klondike/default.pgo

dist:
	rm -f dist/klondike-*-*
	mkdir -p dist
	.ci/notices ./cmd/klondike $(PLATFORMS) > dist/NOTICES.txt
	set -e; for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		$(BUILD) -o dist/klondike-$$GOOS-$$GOARCH$$(go env GOEXE) ./cmd/klondike; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) klondike-*-* NOTICES.txt > SHA256SUMS
