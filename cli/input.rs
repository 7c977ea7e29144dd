//! Reads lines with any line ends, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use calcudoku::terminal::{LARGEST_TEXT, encoding_of};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Turns a file or a stream into UTF-8. Its encoding is told once, from its start, which is all of a typed puzzle.
pub fn decoded(source: impl Read) -> io::Result<BufReader<impl Read>> {
    let mut source = BufReader::with_capacity(LARGEST_TEXT, source);
    let encoding = encoding_of(source.fill_buf()?);
    let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(source);
    Ok(BufReader::new(decoder))
}

/// A line that is longer than any puzzle.
#[derive(Debug, thiserror::Error)]
#[error("{}", crate::words().line_too_long())]
pub struct TooLong;

/// The lines of a text in UTF-8.
pub struct Lines<R> {
    input: R,
    /// The last line ended in a carriage return. That is remembered, since looking ahead for a line feed would wait on a terminal.
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub const fn of(input: R) -> Self {
        Self { input, is_after_return: false }
    }

    /// The next line, trimmed, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, TooLong>>> {
        let mut line = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            if std::mem::take(&mut self.is_after_return) && bytes.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(bytes.len());
            line.extend(&bytes[..length.min(LARGEST_TEXT + 1 - line.len())]);
            self.is_after_return = bytes.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                let text = String::from_utf8_lossy(&line);
                let text = text.trim_start_matches('\u{feff}').trim().to_owned();
                let text = if line.len() > LARGEST_TEXT { Err(TooLong) } else { Ok(text) };
                let is_at_the_end = end.is_none() && line.is_empty();
                return Ok(if is_at_the_end { None } else { Some(text) });
            }
        }
    }
}

impl<R: Read> Lines<BufReader<R>> {
    /// Whether all that has come so far has been read, so that the next line may have to be waited for.
    pub fn has_caught_up(&self) -> bool {
        matches!(self.input.buffer(), [] | [b'\n'])
    }
}
