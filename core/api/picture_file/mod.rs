//! Checks that a picture file is whole. A phone's decoder cannot be left to judge: some fill in a missing part without
//! a word, and others refuse a JPEG that has all its pixels but no end marker, as some cameras and apps write them.

mod jpeg;

use crate::scan::MOST_PIXELS;

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";

/// The bytes to give a picture decoder, or `None` if a JPEG, PNG, WebP or HEIF file is cut short, which a shell reports as
/// a file that is not a picture. A JPEG that lacks only its end marker gains one. Any other file comes back as it is.
#[uniffi::export]
#[must_use]
pub fn whole_picture_file(mut file: Vec<u8>) -> Option<Vec<u8>> {
    if file.starts_with(&jpeg::START_MARKER) && !jpeg::has_end_marker(&file) {
        if !jpeg::lacks_only_end_marker(&file, MOST_PIXELS) {
            return None;
        }
        file.extend(jpeg::END_MARKER);
    }
    if is_shorter_than_it_says(&file) { None } else { Some(file) }
}

/// Whether a file of a format that states its lengths stops before its pixels end.
fn is_shorter_than_it_says(file: &[u8]) -> bool {
    let end = if file.starts_with(PNG_START) {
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
    use super::whole_picture_file;

    /// 43 by 27 pixels, with the colours at half the resolution. The progressive one has ten scans and restart markers.
    const JPEGS: [&[u8]; 2] = [
        include_bytes!("../../../tests/pictures/sequential.generated.jpg"),
        include_bytes!("../../../tests/pictures/progressive.generated.jpg"),
    ];

    fn is_cut_short(file: &[u8]) -> bool {
        whole_picture_file(file.to_vec()).is_none()
    }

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
    fn a_jpeg_that_lacks_only_its_end_marker_gains_one() {
        for file in JPEGS {
            assert_eq!(whole_picture_file(file.to_vec()).as_deref(), Some(file));
            assert_eq!(whole_picture_file(file[..file.len() - 2].to_vec()).as_deref(), Some(file));
            assert!(!is_cut_short(&file[..file.len() - 1]));
        }
    }

    #[test]
    fn a_jpeg_that_lacks_any_more_is_cut_short() {
        for file in JPEGS {
            for length in 2..file.len() - 2 {
                assert!(is_cut_short(&file[..length]), "{length} of {}", file.len());
            }
            let half_downloaded = [&file[..file.len() - 20], &[0; 5000]].concat();
            assert!(is_cut_short(&half_downloaded));
        }
    }

    #[test]
    fn no_damaged_byte_in_a_jpeg_causes_a_panic_or_changes_what_was_there() {
        for file in JPEGS {
            for at in 0..file.len() - 2 {
                for byte in [0, 0x7f, 0xff] {
                    let mut damaged = file[..file.len() - 2].to_vec();
                    damaged[at] = byte;
                    assert!(whole_picture_file(damaged.clone()).is_none_or(|whole| whole.starts_with(&damaged)));
                }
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
