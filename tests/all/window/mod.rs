//! The real binary in a real window, judged by its saves and its pixels.

mod campaign;
mod controls;
mod desktop;
mod editing;
mod leaving;
mod machine;
mod playing;
mod typing;

use inkdelve::{Command, Direction, Honing, View};

use desktop::{Desktop, pixels_of};
use image::RgbImage;

const CAMPAIGN_SAVE: &str = "home/saves/campaign.ron";

/// Colours that give a thing away: the orc's skin, an error's words, and good news.
const ORC: [u8; 3] = [0x7c, 0xb2, 0x48];
const ALARM: [u8; 3] = [0xff, 0x82, 0x74];
const GOOD: [u8; 3] = [0xb8, 0xdc, 0x6c];
/// What is unexplored.
const PAPER: [u8; 3] = [0x9c, 0x8a, 0x68];
/// The panel and what lies over the board, a page or a dialog, its selected row, and a story's words on it.
const BINDING: [u8; 3] = [0x2f, 0x24, 0x22];
const PARCHMENT: [u8; 3] = [0xf0, 0xdf, 0xb2];
const SELECTED: [u8; 3] = [0xdf, 0xc4, 0x92];
const STORY_INK: [u8; 3] = [0x2c, 0x4a, 0x86];

/// A desktop on which `--assets assets` makes the campaign this one room.
fn with_campaign(room: &str) -> Desktop {
    Desktop::with(&[
        ("assets/levels/campaign.ron", r#"(floors: [(rooms: "only")])"#),
        ("assets/levels/only/room.txt", room),
    ])
}

/// What no lasting box covers.
fn map_area(screen: &RgbImage) -> RgbImage {
    image::imageops::crop_imm(screen, 288, 0, 704, 600).to_image()
}

/// A dialog shades all that lies behind it, the window's corner included.
fn has_dialog(screen: &RgbImage) -> bool {
    let middle = image::imageops::crop_imm(screen, 340, 320, 260, 80).to_image();
    pixels_of(PARCHMENT, &middle) + pixels_of(SELECTED, &middle) > 12_000 && screen.get_pixel(1278, 100).0[2] < 0x38
}
