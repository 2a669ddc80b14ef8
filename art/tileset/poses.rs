//! The frames in which a creature moves, strikes and dies, made from its idle one unless they are drawn.

use image::{Rgba, RgbaImage};

use super::drawings::{TILE, Tiles};

/// Below this row are the legs.
const HIPS: i32 = 11;
/// A body lies on this row.
const GROUND: i32 = 14;

/// From where each pixel of the idle frame is taken. The shadow stays.
fn posed(idle: &RgbaImage, source: impl Fn(i32, i32) -> (i32, i32)) -> RgbaImage {
    RgbaImage::from_fn(TILE, TILE, |x, y| {
        let (from_x, from_y) = source(x as i32, y as i32);
        let body = idle.get_pixel_checked(from_x as u32, from_y as u32).filter(|pixel| pixel[3] == 255);
        body.or(Some(&idle[(x, y)]).filter(|pixel| pixel[3] < 255)).copied().unwrap_or(Rgba([0; 4]))
    })
}

/// Whatever is worn or held is posed as its bearer is, so that it stays in place.
pub fn with_poses(mut tiles: Tiles) -> Tiles {
    for (name, idle) in tiles.clone() {
        if name.ends_with("_2") || name == "remains" {
            continue;
        }
        let stride = |x: i32, y: i32| if y > HIPS { (x + if x < 8 { 1 } else { -1 }, y) } else { (x - 1, y) };
        let lean = |x: i32, y: i32| (x - (HIPS + 3 - y).max(0) / 6, y);
        let slump = |x: i32, y: i32| (x + (GROUND - y) / 3, if y > GROUND { -1 } else { GROUND - 2 * (GROUND - y) });
        let poses = [("move", posed(&idle, stride)), ("strike", posed(&idle, lean)), ("die", posed(&idle, slump))];
        let is_whole = !name.starts_with("held_") && !name.starts_with("worn_");
        for (pose, tile) in poses.into_iter().filter(|(pose, _)| is_whole || *pose != "die") {
            let name = format!("{name}_{pose}");
            if tiles.iter().all(|(drawn, _)| *drawn != name) {
                tiles.push((name, tile));
            }
        }
    }
    tiles
}
