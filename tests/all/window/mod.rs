//! The real binary in a real window, judged by its saves and its pixels.

mod campaign;
mod controls;
mod desktop;
mod editing;
mod leaving;
mod machine;
mod playing;

use image::RgbImage;

use desktop::{Desktop, pixels_of};

const CAMPAIGN_SAVE: &str = "home/saves/campaign.ron";

/// Colours that give a thing away: the orc's skin, an error's words, good news and a story's words.
const ORC: [u8; 3] = [0x7c, 0xb2, 0x48];
const ALARM: [u8; 3] = [0xff, 0x82, 0x74];
const GOOD: [u8; 3] = [0xb8, 0xdc, 0x6c];
const STORY: [u8; 3] = [0x8c, 0xc4, 0xf0];
const CARD: [u8; 3] = [0x1d, 0x19, 0x28];

/// A desktop on which `--assets assets` makes the campaign this one room.
fn with_campaign(room: &str) -> Desktop {
    Desktop::with(&[
        ("assets/levels/campaign.ron", r#"(floors: [(rooms: "only")])"#),
        ("assets/levels/only/room.txt", room),
    ])
}

fn map_area(screen: &RgbImage) -> RgbImage {
    image::imageops::crop_imm(screen, 0, 0, 992, 608).to_image()
}

/// A dialog shades all that lies behind it, the window's corner included.
fn has_dialog(screen: &RgbImage) -> bool {
    screen.get_pixel(1275, 5).0[2] < 0x18 && pixels_of(CARD, screen) > 20_000
}
