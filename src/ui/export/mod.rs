//! Pictures and worksheets as the contents of files, drawn from the same shapes as on the screen.

mod animation;
mod poster;
#[cfg(test)]
mod tests;
mod worksheet;

use std::io;

pub(crate) use self::worksheet::worksheet;

use self::poster::Poster;
use super::pixels::{Picture, SvgColours};
use crate::app::{PictureFormat, Snapshot};
use crate::text::export::PictureError;

/// `progress` is told how many plies of an animation are drawn, and of how many.
pub(crate) fn picture(
    snapshot: &Snapshot,
    format: PictureFormat,
    progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, PictureError> {
    const WIDTH: u16 = 936;
    let still = || Poster::new(snapshot, WIDTH).draw(&snapshot.scene, snapshot.record.as_ref());
    match format {
        PictureFormat::Png => png(&still()).map_err(PictureError::Encoding),
        PictureFormat::Svg => Ok(still().svg(SvgColours::Full).into_bytes()),
        PictureFormat::Gif => animation::gif(snapshot, progress),
    }
}

fn png(picture: &Picture) -> io::Result<Vec<u8>> {
    let image = picture.render(picture.area).ok_or(io::ErrorKind::InvalidInput)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
