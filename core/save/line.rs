//! One line of a stored file: a JSON object whose last field is a checksum of the text before it.

use serde::Serialize;

use super::version::{RECORD_OPENING, Versioned};

const SUM_FIELD: &str = ",\"sum\":\"";
/// The checksum is a CRC-32, in hexadecimal.
const SUM_DIGITS: usize = 8;
const TRAILER_LENGTH: usize = SUM_FIELD.len() + SUM_DIGITS + "\"}".len();

/// Writes an object as a line with a checksum. Where a file's lines only make sense in order, `offset` is the line's
/// position in the file, and the checksum ties it to that. Otherwise it is 0.
pub fn seal(value: &impl Serialize, offset: usize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    // The trailer brings its own closing brace.
    line.pop();
    line.extend(trailer(&line, offset).bytes());
    line.push(b'\n');
    line
}

/// Writes a record as a line that stands alone, and so states its version.
pub fn seal_alone(record: &impl Serialize) -> Vec<u8> {
    seal(&Versioned::current(record), 0)
}

/// Whether a line, without its line end, matches its checksum.
pub fn is_sound(line: &[u8], offset: usize) -> bool {
    let (body, end) = line.split_at(line.len().saturating_sub(TRAILER_LENGTH));
    end == trailer(body, offset).as_bytes()
}

/// The checksum's field and the closing brace that should follow this text.
fn trailer(body: &[u8], offset: usize) -> String {
    let mut hasher = crc32fast::Hasher::new_with_initial(offset as u32);
    hasher.update(body);
    format!("{SUM_FIELD}{:0SUM_DIGITS$x}\"}}", hasher.finalize())
}

/// A file's lines, without their ends.
pub fn split(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n')
}

/// Drops an unfinished last line. A kill can stop a long append part way. What it was adding had not yet been shown as
/// done, so that is no damage.
pub fn without_torn_end(bytes: &[u8]) -> &[u8] {
    let Some(last_end) = bytes.iter().rposition(|&byte| byte == b'\n') else { return bytes };
    let (whole_lines, rest) = bytes.split_at(last_end + 1);
    let begins_like_a_line = rest.starts_with(RECORD_OPENING) || RECORD_OPENING.starts_with(rest);
    if begins_like_a_line && !is_sound(rest, 0) { whole_lines } else { bytes }
}

/// The last of several lines that have run together, where each starts with its version. Returns `None` for a single line.
pub fn last_of_joined(joined: &[u8]) -> Option<&[u8]> {
    let start = joined.windows(RECORD_OPENING.len()).rposition(|window| window == RECORD_OPENING)?;
    if start > 0 { Some(&joined[start..]) } else { None }
}
