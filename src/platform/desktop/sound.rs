//! The sound device, on a thread of its own. It is open only while there is something to hear,
//! because an open stream keeps a core busy even with silence.

use std::{
    io::Cursor,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Source, buffer::SamplesBuffer, cpal::StreamError};

/// How long the device stays open after the last sound has begun. The ambience ends with it,
/// unless music keeps it open.
const LINGER: Duration = Duration::from_secs(12);
/// Between tries to open a device that has failed.
const RETRY: Duration = Duration::from_secs(5);
/// A minute, in stereo.
const MOST_SAMPLES: usize = 60 * 2 * 48_000;
const FADE: Duration = Duration::from_secs(2);
const FADE_STEP: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Clip(SamplesBuffer);

impl Clip {
    /// A small file can hold a very long sound, so only its beginning is kept.
    pub fn decode(bytes: Vec<u8>) -> Option<Self> {
        let sound = Decoder::new(Cursor::new(bytes)).ok()?;
        let (channels, rate, samples) =
            (sound.channels(), sound.sample_rate(), Vec::from_iter(sound.take(MOST_SAMPLES)));
        (!samples.is_empty()).then(|| Self(SamplesBuffer::new(channels, rate, samples)))
    }
}

pub struct SoundDevice(Sender<SoundOrder>);

impl SoundDevice {
    pub fn start(complain: fn(String)) -> Self {
        let (requests, inbox) = mpsc::channel();
        let faults = requests.clone();
        thread::spawn(move || serve(&inbox, &faults, complain));
        Self(requests)
    }

    pub fn play(&self, clip: Clip, volume: f32, speed: f32) {
        self.send(SoundOrder::Play { clip: clip.0, volume, speed });
    }

    pub fn set_ambience(&self, clip: Option<Clip>, volume: f32) {
        self.send(SoundOrder::Ambience(clip.map(|clip| (clip.0, volume))));
    }

    /// It loops until the next.
    pub fn set_music(&self, file: Option<Vec<u8>>, volume: f32) {
        self.send(SoundOrder::Music(file.map(|file| (file.into(), volume))));
    }

    fn send(&self, order: SoundOrder) {
        // The thread ends only if the sound library panics, and the game can do without it.
        let _ = self.0.send(order);
    }
}

enum SoundOrder {
    Play { clip: SamplesBuffer, volume: f32, speed: f32 },

    Ambience(Option<(SamplesBuffer, f32)>),

    Music(Option<(Arc<[u8]>, f32)>),
    Lost(String),
}

struct OpenDevice {
    ambience: Option<Player>,
    music: Option<Player>,
    sink: MixerDeviceSink,
    closes: Instant,
}

fn serve(inbox: &Receiver<SoundOrder>, faults: &Sender<SoundOrder>, complain: fn(String)) {
    let (mut device, mut ambience, mut failed) = (None::<OpenDevice>, None, None::<Instant>);
    let (mut music, mut has_complained) = (None::<(Arc<[u8]>, f32)>, false);
    loop {
        let left = device
            .as_ref()
            .filter(|_| music.is_none())
            .map(|device| device.closes.saturating_duration_since(Instant::now()));
        let sound =
            match inbox.recv_timeout(left.map_or(Duration::MAX, |left| left.saturating_sub(FADE).max(FADE_STEP))) {
                Ok(SoundOrder::Play { clip, volume, speed }) => Some(clip.speed(speed).amplify(volume)),
                Ok(SoundOrder::Ambience(wanted)) => {
                    // A new region or volume is worth another try.
                    (ambience, failed) = (wanted, None);
                    device.iter_mut().for_each(|device| device.ambience = None);
                    if ambience.is_none() {
                        continue;
                    }
                    None
                }
                Ok(SoundOrder::Music(wanted)) => {
                    let is_the_same = wanted.as_ref().map(|(file, _)| file) == music.as_ref().map(|(file, _)| file);
                    device.iter_mut().filter(|_| !is_the_same).for_each(|device| device.music = None);
                    (music, failed) = (wanted, None);
                    if music.is_none() {
                        continue;
                    }
                    None
                }
                Ok(SoundOrder::Lost(cause)) => {
                    if device.take().is_some() && !std::mem::replace(&mut has_complained, true) {
                        complain(format!("the sound has stopped: {cause}. It comes back when the device does"));
                    }
                    failed = Some(Instant::now());
                    continue;
                }
                Err(RecvTimeoutError::Timeout) => {
                    device.take_if(|device| device.closes <= Instant::now());
                    device.iter().for_each(OpenDevice::fade);
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        if device.is_none() && failed.is_none_or(|failed| failed.elapsed() > RETRY) {
            device = OpenDevice::open(faults.clone());
            failed = device.is_none().then(Instant::now);
        }
        let Some(device) = &mut device else { continue };
        device.closes = Instant::now() + LINGER;
        sound.into_iter().for_each(|sound| device.sink.mixer().add(sound));
        if let Some((clip, volume)) = ambience.as_ref().filter(|_| device.ambience.is_none()) {
            let player = device.ambience.insert(Player::connect_new(device.sink.mixer()));
            player.append(clip.clone().repeat_infinite().amplify(*volume).fade_in(FADE));
        }
        if let Some((file, volume)) = &music {
            device.play_music(file, *volume, complain);
        }
        device.fade();
    }
}

impl OpenDevice {
    fn open(faults: Sender<SoundOrder>) -> Option<Self> {
        let report = move |fault: StreamError| {
            if !matches!(fault, StreamError::BufferUnderrun) {
                let _ = faults.send(SoundOrder::Lost(fault.to_string()));
                // The stream's thread reports a lost server as fast as it can, until it is stopped.
                thread::sleep(FADE_STEP);
            }
        };
        let mut sink =
            DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(report).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { ambience: None, music: None, sink, closes: Instant::now() })
    }

    fn play_music(&mut self, file: &Arc<[u8]>, volume: f32, complain: fn(String)) {
        let player = self.music.get_or_insert_with(|| {
            let player = Player::connect_new(self.sink.mixer());
            match Decoder::new_looped(Cursor::new(file.clone())) {
                Ok(piece) => player.append(piece.fade_in(FADE / 2)),
                Err(cause) => {
                    complain(format!("the music is not played, for it must be a WAV or an Ogg Vorbis file: {cause}"))
                }
            }
            player
        });
        player.set_volume(volume);
    }

    fn fade(&self) {
        let share = self.closes.saturating_duration_since(Instant::now()).div_duration_f32(FADE).min(1.0);
        self.ambience.iter().for_each(|player| player.set_volume(share));
    }
}

#[test]
fn a_sound_may_be_any_common_wav_or_an_ogg() {
    use hound::SampleFormat::{Float, Int};
    for (bits_per_sample, sample_format) in [(8, Int), (16, Int), (24, Int), (32, Float)] {
        let (mut file, spec) = (
            Cursor::new(Vec::new()),
            hound::WavSpec { channels: 2, sample_rate: 48_000, bits_per_sample, sample_format },
        );
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        let half = |_| {
            if sample_format == Float {
                writer.write_sample(0.5)
            } else {
                writer.write_sample(1 << (bits_per_sample - 2))
            }
        };
        (0..100).try_for_each(half).and_then(|()| writer.finalize()).unwrap();
        let samples = Vec::from_iter(Clip::decode(file.into_inner()).unwrap().0);
        assert!(samples.len() == 100 && (samples[0] - 0.5).abs() < 0.01, "{bits_per_sample} bits: {samples:?}");
    }
    assert!(Clip::decode(include_bytes!("../../../assets/music/ending.ogg").to_vec()).is_some());
    assert!(Clip::decode(b"RIFF....WAVE".to_vec()).is_none());
}
