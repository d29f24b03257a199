//! Images in kitty's graphics protocol. Only the question asks for an answer.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui_core::layout::Rect;

use crate::ui::Image;

/// Offers one pixel, which is not shown.
pub(super) const QUESTION: &str = "\x1b_Gi=1,a=q,t=d,f=24,s=1,v=1;AAAA\x1b\\";
pub(super) const YES: &str = "i=1;OK";
pub(super) const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// Appends the image, which the terminal shows at its cursor, in place of any that began there.
pub(super) fn encode(image: &Image, area: Rect, out: &mut Vec<u8>) {
    const LONGEST_CHUNK: usize = 4096;
    const FAST: u8 = 2;
    let payload = BASE64_STANDARD.encode(compress_to_vec_zlib(image.pixels.as_flattened(), FAST));
    let (id, width, height) = (id(area), image.width, image.height());
    let Rect { width: columns, height: rows, .. } = area;
    // iTerm2 takes a placement's id to be global, so each image needs its own.
    let mut keys =
        format!("a=T,f=24,o=z,i={id},p={id},s={width},v={height},c={columns},r={rows},C=1,");
    let mut chunks = payload.as_bytes().chunks(LONGEST_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        let _ = write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys));
        out.extend(chunk);
        out.extend(b"\x1b\\");
    }
}

pub(super) fn delete(area: Rect, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", id(area));
}

/// An image's id is made from the position of its first cell.
fn id(area: Rect) -> u32 {
    (u32::from(area.y) + 1) << 10 | u32::from(area.x)
}

#[cfg(test)]
mod tests {
    use miniz_oxide::inflate::decompress_to_vec_zlib;

    use super::*;

    #[test]
    fn a_large_image_comes_whole_out_of_its_chunks() {
        let mut random = fastrand::Rng::with_seed(1);
        let pixels = (0..3000).map(|_| [(); 3].map(|()| random.u8(..))).collect();
        let (image, mut out) = (Image { width: 60, pixels }, Vec::new());
        encode(&image, Rect::new(3, 0, 6, 2), &mut out);

        let sent = String::from_utf8(out).unwrap();
        let (keys, chunks): (Vec<_>, Vec<_>) =
            sent.split_terminator("\x1b\\").map(|it| it.split_once(';').unwrap()).unzip();
        let first = "\x1b_Ga=T,f=24,o=z,i=1027,p=1027,s=60,v=50,c=6,r=2,C=1,q=2,m=1";
        assert_eq!(keys, [first, "\x1b_Gq=2,m=1", "\x1b_Gq=2,m=0"]);
        assert!(chunks.iter().all(|chunk| chunk.len() <= 4096));
        let packed = BASE64_STANDARD.decode(chunks.concat()).unwrap();
        assert_eq!(decompress_to_vec_zlib(&packed).unwrap(), image.pixels.as_flattened());
    }
}
