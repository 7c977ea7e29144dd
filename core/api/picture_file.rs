//! Tells whether a picture file is cut short, for the decoders that fill in the missing part without a word.

const JPEG_START: &[u8] = b"\xff\xd8";
const JPEG_END_MARKER: u8 = 0xd9;
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";

/// Whether a JPEG, PNG, WebP or HEIF file stops before its own end. It is false for any other kind of file.
/// Ask before using a decoder that does not check, and send a file that is cut short as one that could not be decoded.
#[uniffi::export]
#[must_use]
#[allow(clippy::needless_pass_by_value, reason = "the bindings then take plain bytes")]
pub fn is_picture_cut_short(file: Vec<u8>) -> bool {
    is_cut_short(&file)
}

fn is_cut_short(file: &[u8]) -> bool {
    let end = if file.starts_with(JPEG_START) {
        end_of_jpeg(file)
    } else if file.starts_with(PNG_START) {
        end_of_png(file)
    } else if file.starts_with(b"RIFF") {
        end_of_webp(file)
    } else if bytes_at(file, 4) == Some(*b"ftyp") {
        end_of_heif_pixels(file)
    } else {
        return false;
    };
    end.is_none_or(|end| end > file.len())
}

fn bytes_at<const COUNT: usize>(file: &[u8], at: usize) -> Option<[u8; COUNT]> {
    file.get(at..)?.first_chunk().copied()
}

/// Each segment is skipped by its length, since the thumbnail inside one has an end marker of its own.
fn end_of_jpeg(file: &[u8]) -> Option<usize> {
    let mut at = JPEG_START.len();
    loop {
        match bytes_at(file, at)? {
            [0xff, JPEG_END_MARKER] => return Some(at + 2),
            [0xff, 0xc0..=0xcf | 0xda..=0xfe] => at += 2 + usize::from(u16::from_be_bytes(bytes_at(file, at + 2)?)),
            // Compressed pixels, padding, or a marker that has no segment.
            _ => at += 1,
        }
    }
}

/// A chunk is a length, a name, that many bytes and a checksum. The pixels are whole once the last chunk begins.
fn end_of_png(file: &[u8]) -> Option<usize> {
    let mut at = PNG_START.len();
    loop {
        let length = u32::from_be_bytes(bytes_at(file, at)?);
        if bytes_at(file, at + 4)? == *b"IEND" {
            return Some(at);
        }
        at = at.checked_add(12)?.checked_add(length.try_into().ok()?)?;
    }
}

fn end_of_webp(file: &[u8]) -> Option<usize> {
    let length = u32::from_le_bytes(bytes_at(file, 4)?);
    usize::try_from(length).ok()?.checked_add(8)
}

/// A box starts with its whole length and its name. The one named `mdat` holds the pixels.
fn end_of_heif_pixels(file: &[u8]) -> Option<usize> {
    const TO_THE_END: u32 = 0;
    const IN_THE_NEXT_FIELD: u32 = 1;
    let mut at = 0;
    while at != file.len() {
        let length = match u32::from_be_bytes(bytes_at(file, at)?) {
            TO_THE_END => return Some(file.len()),
            IN_THE_NEXT_FIELD => u64::from_be_bytes(bytes_at(file, at + 8)?),
            length => length.into(),
        };
        let holds_pixels = bytes_at(file, at + 4)? == *b"mdat";
        // No box is shorter than its length and its name.
        at = at.checked_add(length.max(8).try_into().ok()?)?;
        if holds_pixels {
            break;
        }
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::is_cut_short;

    /// Each has its pixels last, so that a cut after its header loses some.
    const WHOLE_FILES: [&[u8]; 5] = [
        // A thumbnail with its own end, a stray byte, and pixels with an escaped 0xff and a restart marker.
        b"\xff\xd8\xff\xe1\0\x06\xff\xd8\xff\xd9\0\xff\xda\0\x02pix\xff\0e\xff\xd0ls\xff\xff\xd9",
        b"\x89PNG\r\n\x1a\n\0\0\0\x04IDATIENDsum.\0\0\0\0IEND",
        b"RIFF\x0a\0\0\0WEBPpixels",
        b"\0\0\0\x0cftypheic\0\0\0\x0emdatpixels",
        b"\0\0\0\x0cftypheic\0\0\0\x01mdat\0\0\0\0\0\0\0\x16pixels",
    ];

    #[test]
    fn a_whole_file_passes_whatever_follows_it() {
        for file in WHOLE_FILES {
            assert!(!is_cut_short(file), "{file:?}");
            assert!(!is_cut_short(&[file, b"\xff\xda a video, or a maker's notes"].concat()), "{file:?}");
        }
    }

    #[test]
    fn a_cut_anywhere_in_the_pixels_is_found() {
        for file in WHOLE_FILES {
            for length in 13..file.len() {
                assert!(is_cut_short(&file[..length]), "{:?}", &file[..length]);
            }
        }
    }

    #[test]
    fn other_files_are_left_to_the_decoder() {
        for file in [&b""[..], b"milk, eggs", b"GIF89a"] {
            assert!(!is_cut_short(file));
        }
    }

    #[test]
    fn an_absurd_length_is_a_cut() {
        assert!(is_cut_short(b"\0\0\0\x0cftypheic\0\0\0\x01mdat\xff\xff\xff\xff\xff\xff\xff\xff"));
        assert!(is_cut_short(b"\x89PNG\r\n\x1a\n\xff\xff\xff\xffIDAT"));
    }
}
