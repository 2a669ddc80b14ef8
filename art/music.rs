//! Renders `assets/music/` from the scores in `art/scores/`: `cargo run --example music [NAME]`.
//!
//! A score has one statement a line. `beat 0.3` is the seconds of a step, and `bar 8` the steps of a bar.
//! `voice tune flute 0.8` names an instrument with its loudness. `A = C4 - E4+G4 . | ...` is a phrase: a
//! note or a chord starts, `-` holds it, `.` rests, and `|` ends a bar. `tune: A A+7 B _4` plays phrases,
//! moved by so many semitones, and rests for so many bars. All voices are equally long, and the piece loops.

use std::{collections::BTreeMap, error::Error, f32::consts::TAU, fs, path::PathBuf};

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

type Outcome<T> = Result<T, Box<dyn Error>>;

const RATE: f32 = 22_050.0;
/// Of every piece as a whole, in decibels below full scale. Sounds peak 6 above it.
const LEVEL: f32 = -26.0;
/// A hall answers: each echo's delay in seconds, and its share.
const ECHOES: [(f32, f32); 8] = [
    (0.031, 0.2),
    (0.059, 0.17),
    (0.097, 0.15),
    (0.151, 0.12),
    (0.223, 0.1),
    (0.317, 0.07),
    (0.439, 0.05),
    (0.587, 0.03),
];

struct Instrument {
    name: &'static str,
    /// Each partial's ratio to the pitch, and its share.
    partials: &'static [(f32, f32)],
    /// In seconds: to swell, to die away by two thirds while held, and to stop.
    envelope: [f32; 3],
    /// How far the pitch wavers, and how far above itself it starts.
    vibrato: f32,
    drop: f32,
}

#[rustfmt::skip]
const INSTRUMENTS: [Instrument; 9] = [
    Instrument { name: "harp", partials: &[(1.0, 1.0), (2.0, 0.45), (3.0, 0.25), (4.0, 0.12), (5.0, 0.06)], envelope: [0.004, 0.7, 0.5], vibrato: 0.0, drop: 0.0 },
    Instrument { name: "lute", partials: &[(1.0, 0.8), (2.0, 0.7), (3.0, 0.5), (4.0, 0.3), (6.0, 0.2), (7.0, 0.1)], envelope: [0.003, 0.35, 0.12], vibrato: 0.0, drop: 0.0 },
    Instrument { name: "bell", partials: &[(1.0, 1.0), (2.0, 0.3), (3.01, 0.2), (4.2, 0.12), (5.43, 0.06)], envelope: [0.003, 1.3, 1.2], vibrato: 0.0, drop: 0.0 },
    Instrument { name: "flute", partials: &[(1.0, 1.0), (2.0, 0.22), (3.0, 0.1)], envelope: [0.06, 6.0, 0.12], vibrato: 0.004, drop: 0.0 },
    Instrument { name: "reed", partials: &[(1.0, 0.7), (2.0, 0.15), (3.0, 0.45), (5.0, 0.22), (7.0, 0.1)], envelope: [0.03, 5.0, 0.08], vibrato: 0.002, drop: 0.0 },
    Instrument { name: "viol", partials: &[(1.0, 0.7), (2.0, 0.4), (3.0, 0.26), (4.0, 0.18), (5.0, 0.1), (6.0, 0.06)], envelope: [0.25, 20.0, 0.45], vibrato: 0.003, drop: 0.0 },
    Instrument { name: "bass", partials: &[(1.0, 1.0), (2.0, 0.5), (3.0, 0.2)], envelope: [0.012, 1.2, 0.1], vibrato: 0.0, drop: 0.0 },
    Instrument { name: "drum", partials: &[(1.0, 1.3), (1.59, 0.4), (2.14, 0.2)], envelope: [0.003, 0.13, 0.15], vibrato: 0.0, drop: 0.8 },
    Instrument { name: "anvil", partials: &[(1.0, 0.5), (1.47, 0.4), (2.76, 0.45), (3.9, 0.3), (5.4, 0.25)], envelope: [0.002, 0.09, 0.1], vibrato: 0.0, drop: 0.0 },
];

struct Voice {
    instrument: &'static Instrument,
    gain: f32,
    /// Each note's first step, steps and pitch, in semitones above the lowest C.
    notes: Vec<(usize, usize, i32)>,
    steps: usize,
}

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn names() -> Outcome<Vec<String>> {
    let stem = |entry: fs::DirEntry| Some(entry.path().file_stem()?.to_str()?.to_owned());
    Ok(fs::read_dir(root().join("art/scores"))?.filter_map(|entry| stem(entry.ok()?)).collect())
}

fn product(name: &str) -> PathBuf {
    root().join("assets/music").join(name).with_extension("ogg")
}

fn main() -> Outcome<()> {
    for name in std::env::args().nth(1).map_or_else(names, |name| Ok(vec![name]))? {
        let (samples, mut file) = (render(&name).map_err(|cause| format!("{name}: {cause}"))?, Vec::new());
        let mut encoder = VorbisEncoderBuilder::new_with_serial((RATE as u32).try_into()?, 1.try_into()?, &mut file, 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: 0.2 })
            .build()?;
        samples.chunks(4096).try_for_each(|block| encoder.encode_audio_block([block]))?;
        encoder.finish()?;
        fs::write(product(&name), &file)?;
        let (seconds, peak) =
            (samples.len() as f32 / RATE, samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs())));
        println!("{name}: {seconds:.0} s, {} kB, peak {peak:.2}", file.len() / 1000);
    }
    Ok(())
}

fn pitch(note: &str) -> Outcome<i32> {
    let (name, octave) = note.split_at_checked(note.len().saturating_sub(1)).ok_or(format!("`{note}` is no note"))?;
    let letter =
        "C.D.EF.G.A.B".find(name.trim_end_matches(['#', 'b'])).filter(|_| name.starts_with(char::is_uppercase));
    let letter = letter.ok_or(format!("`{note}` is no note"))? as i32;
    Ok(12 * octave.parse::<i32>()? + letter + i32::from(name.ends_with('#')) - i32::from(name.ends_with('b')))
}

impl Voice {
    fn play(&mut self, phrase: &str, semitones: i32) -> Outcome<()> {
        for step in phrase.split_whitespace().filter(|step| *step != "|") {
            match step {
                "-" => self.notes.iter_mut().filter(|note| note.0 + note.1 == self.steps).for_each(|note| note.1 += 1),
                "." => {}
                chord => {
                    for note in chord.split('+') {
                        self.notes.push((self.steps, 1, pitch(note)? + semitones));
                    }
                }
            }
            self.steps += 1;
        }
        Ok(())
    }
}

/// The seconds of a step, and the voices.
fn read(score: &str) -> Outcome<(f32, Vec<Voice>)> {
    let (mut beat, mut bar, mut phrases, mut voices) = (0.25, 8, BTreeMap::new(), BTreeMap::new());
    for line in score.lines().filter(|line| !line.starts_with("//")) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["beat", seconds] => beat = seconds.parse()?,
            ["bar", steps] => bar = steps.parse()?,
            ["voice", name, wanted, gain] => {
                let instrument =
                    INSTRUMENTS.iter().find(|each| each.name == wanted).ok_or(format!("there is no `{wanted}`"))?;
                voices
                    .insert(format!("{name}:"), Voice { instrument, gain: gain.parse()?, notes: Vec::new(), steps: 0 });
            }
            [name, "=", ref steps @ ..] if steps.split(|step| *step == "|").all(|steps| steps.len() == bar) => {
                phrases.insert(name, steps.join(" "));
            }
            [name, "=", ..] => return Err(format!("a bar of `{name}` has not {bar} steps").into()),
            [name, ref parts @ ..] => {
                let voice = voices.get_mut(name).ok_or(format!("there is no voice `{name}`"))?;
                for part in parts {
                    let (phrase, shift) = part.split_at(part.find(['+', '-']).unwrap_or(part.len()));
                    match phrase.strip_prefix('_') {
                        Some(bars) => voice.steps += bar * bars.parse::<usize>()?,
                        None => voice.play(
                            phrases.get(phrase).ok_or(format!("there is no phrase `{phrase}`"))?,
                            shift.parse().unwrap_or(0),
                        )?,
                    }
                }
            }
        }
    }
    let lengths = BTreeMap::from_iter(voices.iter().map(|(name, voice)| (voice.steps / bar, name)));
    if lengths.len() != 1 {
        return Err(format!("the voices differ in bars: {lengths:?}").into());
    }
    Ok((beat, voices.into_values().collect()))
}

impl Instrument {
    fn sound(&self, semitones: i32, held: f32) -> Vec<f32> {
        let (hertz, [swell, decay, release]) = (440.0 * 2_f32.powf((semitones - 57) as f32 / 12.0), self.envelope);
        let mut cycles = 0.0_f64;
        let sample = |index: usize| {
            let time = index as f32 / RATE;
            let bend = self.vibrato * (TAU * 5.0 * time).sin() * time.min(1.0) + self.drop * (-time / 0.02).exp();
            cycles += f64::from(hertz * (1.0 + bend) / RATE);
            // Partials above half the rate would fold back as noise, and the higher die sooner.
            let audible = self.partials.iter().filter(|(ratio, _)| ratio * hertz < 0.45 * RATE);
            let partial = |&(ratio, share): &(f32, f32)| {
                share
                    * (-time * (0.6 + 0.4 * ratio) / decay).exp()
                    * (TAU * (cycles * f64::from(ratio)).fract() as f32).sin()
            };
            audible.map(partial).sum::<f32>()
                * (time / swell).min(1.0)
                * (1.0 - (time - held).max(0.0) / release).powi(2)
        };
        (0..((held + release) * RATE) as usize).map(sample).collect()
    }
}

/// What runs past the end comes in at the start, so there is no seam.
fn render(name: &str) -> Outcome<Vec<f32>> {
    let (beat, voices) = read(&fs::read_to_string(root().join("art/scores").join(name).with_extension("txt"))?)?;
    let place = |step: usize| (step as f32 * beat * RATE) as usize;
    let length = place(voices[0].steps);
    let mut dry = vec![0.0; length];
    for voice in &voices {
        let mut sounds = BTreeMap::new();
        for &(first, steps, semitones) in &voice.notes {
            let sound = sounds
                .entry((steps, semitones))
                .or_insert_with(|| voice.instrument.sound(semitones, steps as f32 * beat));
            (place(first)..).zip(sound).for_each(|(at, sample)| dry[at % length] += *sample * voice.gain);
        }
    }
    let mut samples = dry.clone();
    for (delay, share) in ECHOES {
        ((delay * RATE) as usize..).zip(&dry).for_each(|(at, sample)| samples[at % length] += sample * share);
    }
    let scale = 10_f32.powf((LEVEL - level(&samples)) / 20.0);
    Ok(samples.into_iter().map(|sample| sample * scale).collect())
}

fn level(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| f64::from(sample * sample)).sum::<f64>() / samples.len() as f64).log10() as f32
}

#[test]
fn the_shipped_music_matches_its_scores_and_is_even_seamless_and_small() {
    let mut bytes = 0;
    for name in names().unwrap() {
        let (file, rendered, mut shipped) = (fs::read(product(&name)).unwrap(), render(&name).unwrap(), Vec::new());
        let mut decoder = vorbis_rs::VorbisDecoder::<&[u8]>::new(&file[..]).unwrap();
        while let Some(block) = decoder.decode_audio_block().unwrap() {
            shipped.extend_from_slice(block.samples()[0]);
        }
        let error = Vec::from_iter(shipped.iter().zip(&rendered).map(|(a, b)| a - b));
        assert!(
            shipped.len() == rendered.len() && level(&error) < LEVEL - 12.0,
            "{name}: run `cargo run --example music`"
        );
        assert!((level(&shipped) - LEVEL).abs() < 1.0 && shipped.iter().all(|sample| sample.abs() < 0.4), "{name}");
        assert!(shipped.chunks(4 * RATE as usize).all(|part| level(part) > LEVEL - 15.0), "{name} has a hole");
        assert!((shipped[0] - shipped[shipped.len() - 1]).abs() < 0.03, "{name} clicks at its seam");
        bytes += file.len();
    }
    assert!((1_000_000..=3_000_000).contains(&bytes));
}
