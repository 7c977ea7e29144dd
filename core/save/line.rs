//! One line of a stored file: a JSON object whose last field is a checksum of the text before it.

use serde::Serialize;

use super::version::{OPENING, Versioned};

const SUM_FIELD: &str = ",\"sum\":\"";
const TRAILER_LENGTH: usize = SUM_FIELD.len() + 8 + "\"}".len();

/// `salt` ties the line to its position, where a file's lines only make sense in order.
pub fn seal(value: &impl Serialize, salt: usize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    line.pop();
    line.extend(trailer(&line, salt).bytes().chain([b'\n']));
    line
}

/// A line that stands alone, and so states its version.
pub fn seal_alone(record: &impl Serialize) -> Vec<u8> {
    seal(&Versioned::current(record), 0)
}

pub fn is_sound(line: &[u8], salt: usize) -> bool {
    let (body, end) = line.split_at(line.len().saturating_sub(TRAILER_LENGTH));
    end == trailer(body, salt).as_bytes()
}

fn trailer(body: &[u8], salt: usize) -> String {
    let mut hasher = crc32fast::Hasher::new_with_initial(salt as u32);
    hasher.update(body);
    format!("{SUM_FIELD}{:08x}\"}}", hasher.finalize())
}

/// A file's lines, without their ends.
pub fn split(bytes: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n')
}

/// A kill can stop a long append part way. What it was adding had not yet been shown as done, so that is no damage.
pub fn without_torn_end(bytes: &[u8]) -> &[u8] {
    let Some(last_end) = bytes.iter().rposition(|&byte| byte == b'\n') else { return bytes };
    let (whole, rest) = bytes.split_at(last_end + 1);
    let is_torn = (rest.starts_with(OPENING) || OPENING.starts_with(rest)) && !is_sound(rest, 0);
    if is_torn { whole } else { bytes }
}

/// The last of several lines that have run together, where each starts with its version.
pub fn last_in(joined: &[u8]) -> Option<&[u8]> {
    joined.windows(OPENING.len()).rposition(|window| window == OPENING).filter(|&at| at > 0).map(|at| &joined[at..])
}
