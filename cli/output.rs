//! Writes the files that a user names.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a file under another name and then renames it, so that a full disk does not spoil an earlier file of that name.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link, a pipe or a device must not be replaced by a plain file.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let mut aside = path.as_os_str().to_owned();
    aside.push(format!(".{}.new", std::process::id()));
    let mut file = File::create_new(&aside)?;
    file.write_all(bytes).and_then(|()| fs::rename(&aside, path)).inspect_err(|_| {
        let _ = fs::remove_file(&aside);
    })
}
