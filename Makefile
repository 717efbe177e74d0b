.PHONY: build demo test test-traffic test-gateways test-monitor test-cluster test-cluster-images mixes simulate soak fuzz bench lint lint-judges dist image release screenshot

build:
	CGO_ENABLED=0 go build .

# go run would report Ctrl-C as a failure.
demo:
	@cd hack && go build -o demo/demo ./demo && exec demo/demo

# The race detector needs cgo. Without a C compiler the same tests run without it.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)

# The cluster tests run a binary that go test's cache cannot see, hence -count=1.
# go test hides what a passing package prints, so the seeded tests are asked for their seeds first.
test:
	@$(if $(RACE),,echo "No C compiler: testing without the race detector.")
	go test $(RACE) ./...
	@cd test/faults && go test $(RACE) -list '^$$'
	@cd test/tenants && go test $(RACE) -list '^$$'
	@export SKIPPED=$$(mktemp); status=0; \
		for module in test hack; do (cd $$module && go test $(RACE) -count=1 -timeout 45m ./...) || status=1; done; \
		if [ -s $$SKIPPED ]; then echo "Skipped:"; sort -u $$SKIPPED; else echo "Skipped: nothing."; fi; \
		echo "Istio's and Envoy Gateway's verdicts are in make test-gateways."; rm $$SKIPPED; exit $$status

test-traffic:
	cd test && REQUIRE_TOOLS=1 go test -count=1 -timeout 45m -v ./traffic ./breakage ./moving

# The first run builds Istio's control plane and Envoy Gateway's translator, which takes minutes.
test-gateways:
	cd test && CGO_ENABLED=0 go test -tags gateways -count=1 -parallel 4 -timeout 45m ./gateways

test-monitor:
	cd test && MONITOR_ALL=1 REQUIRE_TOOLS=1 go test -count=1 -parallel 6 -timeout 90m -v -run TheMonitor ./breakage

# Load dist/*-image.tar into the cluster's node between these two.
test-cluster-images:
	$(MAKE) image PLATFORM=linux/$$(go env GOARCH)
	cd hack && go run ./nodeimages

test-cluster:
	cd test && CGO_ENABLED=0 go test -tags node -count=1 -timeout 45m -v ./node -context "$(CONTEXT)"

mixes:
	cd test && MIXES=1000 CGO_ENABLED=0 REQUIRE_TOOLS=1 go test -tags gateways -count=1 -timeout 1h -v -run TheReadingAgrees ./gateways ./traffic

simulate:
	go test ./internal/claim/simulator -count=1 -timeout 1h -v -histories 100000 -safeguards

soak:
	cd test && SOAK=1 go test -count=1 -timeout 2h -v ./faults ./tenants
	$(MAKE) fuzz

FUZZTIME = 30s
fuzz:
	for target in Hostname Reference Path; do go test ./crds -run '^$$' -fuzz "^Fuzz$$target$$" -fuzztime $(FUZZTIME) || exit 1; done
	go test ./internal/render -run '^$$' -fuzz '^FuzzRender$$' -fuzztime $(FUZZTIME)
	go test ./internal/importer -run '^$$' -fuzz '^FuzzImport$$' -fuzztime $(FUZZTIME)

bench:
	@cd hack && go run ./bench

lint:
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	for module in . test hack test/tools/certmanager test/tools/netpol; do (cd $$module && export CGO_ENABLED=0 && go vet -tags gateways,node ./... && golangci-lint run) || exit 1; done
	internal/dashboard/typecheck.sh

# These flags are those of the judges' own build, whose packages are then reused. The linters that are left out
# would analyse all of Istio and Envoy Gateway.
lint-judges:
	for module in test/tools/istio test/tools/envoygateway; do (cd $$module && CGO_ENABLED=0 GOFLAGS="'-gcflags=all=-N -l -dwarf=false'" \
		golangci-lint run --enable-only errcheck,errorlint,ineffassign,misspell,unconvert) || exit 1; done

RELEASE = $(if $(VERSION),--version "$(VERSION)") $(if $(PLATFORM),--platform $(PLATFORM))
dist:
	cd hack && go run ./release dist $(RELEASE)

image:
	cd hack && go run ./release image $(RELEASE) $(if $(PUSH),--push $(PUSH))

release:
	cd hack && go run ./release publish $(RELEASE) --repository "$(REPOSITORY)"

screenshot:
	cd hack && go run ./screenshot
