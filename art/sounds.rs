//! Synthesises `assets/sounds/` from the recipes in `sounds.txt`: `cargo run --example sounds`.

use std::{error::Error, f64::consts::TAU, fs, path::PathBuf};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

type Outcome<T> = Result<T, Box<dyn Error>>;

const RATE: f64 = 22_050.0;
/// The level of an ordinary sound's loudest tenth of a second, in decibels below full scale.
const LEVEL: f64 = -20.0;
/// Four sounds can start together, and must not clip.
const PEAK: f64 = 0.3;
/// Stone rooms answer: each echo's delay in seconds, and its share.
const ECHOES: [(f64, f64); 4] = [(0.043, 0.2), (0.071, 0.14), (0.113, 0.09), (0.167, 0.05)];
/// No voice starts faster than this, in seconds, so that none clicks.
const ONSET: f64 = 0.003;

struct Sound {
    name: String,
    decibels: f64,
    is_loop: bool,
    samples: Vec<f64>,
}

fn main() -> Outcome<()> {
    fs::create_dir_all(folder())?;
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    for sound in sounds()? {
        let mut file = hound::WavWriter::create(file_of(&sound.name), spec)?;
        sound.samples.iter().try_for_each(|sample| file.write_sample((sample * 32767.0).round() as i16))?;
        file.finalize()?;
        let (kind, wanted) = (if sound.is_loop { "loop" } else { "sound" }, LEVEL + sound.decibels);
        println!("{kind} {}: {:.1} dB of {wanted} wanted", sound.name, level(&sound.samples));
    }
    Ok(())
}

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("assets/sounds")
}

/// A name such as `overdue/bell` is that pack's own.
fn file_of(name: &str) -> PathBuf {
    match name.split_once('/') {
        Some((pack, name)) => {
            PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("levels/{pack}/sounds/{name}.wav"))
        }
        None => folder().join(name).with_extension("wav"),
    }
}

fn sounds() -> Outcome<Vec<Sound>> {
    let lines: Vec<_> =
        include_str!("sounds.txt").lines().filter(|line| !line.trim().is_empty() && !line.starts_with("//")).collect();
    lines.chunk_by(|_, next| !next.starts_with("==")).map(sound).collect()
}

fn numbers(words: &[&str]) -> Outcome<Vec<f64>> {
    words.iter().map(|word| word.parse().map_err(|_| format!("`{word}` is no number").into())).collect()
}

fn sound(recipe: &[&str]) -> Outcome<Sound> {
    let ["==", name, rest @ ..] = &recipe[0].split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("`{}` is no heading", recipe[0]).into());
    };
    let rest = numbers(rest)?;
    let (decibels, period) = (*rest.first().ok_or("a heading needs a level")?, rest.get(1));
    let mut samples = Vec::new();
    for (seed, line) in (0..).zip(&recipe[1..]) {
        let words: Vec<_> = line.split_whitespace().collect();
        let [start, length, from, to, gain, rise] = numbers(&words[1..])?[..] else {
            return Err(format!("`{line}` needs six numbers").into());
        };
        let voice = voice(words[0], length, [from, to], rise, seed)?;
        for (delay, share) in [(0.0, 1.0)].into_iter().chain(ECHOES) {
            let first = ((start + delay) * RATE) as usize;
            samples.resize(samples.len().max(first + voice.len()), 0.0);
            samples[first..].iter_mut().zip(&voice).for_each(|(sum, sample)| *sum += sample * gain * share);
        }
    }
    // What runs past the end of a loop comes in at its start, so there is no seam.
    if let Some(length) = period.map(|seconds| (seconds * RATE) as usize) {
        samples = (0..length).map(|index| samples.iter().skip(index).step_by(length).sum()).collect();
    }
    let peak = samples.iter().fold(0.0, |peak: f64, sample| peak.max(sample.abs()));
    let scale = 10_f64.powf((LEVEL + decibels - level(&samples)) / 20.0).min(PEAK / peak);
    samples.iter_mut().for_each(|sample| *sample *= scale);
    Ok(Sound { name: (*name).into(), decibels, is_loop: period.is_some(), samples })
}

/// It slides between two pitches, swells for the share `rise` of its length, and dies away.
fn voice(wave: &str, length: f64, [from, to]: [f64; 2], rise: f64, seed: u64) -> Outcome<Vec<f64>> {
    let (mut random, mut phase, mut low, mut band) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0.0, 0.0, 0.0);
    let (count, rise) = ((length * RATE) as usize, rise.max(ONSET / length));
    let sample = |index: usize| {
        let along = index as f64 / (count - 1) as f64;
        let pitch = from * (to / from).powf(along);
        phase += TAU * pitch / RATE;
        // Partials above half the rate would fold back as noise.
        let partials = |all: &[(f64, f64)]| {
            all.iter()
                .filter(|(ratio, _)| ratio * pitch < RATE / 2.0)
                .map(|(ratio, share)| share * (ratio * phase).sin())
                .sum()
        };
        let value: f64 = match wave {
            "sine" => phase.sin(),
            "flute" => partials(&[(1.0, 1.0), (2.0, 0.25), (3.0, 0.12)]),
            "reed" => partials(&[(1.0, 0.7), (2.0, 0.4), (3.0, 0.35), (4.0, 0.2), (5.0, 0.16), (7.0, 0.1)]),
            "metal" => partials(&[(1.0, 0.7), (2.76, 0.45), (5.4, 0.25), (8.9, 0.12)]),
            // White noise through a resonant filter at the pitch.
            "noise" => {
                let (white, tuning) =
                    (f64::from(random.next_u32() as i32) / f64::from(i32::MAX), (TAU * pitch / RATE).min(1.1));
                low += tuning * band;
                band += tuning * (white - low - 0.7 * band);
                band / tuning.sqrt()
            }
            _ => return Err(format!("there is no wave `{wave}`").into()),
        };
        let swell = if along < rise {
            (along / rise * TAU / 4.0).sin().powi(2)
        } else {
            ((1.0 - along) / (1.0 - rise)).powi(2)
        };
        Ok(value * swell)
    };
    (0..count).map(sample).collect()
}

fn level(samples: &[f64]) -> f64 {
    let window = (RATE / 10.0) as usize;
    let power = |first: usize| samples[first..].iter().take(window).map(|sample| sample * sample).sum::<f64>();
    10.0 * ((0..samples.len()).step_by(window / 8).map(power).fold(0.0, f64::max) / window as f64).log10()
}

#[test]
fn the_shipped_sounds_match_their_recipes_and_neither_clip_nor_click() {
    let sounds = sounds().unwrap();
    assert_eq!(
        sounds.iter().filter(|sound| !sound.name.contains('/')).count(),
        fs::read_dir(folder()).unwrap().count()
    );
    for Sound { name, decibels, is_loop, samples } in sounds {
        let file = hound::WavReader::open(file_of(&name)).unwrap();
        let shipped: Vec<_> = file.into_samples::<i16>().map(|sample| f64::from(sample.unwrap()) / 32767.0).collect();
        let is_current =
            shipped.len() == samples.len() && shipped.iter().zip(&samples).all(|(a, b)| (a - b).abs() < 1e-4);
        assert!(is_current, "{name} is out of step: run `cargo run --example sounds`");
        assert!((level(&shipped) - LEVEL - decibels).abs() < 3.0, "{name} is at {} dB", level(&shipped));
        assert!(shipped.iter().all(|sample| sample.abs() < 0.31), "{name} is too hot");
        let (first, last) = (shipped[0], shipped[shipped.len() - 1]);
        assert!(if is_loop { (first - last).abs() < 0.01 } else { first.abs() + last.abs() < 1e-3 }, "{name} clicks");
    }
}
