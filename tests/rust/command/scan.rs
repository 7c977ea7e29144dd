use std::io::Cursor;

use calcudoku::{Level, generate_puzzle};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageBuffer, ImageFormat, LumaA};
use imageproc::filter::gaussian_blur_f32;
use serde_json::json;

use super::{Ran, run};
use crate::support::pictures::{drawn, page_of, small_picture};
use crate::support::small;

#[test]
fn jpegs_and_pngs_are_read_and_a_bad_file_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let picture = small_picture(1.0);
    DynamicImage::from(picture.clone()).into_rgb8().save(path("photo.jpg")).unwrap();
    let ink_alone =
        ImageBuffer::from_fn(picture.width(), picture.height(), |x, y| LumaA([0, 255 - picture[(x, y)][0]]));
    ink_alone.save(path("clear.png")).unwrap();
    let [jpeg, png] = ["photo.jpg", "clear.png"].map(|name| std::fs::read(path(name)).unwrap());
    // The frame's header, which has the height and the width.
    let (mut huge, at) = (jpeg.clone(), jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap() + 5);
    huge[at..at + 4].fill(0xf0);

    for (bytes, cause) in [
        (&b"milk, eggs"[..], "export it as a JPEG or a PNG"),
        (b"%PDF-1.7", "export it as a JPEG or a PNG"),
        (b"\0\0\0\x18ftypheic", "export it as a JPEG or a PNG"),
        (&[], "export it as a JPEG or a PNG"),
        (&jpeg[..jpeg.len() * 3 / 4], "cut short"),
        (&png[..png.len() / 2], "cut short"),
        (&huge, "more than 250 megapixels"),
    ] {
        std::fs::write(path("bad"), bytes).unwrap();
        let ran = run(&["scan", "--json", &path("photo.jpg"), &path("bad"), &path("clear.png")], "");
        let read = |name| json!({"file": path(name), "code": small(), "solutions": 1, "doubtful": []});
        assert_eq!((ran.status, ran.objects()), (2, vec![read("photo.jpg"), read("clear.png")]), "{cause}");
        assert!(ran.errors.lines().count() == 1 && ran.errors.contains(cause), "{cause}: {}", ran.errors);
    }
    let ran = run(&["scan", &path("photo.jpg")], "");
    assert!(ran.status == 0 && ran.out.contains("┃12×") && ran.out.contains("One answer."), "{}", ran.out);
}

fn scan_of(file: &[u8]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture");
    std::fs::write(&path, file).unwrap();
    run(&["scan", "--json", path.to_str().unwrap()], "")
}

fn codes_in(ran: &Ran) -> Vec<String> {
    ran.objects().iter().map(|object| object["code"].as_str().unwrap().to_owned()).collect()
}

fn encoded(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(vec![]);
    DynamicImage::from(picture.clone()).into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_format_that_is_named_is_read() {
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Tiff, ImageFormat::Bmp, ImageFormat::Pnm] {
        let ran = scan_of(&encoded(&small_picture(0.7), format));
        assert_eq!(codes_in(&ran), [small()], "{format:?}: {}", ran.errors);
    }
}

#[test]
fn a_jpeg_that_a_viewer_opens_is_read() {
    let jpeg = encoded(&small_picture(1.0), ImageFormat::Jpeg);
    let tables = jpeg.windows(2).position(|pair| pair == [0xff, 0xdb]).unwrap();
    let without_its_end = jpeg[..jpeg.len() - 2].to_vec();
    let with_stray_bytes = [&jpeg[..tables], b"stray bytes", &jpeg[tables..]].concat();
    let with_a_tail = [&jpeg[..], b"a video may follow"].concat();
    for file in [without_its_end, with_stray_bytes, with_a_tail] {
        let ran = scan_of(&file);
        assert_eq!((codes_in(&ran), ran.errors.as_str()), (vec![small()], ""));
    }
}

#[test]
fn a_photo_is_turned_and_mirrored_as_its_tag_says() {
    let codes = [1, 2].map(|seed| generate_puzzle(Level::Easy, Some(seed)).unwrap().code);
    let page = page_of(&codes.each_ref().map(|code| drawn(code)), 2);
    for tag in 2..=8 {
        // Each orientation undoes itself, but for the two quarter turns.
        let undoing = [0, 1, 2, 3, 4, 5, 8, 7, 6][usize::from(tag)];
        let mut stored = DynamicImage::from(page.clone());
        stored.apply_orientation(Orientation::from_exif(undoing).unwrap());
        let jpeg = encoded(&stored.into_luma8(), ImageFormat::Jpeg);
        let exif =
            [b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[tag][..], &[0; 6]].concat();
        assert_eq!(codes_in(&scan_of(&[&jpeg[..2], &exif, &jpeg[2..]].concat())), codes, "{tag}");
    }
}

#[test]
fn what_else_may_be_in_a_picture_is_reported_beside_its_puzzles() {
    let sharp = drawn(&small());
    let ran = scan_of(&encoded(&page_of(&[sharp.clone(), gaussian_blur_f32(&sharp, 4.5)], 2), ImageFormat::Png));
    assert_eq!((ran.status, codes_in(&ran), &ran.objects()[0]["unread_grids"]), (0, vec![small()], &json!(1)));
    assert!(ran.errors.contains("One more grid could not be read"), "{}", ran.errors);

    let jpeg = encoded(&page_of(&[sharp.clone(), sharp], 1), ImageFormat::Jpeg);
    let ran = scan_of(&jpeg[..jpeg.len() * 6 / 10]);
    assert_eq!((ran.status, codes_in(&ran)), (0, vec![small()]));
    assert!(ran.errors.contains("cut short"), "{}", ran.errors);
}

#[test]
fn a_picture_that_would_fill_the_memory_is_refused_before_it_is_decoded() {
    let ran = scan_of(b"P6 15000 15000 255 ");
    assert!(ran.status == 2 && ran.errors.contains("too large to decode"), "{}", ran.errors);
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_png_is_read_in_less_memory_than_its_colours_would_take() {
    const SIDE: u32 = 5600;
    let picture = small_picture(2.0);
    let is_paper = |x: u32, y: u32| picture[(x * picture.width() / SIDE, y * picture.height() / SIDE)][0] > 128;
    let row = |y| (0..SIDE / 8).map(move |byte| if is_paper(8 * byte, y) { 0xff } else { 0 });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.png");
    // One bit a pixel in the file, and four bytes a pixel in colour, which makes 125 MB.
    let mut encoder = png::Encoder::new(std::fs::File::create(&path).unwrap(), SIDE, SIDE);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(&[0, 0, 0, 255, 255, 255][..]);
    encoder.set_trns(&[255, 0][..]);
    encoder.write_header().unwrap().write_image_data(&(0..SIDE).flat_map(row).collect::<Vec<u8>>()).unwrap();

    let limited = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -v 140000 && exec "$0" scan --json "$1""#, env!("CARGO_BIN_EXE_calcudoku")])
        .arg(&path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&limited.stdout).contains(&small()), "{limited:?}");
}
