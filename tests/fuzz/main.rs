//! Runs one target under libFuzzer. `make fuzz` builds it and chooses the target.

#![no_main]
#![allow(missing_docs, reason = "libFuzzer's entry points come from its macro")]

#[path = "../rust/support/controls.rs"]
mod controls;
#[allow(dead_code, reason = "it is shared with the tests, which control more")]
#[path = "../rust/support/host.rs"]
mod host;
#[allow(dead_code, reason = "it is shared with the tests, which read more")]
#[path = "../rust/support/readers.rs"]
mod readers;
mod targets;

use std::sync::LazyLock;

/// Also writes the target's first inputs to its corpus, which libFuzzer reads after start-up.
static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let [name, corpus] = ["FUZZ_TARGET", "FUZZ_CORPUS"].map(|variable| std::env::var(variable).expect(variable));
    let target = targets::TARGETS.iter().find(|target| target.name == name).expect("no target has that name");
    for (index, seed) in target.seeds.iter().enumerate() {
        std::fs::write(format!("{corpus}/seed-{index}"), seed).expect("the corpus can be written");
    }
    target.run
});

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&TARGET); }, |bytes: &[u8]| TARGET(bytes));
