//! Writes the Kotlin and Swift bindings, with the same version of uniffi as the library.

fn main() {
    uniffi::uniffi_bindgen_main();
}
