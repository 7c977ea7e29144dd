//! Decodes a picture file to greys, the right way up, as a phone's own decoder does for the app.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};
use std::path::Path;

use calcudoku::terminal::MOST_PIXELS;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::words;

/// The most memory that a decoder may need for a whole picture in colour.
const MOST_BYTES: u64 = 512 << 20;

/// A decoded picture.
pub struct Picture {
    pub greys: GrayImage,
    /// The file ends early, and the rest of the picture is blank.
    pub is_cut_short: bool,
}

/// Why a file gave no picture.
enum DecodingFault {
    UnknownFormat,
    Damaged,
    TooManyPixels,
    TooMuchMemory,
}

/// Decodes the picture at a path. The error says why the file cannot be read, in the user's language.
pub fn read(path: &Path) -> Result<Picture, String> {
    let mut file = BufReader::new(File::open(path).map_err(|error| error.to_string())?);
    let start = file.fill_buf().map_err(|error| error.to_string())?;
    let picture = match image::guess_format(start) {
        Ok(ImageFormat::Jpeg) => jpeg(file),
        Ok(ImageFormat::Png) => png(file),
        Ok(format) => other(file, format),
        Err(_) => Err(DecodingFault::UnknownFormat),
    };
    picture.map_err(|fault| match fault {
        DecodingFault::UnknownFormat => words().picture_format_unknown(),
        DecodingFault::Damaged => words().picture_damaged(),
        DecodingFault::TooManyPixels => words().picture_has_too_many_pixels(),
        DecodingFault::TooMuchMemory => words().picture_needs_too_much_memory(),
    })
}

/// Decodes a JPEG directly, since the `image` crate would hold every colour of a large photo in memory.
fn jpeg(mut file: BufReader<File>) -> Result<Picture, DecodingFault> {
    let is_cut_short = is_cut_short(&mut file).map_err(damaged)?;
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(file, options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or(DecodingFault::Damaged)?;
    let width = u32::from(info.width);
    let height = u32::from(info.height);

    let has_greys = matches!(decoder.input_colorspace(), Some(ColorSpace::Luma | ColorSpace::YCbCr));
    let channels = if has_greys { 1 } else { 3 };
    // A progressive file is held whole while it is decoded, at up to two bytes for each of a pixel's components.
    let held = if decoder.buffers_all_coefficients() == Some(true) { 2 * info.components } else { 0 };
    check_size(width, height, u64::from(held) + channels)?;

    let greys = if has_greys {
        decoder.set_options(options.jpeg_set_out_colorspace(ColorSpace::Luma));
        decoder.decode().map_err(damaged)?
    } else {
        decoder.decode().map_err(damaged)?.chunks_exact(3).map(grey_of).collect()
    };
    let greys = upright(width, height, greys, orientation_in(info.exif_data.as_deref()))?;
    Ok(Picture { greys, is_cut_short })
}

/// Judges the file as the phones do, and leaves it at its start.
fn is_cut_short(file: &mut BufReader<File>) -> std::io::Result<bool> {
    let mut bytes = vec![];
    file.by_ref().take(MOST_BYTES).read_to_end(&mut bytes)?;
    file.rewind()?;
    Ok(calcudoku::whole_picture_file(bytes).is_none())
}

/// Decodes a PNG a row at a time, so that only the greys are ever held whole.
fn png(file: BufReader<File>) -> Result<Picture, DecodingFault> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height, 1)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();

    let mut greys = vec![0; width as usize * height as usize];
    let mut filled = 0;
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        let line: Vec<u8> = row.data().chunks_exact(channels).map(grey_of).collect();
        if let png::InterlaceInfo::Adam7(pass) = row.interlace() {
            png::expand_interlaced_row(&mut greys, width as usize, &line, pass, 8);
        } else {
            greys.get_mut(filled..filled + line.len()).ok_or(DecodingFault::Damaged)?.copy_from_slice(&line);
            filled += line.len();
        }
    }
    let greys = upright(width, height, greys, orientation_in(reader.info().exif_metadata.as_deref()))?;
    Ok(Picture { greys, is_cut_short: false })
}

/// Decodes any other format whole, through the `image` crate.
fn other(file: BufReader<File>, format: ImageFormat) -> Result<Picture, DecodingFault> {
    let fault_of = |error| match error {
        ImageError::Unsupported(_) => DecodingFault::UnknownFormat,
        ImageError::Limits(_) => DecodingFault::TooMuchMemory,
        _ => DecodingFault::Damaged,
    };
    let mut decoder = ImageReader::with_format(file, format).into_decoder().map_err(fault_of)?;
    let (width, height) = decoder.dimensions();
    // The decoded picture, and a copy of it with four channels.
    check_size(width, height, u64::from(decoder.color_type().bytes_per_pixel()) + 4)?;
    let orientation = decoder.orientation().ok();
    let colours = DynamicImage::from_decoder(decoder).map_err(fault_of)?.into_rgba8();
    let greys = upright(width, height, colours.chunks_exact(4).map(grey_of).collect(), orientation)?;
    Ok(Picture { greys, is_cut_short: false })
}

fn damaged<Error>(_: Error) -> DecodingFault {
    DecodingFault::Damaged
}

fn check_size(width: u32, height: u32, bytes_per_pixel: u64) -> Result<(), DecodingFault> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        Err(DecodingFault::TooManyPixels)
    } else if pixels * bytes_per_pixel > MOST_BYTES {
        Err(DecodingFault::TooMuchMemory)
    } else {
        Ok(())
    }
}

/// The grey of a pixel of one to four channels. What is transparent is taken as white paper.
fn grey_of(pixel: &[u8]) -> u8 {
    let lightness = |red, green, blue| (54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) / 256;
    let (grey, alpha) = match *pixel {
        [grey] => (u32::from(grey), 255),
        [grey, alpha] => (u32::from(grey), alpha),
        [red, green, blue] => (lightness(red, green, blue), 255),
        [red, green, blue, alpha] => (lightness(red, green, blue), alpha),
        _ => (255, 0),
    };
    (255 - (255 - grey) * u32::from(alpha) / 255) as u8
}

fn orientation_in(exif: Option<&[u8]>) -> Option<Orientation> {
    Orientation::from_exif_chunk(exif?)
}

/// The picture, turned and mirrored as the file's tag says.
fn upright(
    width: u32,
    height: u32,
    greys: Vec<u8>,
    orientation: Option<Orientation>,
) -> Result<GrayImage, DecodingFault> {
    let mut image = DynamicImage::from(GrayImage::from_raw(width, height, greys).ok_or(DecodingFault::Damaged)?);
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(image.into_luma8())
}
