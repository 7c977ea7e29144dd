//! The build script. It lists the folders of `core/locales`, so that adding a language takes no Rust.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error, fs, io};

/// The paths in a folder, in the order of their names.
fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

#[allow(clippy::unnecessary_debug_formatting, reason = "it writes Rust's own string literals")]
fn main() -> Result<(), Box<dyn error::Error>> {
    println!("cargo::rerun-if-changed=core/locales");
    let is_wanted = |file: &PathBuf| {
        file.extension().is_some_and(|ending| ending == "ftl")
            && (!file.ends_with("command.ftl") || env::var_os("CARGO_FEATURE_CLI").is_some())
    };
    let mut list = String::from("&[");
    for folder in sorted(Path::new("core/locales"))?.iter().filter(|path| path.is_dir()) {
        write!(list, "({:?}, &[", folder.file_name().unwrap_or_default())?;
        for file in sorted(folder)?.into_iter().filter(is_wanted) {
            write!(list, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?})),")?;
        }
        list += "]),";
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list + "]")?)
}
