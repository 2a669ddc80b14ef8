//! Part of a replay as an animated GIF.

use std::ops::RangeInclusive;

use image::{RgbaImage, imageops};

use super::{
    file::Replay,
    lettering::{self, ALARM, BLUE, GOLD, GREEN, INK, LEATHER, LINE, PAPER, RED},
    painting::{CELL, Stage},
    scene::Scene,
};
use crate::{content::Tileset, grid::Point, presentation::Tone};

const MOST_FRAMES: usize = 300;
const CELLS: Point = Point::new(23, 12);
const HEAD: i32 = LINE + 5;
const MESSAGE_LINES: i32 = 3;
const ENLARGED: u32 = 2;
/// In hundredths of a second: halfway through a step, a turn's blows, at rest, and at the end.
const PAUSES: [u16; 4] = [8, 55, 30, 200];
/// Of the search for a palette, where there are over 256 colours. 1 is slowest and 30 fastest.
const HASTE: i32 = 10;

pub(crate) fn to_gif(replay: &Replay, places: RangeInclusive<usize>, tiles: &Tileset) -> Result<Vec<u8>, String> {
    if places.clone().count() > MOST_FRAMES {
        return Err(format!("a GIF can have {MOST_FRAMES} turns at most"));
    }
    let (first, scenes) = (*places.start(), replay.scenes(places)?);
    let mut stage = Stage::round(
        scenes.iter().find(|scene| !scene.others.is_empty()).or(scenes.first()).ok_or("it would have no turn")?,
        CELLS,
    );
    let mut pictures = Vec::new();
    for (index, scene) in scenes.iter().enumerate() {
        stage = stage.following(scene);
        let before = index.checked_sub(1).map(|before| &scenes[before]);
        let has_blows = before.is_some() && !(scene.bursts.is_empty() && scene.numbers.is_empty());
        let steps = [
            before.map(|_| (before, false, PAUSES[0])),
            has_blows.then_some((None, true, PAUSES[1])),
            Some((None, false, PAUSES[2])),
        ];
        for (before, shows_blows, pause) in steps.into_iter().flatten() {
            pictures.push((
                framed(stage.paint(scene, before, shows_blows, tiles), scene, replay.pulses[first + index].turn),
                pause,
            ));
        }
    }
    pictures.last_mut().into_iter().for_each(|(_, pause)| *pause = PAUSES[3]);
    encode(&pictures).map_err(|cause| cause.to_string())
}

/// With the place and health above, and the turn's messages below.
fn framed(board: RgbaImage, scene: &Scene, turn: u64) -> RgbaImage {
    let (width, foot) = (CELLS.x * CELL, HEAD + CELLS.y * CELL);
    let mut picture = RgbaImage::from_pixel(width as u32, (foot + MESSAGE_LINES * LINE + 4) as u32, LEATHER);
    imageops::replace(&mut picture, &board, 0, HEAD.into());
    lettering::write(&mut picture, (4, 2), &format!("{}, turn {turn}", scene.place), GOLD);
    let (hero, bar) = (&scene.hero, (width - 84, 2));
    lettering::fill(&mut picture, bar, (80, LINE + 1), INK);
    lettering::fill(
        &mut picture,
        bar,
        ((80 * i64::from(hero.hp) / i64::from(hero.max_hp.max(1))).clamp(0, 80) as i32, LINE + 1),
        RED,
    );
    lettering::write(&mut picture, (bar.0 + 22, bar.1), &format!("{} / {}", hero.hp, hero.max_hp), PAPER);
    let (mut left, mut line) = (4, 0);
    for (tone, message) in &scene.messages {
        let colour = match tone {
            Tone::Story => BLUE,
            Tone::Harm => ALARM,
            Tone::Good => GREEN,
            Tone::Plain | Tone::Attack | Tone::Refusal => PAPER,
        };
        for word in message.split_inclusive(' ') {
            if left + 5 * word.chars().count().min(100) as i32 > width {
                (left, line) = (4, MESSAGE_LINES.min(line + 1));
            }
            left = lettering::write(
                &mut picture,
                (left, foot + 2 + line * LINE + 2 * i32::from(line == MESSAGE_LINES)),
                word,
                colour,
            );
        }
        left += 3;
    }
    picture
}

fn encode(pictures: &[(RgbaImage, u16)]) -> Result<Vec<u8>, gif::EncodingError> {
    let size = |side: u32| (side * ENLARGED) as u16;
    let (width, height) = (size(pictures[0].0.width()), size(pictures[0].0.height()));
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (index, (picture, delay)) in pictures.iter().enumerate() {
        // What has not changed is left to show through.
        let mut change = picture.clone();
        if let Some((before, _)) = index.checked_sub(1).map(|before| &pictures[before]) {
            change
                .pixels_mut()
                .zip(before.pixels())
                .filter(|(new, old)| new == old)
                .for_each(|(new, _)| new.0 = [0; 4]);
        }
        let frame = gif::Frame::from_rgba_speed(width, height, &mut lettering::enlarged(&change, ENLARGED), HASTE);
        encoder.write_frame(&gif::Frame { delay: *delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
    }
    encoder.into_inner()
}
