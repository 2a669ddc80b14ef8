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

const MOST_TURNS: usize = 300;
/// Some commands take no time.
const MOST_FRAMES: usize = 10 * MOST_TURNS;
const CELLS: Point = Point::new(23, 12);
const HEAD: i32 = LINE + 5;
const MESSAGE_LINES: i32 = 3;
const HEIGHT: i32 = HEAD + CELLS.y * CELL + MESSAGE_LINES * LINE + 4;
const ENLARGED: u32 = 2;
/// In hundredths of a second: halfway through a step, a turn's blows, at rest, and at the end.
const PAUSES: [u16; 4] = [8, 55, 30, 200];
/// Of the search for a palette, where there are over 256 colours. 1 is slowest and 30 fastest.
const HASTE: i32 = 10;

pub(crate) fn to_gif(replay: &Replay, places: RangeInclusive<usize>, tiles: &Tileset) -> Result<Vec<u8>, String> {
    let pulses = replay.pulses.get(places.clone()).ok_or("it would have no turn")?;
    if pulses.windows(2).filter(|pair| pair[0].turn != pair[1].turn).count() > MOST_TURNS || pulses.len() > MOST_FRAMES
    {
        return Err(format!("a GIF can have {MOST_TURNS} turns at most, and {MOST_FRAMES} commands"));
    }
    let company =
        replay.scenes(places.clone()).find(|scene| !scene.as_ref().is_ok_and(|scene| scene.others.is_empty()));
    let mut stage = Stage::round(&company.unwrap_or_else(|| replay.scene(*places.start()))?, CELLS);
    let (mut film, mut before) = (Film::new().map_err(|cause| cause.to_string())?, None);
    for (index, (scene, pulse)) in replay.scenes(places).zip(pulses).enumerate() {
        let scene = scene?;
        stage = stage.following(&scene);
        let has_blows = before.is_some() && !(scene.bursts.is_empty() && scene.numbers.is_empty());
        let steps = [
            before.as_ref().map(|before| (Some(before), false, PAUSES[0])),
            has_blows.then_some((None, true, PAUSES[1])),
            Some((None, false, PAUSES[if index + 1 == pulses.len() { 3 } else { 2 }])),
        ];
        for (before, shows_blows, pause) in steps.into_iter().flatten() {
            let picture = framed(stage.paint(&scene, before, shows_blows, tiles), &scene, pulse.turn);
            film.add(picture, pause).map_err(|cause| cause.to_string())?;
        }
        before = Some(scene);
    }
    film.encoder.into_inner().map_err(|cause| cause.to_string())
}

/// With the place and health above, and the turn's messages below.
fn framed(board: RgbaImage, scene: &Scene, turn: u64) -> RgbaImage {
    let (width, foot) = (CELLS.x * CELL, HEAD + CELLS.y * CELL);
    let mut picture = RgbaImage::from_pixel(width as u32, HEIGHT as u32, LEATHER);
    imageops::replace(&mut picture, &board, 0, HEAD.into());
    lettering::write(&mut picture, (4, 2), &t!("place-and-turn", place = scene.place, turn), GOLD);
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
        let ends = unicode_linebreak::linebreaks(message).map(|(end, _)| end);
        for word in ends.scan(0, |start, end| Some(&message[std::mem::replace(start, end)..end])) {
            if left + 5 * textwrap::core::display_width(word).min(100) as i32 > width {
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

/// Each picture is packed as it comes.
struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    last: Option<RgbaImage>,
}

impl Film {
    const SIZE: (u16, u16) = ((CELLS.x * CELL * ENLARGED as i32) as u16, (HEIGHT * ENLARGED as i32) as u16);

    fn new() -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), Self::SIZE.0, Self::SIZE.1, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite).map(|()| Self { encoder, last: None })
    }

    fn add(&mut self, mut picture: RgbaImage, delay: u16) -> Result<(), gif::EncodingError> {
        // What has not changed is left to show through.
        if let Some(before) = self.last.replace(picture.clone()) {
            picture
                .pixels_mut()
                .zip(before.pixels())
                .filter(|(new, old)| new == old)
                .for_each(|(new, _)| new.0 = [0; 4]);
        }
        let mut pixels = lettering::enlarged(&picture, ENLARGED);
        let frame = gif::Frame::from_rgba_speed(Self::SIZE.0, Self::SIZE.1, &mut pixels, HASTE);
        self.encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
    }
}
