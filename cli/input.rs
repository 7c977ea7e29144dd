//! Reads lines of any bytes, with any line ends, in bounded memory.

use std::io::{self, BufRead};

use calcudoku::unstable::{LARGEST_TEXT, decode};

#[derive(Debug, thiserror::Error)]
#[error("{}", crate::words().line_too_long())]
pub struct TooLong;

pub struct Lines<R> {
    input: R,
    /// Remembered, since looking ahead for the line feed would wait on a terminal.
    is_after_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub const fn of(input: R) -> Self {
        Self { input, is_after_return: false }
    }

    /// Trimmed. `None` at the end of the input.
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
                let text =
                    || if line.len() > LARGEST_TEXT { Err(TooLong) } else { Ok(decode(&line).trim().to_owned()) };
                return Ok((end.is_some() || !line.is_empty()).then(text));
            }
        }
    }
}
