# Each target sets up what it is missing, in a cache outside the checkout: see docs/android.md, docs/ios.md and docs/web.md.

CARGO := tools/cargo.sh
GRADLE := tools/gradle.sh
COPY_APK := mkdir -p dist && cp android/app/build/outputs/apk/release/app-release.apk dist/calcudoku.apk
COPY_BUNDLE := mkdir -p dist && cp android/app/build/outputs/bundle/release/app-release.aab dist/calcudoku.aab

.PHONY: help run web apk bundle test test-rust test-crate test-web test-android test-packages test-arm test-ios test-scripts bindings licences version bench measure soak fuzz corpus reader fonts screenshots hint-screenshots store-images format clean
# The targets share build folders.
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' Makefile

run: ## Play: on an attached phone or emulator, or else in the browser
	@tools/run.sh

web: ## Build the site in dist/web
	tools/build/web.sh

apk: ## Build dist/calcudoku.apk
	$(GRADLE) :app:assembleRelease
	$(COPY_APK)

bundle: ## Build dist/calcudoku.aab, the App Bundle for Google Play
	$(GRADLE) :app:bundleRelease
	$(COPY_BUNDLE)

test: test-rust test-crate test-scripts test-web test-android test-ios test-arm ## Run every check

test-rust: ## Check Rust's formatting, lints, tests and licences (quick)
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets --features fuzz,web -- -D warnings
	$(CARGO) test --locked
	tools/generate/licences.sh check

test-crate: ## Check that the command installs from its package, on the oldest Rust
	tools/check/crate.sh

test-web: web ## Check the TypeScript's style and types, and play the site in Chromium and WebKit
	tools/check/web.sh style
	tools/check/web.sh play

test-android: ## Check Kotlin's style, Android lint, the UI tests, the desktop build, the APK and the bundle
	$(GRADLE) ktlintCheck :app:test :app:lintDebug :app:checkLicences :desktop:classes
	@$(MAKE) --no-print-directory test-packages

test-packages: ## Build and check the APK and the App Bundle, and win a game on the shrunk code
	$(GRADLE) :shipped:checkPackages :shipped:test
	$(COPY_APK)
	$(COPY_BUNDLE)

test-arm: ## Check that the core gives the same puzzles and saves on 32-bit and 64-bit ARM
	tools/check/arm.sh

test-ios: ## Check the Swift bindings, style, views and tests, the Xcode project and the iPhone library
	tools/check/ios.sh

test-scripts: ## Check the shell scripts, the Python, the workflow and the store listings
	tools/check/scripts.sh
	tools/check/python-style.sh check
	tools/check/store.sh

bindings: ## Refresh the checked-in Swift bindings after changing what the core exports
	tools/generate/swift-bindings.sh update

licences: ## Refresh the About page's licences after changing a dependency
	tools/generate/licences.sh update

version: ## Pass the version in Cargo.toml on to Cargo.lock and Xcode
	$(CARGO) update --workspace
	tools/generate/ios-version.sh update

bench: web ## Time generating, solving and a tap, beside Keen, and the site in Chromium
	$(CARGO) build --locked --release --lib --no-default-features
	$(CARGO) bench --locked --no-default-features --bench speed
	@$(GRADLE) --quiet :desktop:benchmarkTap
	@tools/check/web.sh bench

measure: ## Measure on a folder of other people's puzzles or pictures (FOLDER=..., and EVERY=10 for a sample)
	$(CARGO) run --locked --release --example measure -- "$(or $(FOLDER),$(error Give a FOLDER))" $(EVERY)

soak: web ## Kill play 10,000 times and the browser 200, damage every byte of a save, and check 200,000 sentences of help
	KILLS=10000 $(CARGO) test --locked --test rust -- --nocapture kills
	KILLS=200 tools/check/web.sh play kills
	PROPTEST_CASES=1000 $(CARGO) test --locked --test rust -- every_damage
	PROPTEST_CASES=175 $(CARGO) test --locked --test rust -- --nocapture truth::

fuzz: ## Fuzz the readers and the game, for a minute each
	tools/check/fuzz.sh 60

corpus: ## Make the tests' hard puzzles again
	@mkdir -p target
	$(CARGO) run --locked --example make-corpus > target/corpus.txt
	mv target/corpus.txt tests/rust/support/corpus.txt

reader: ## Train the network that reads clues in pictures again
	tools/generate/reader.sh

fonts: ## Cut the board's font again, after a translation has gained a character that is drawn
	tools/generate/fonts.sh

screenshots: ## Write every page to dist/screenshots
	rm -rf dist/screenshots
	$(GRADLE) :app:testDebugUnitTest --tests '*.ScreenshotTest'

hint-screenshots: web ## Write a sample of hints, screen by screen, to dist/hints (SEED=2 for another)
	rm -rf dist/hints
	tools/check/web.sh hints $(or $(SEED),1)

store-images: ## Draw Google Play's icon, banner and screenshots again
	tools/generate/store-images.sh

format: ## Format Rust, Kotlin, Swift, TypeScript and Python
	$(CARGO) fmt
	$(GRADLE) ktlintFormat
	tools/check/swift-style.sh fix
	tools/check/web.sh fix
	tools/check/python-style.sh fix

clean: ## Remove what was built in the checkout
	rm -rf target dist web/generated web/node_modules android/build android/*/build android/.gradle android/.kotlin ios/CalcudokuKit/.build
