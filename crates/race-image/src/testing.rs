//! Small pictures for tests.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{Rgb, RgbImage};

/// What the camera notes in every [`photo`].
pub const PLACE: &[u8] = b"52.2297N 21.0122E";

/// A JPEG whose left half is black and whose right half is white. Its camera has noted [`PLACE`],
/// and that it needs a quarter turn clockwise.
pub fn photo(width: u32, height: u32) -> Vec<u8> {
    from_camera(&RgbImage::from_fn(width, height, |x, _| Rgb([255 * u8::from(2 * x >= width); 3])))
}

/// Any pixels, with the notes of a [`photo`].
pub fn from_camera(pixels: &RgbImage) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut jpeg, 90);
    pixels.write_with_encoder(encoder).expect("memory takes any picture");
    let orientation = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let length = (2 + orientation.len() + PLACE.len()) as u16;
    [&jpeg[..2], &[0xff, 0xe1], &length.to_be_bytes(), orientation, PLACE, &jpeg[2..]].concat()
}

/// A PNG of one colour, which differs with `shade`.
pub fn drawing(width: u32, height: u32, shade: u8) -> Vec<u8> {
    let (pixels, mut png) =
        (RgbImage::from_pixel(width, height, Rgb([shade, 120, 200])), Vec::new());
    pixels.write_with_encoder(PngEncoder::new(&mut png)).expect("memory takes any picture");
    png
}
