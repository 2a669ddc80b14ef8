//! The file: lines of JSON in gzip members, each of which begins with a whole frame. `docs/replays.md` has the format.

use std::{
    io::{self, Read},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use flate2::bufread::GzDecoder;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    patch,
    scene::{Moment, Pulse, Scene},
};
use crate::{
    content::{Alias, PackAddress},
    platform::files,
    rules::{Knowledge, Previewer},
};

pub(crate) const EXTENSION: &str = "replay";
const VERSION: u32 = 1;
/// A seek applies so many changes at most.
const FRAMES_A_MEMBER: usize = 100;
const MOST_BYTES: u64 = 64 << 20;
const MOST_UNPACKED_BYTES: usize = 256 << 20;
/// Of one frame's text. Read into memory, it takes up to twenty times that.
const MOST_FRAME_BYTES: usize = 16 << 20;
const LONGEST_FIGHT: usize = 60;

/// The first line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cover {
    replay: u32,
    pub pack: String,
    pub seed: u64,
    pub class: String,
    /// Where the pack's own tiles were.
    shipped: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) own: Option<Alias>,
    /// Only 0.2.0 wrote this.
    #[serde(default, skip_serializing)]
    pub(super) path: Option<PathBuf>,
    /// What stands over the first frame.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub remark: String,
}

impl Cover {
    pub fn of(known: &Knowledge, address: &PackAddress) -> Self {
        let shipped = if let PackAddress::Shipped(name) = address { Some(name.clone()) } else { None };
        let (pack, seed, class) =
            (known.dungeon.pack.name.clone(), known.dungeon.seed, known.player.kind.0.to_string());
        Self { replay: VERSION, pack, seed, class, shipped, own: address.alias(), path: None, remark: String::new() }
    }

    pub fn address(&self) -> PackAddress {
        let own = self.own.clone().map(PackAddress::Elsewhere).or(self.path.clone().map(PackAddress::Path));
        own.or(self.shipped.clone().map(PackAddress::Shipped)).unwrap_or(PackAddress::Campaign)
    }

    pub(super) fn is_of_the_same_run(&self, other: &Self) -> bool {
        (&self.pack, self.seed, &self.class) == (&other.pack, other.seed, &other.class)
    }
}

/// A line after the first. It has a whole frame, or the change from the one before.
#[derive(Serialize, Deserialize)]
struct FrameLine<T> {
    pulse: Pulse,
    command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    whole: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<T>,
}

/// Turns moments into lines.
#[derive(Default)]
pub(super) struct Transcriber {
    previewer: Previewer,
    previous: Value,
    count: usize,
}

impl Transcriber {
    /// With whether it is a whole frame.
    pub fn line(&mut self, moment: &Moment) -> (String, bool) {
        let scene = serde_json::json!(Scene::of(moment, &mut self.previewer));
        let is_whole = self.count.is_multiple_of(FRAMES_A_MEMBER);
        let (whole, change) =
            if is_whole { (Some(scene.clone()), None) } else { (None, patch::between(&self.previous, &scene)) };
        (self.previous, self.count) = (scene, self.count + 1);
        let line = FrameLine {
            pulse: Pulse::of(moment),
            command: moment.command.map(|command| command.to_string()),
            whole,
            change,
        };
        (format!("{}\n", serde_json::json!(line)), is_whole)
    }
}

/// Why a file is not whole.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Defect {
    #[error("{}", t!("replay-cut-short"))]
    Cut,
    #[error("{}", t!("replay-damaged"))]
    Damaged,
    #[error("it is over the limit of {} MiB, or {} MiB unpacked", MOST_BYTES >> 20, MOST_UNPACKED_BYTES >> 20)]
    TooLarge,
}

/// A file's bytes, as far as they are sound.
pub(super) struct Unpacked {
    /// The members that are finished, less a first one that holds only the cover.
    pub packed: Option<Vec<u8>>,
    /// Whole lines, and where those of an unfinished member begin.
    pub text: Vec<u8>,
    pub unfinished: usize,
    pub defect: Option<Defect>,
}

impl Unpacked {
    pub fn read(path: &Path) -> io::Result<Self> {
        let (mut packed, mut text, mut defect) = (Vec::new(), Vec::new(), None);
        let is_too_large = files::open(path)?.0.take(MOST_BYTES + 1).read_to_end(&mut packed)? as u64 > MOST_BYTES;
        let (mut rest, mut finished, mut unfinished) = (&packed[..], 0, 0);
        let mut cover_end = None;
        while !rest.is_empty() && defect.is_none() {
            let room = (MOST_UNPACKED_BYTES + 1 - text.len()) as u64;
            defect = match GzDecoder::new(&mut rest).take(room).read_to_end(&mut text) {
                _ if text.len() > MOST_UNPACKED_BYTES => Some(Defect::TooLarge),
                Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Some(Defect::Cut),
                // Its checksum is wrong or out of reach, so none of it can be trusted.
                Err(_) => {
                    text.truncate(unfinished);
                    Some(Defect::Damaged)
                }
                Ok(_) => {
                    (finished, unfinished) = (packed.len() - rest.len(), text.len());
                    let is_one_line =
                        text.iter().position(|&byte| byte == b'\n').is_some_and(|end| end + 1 == text.len());
                    cover_end = cover_end.or(is_one_line.then_some(finished));
                    None
                }
            };
        }
        text.truncate(text.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        Ok(Self {
            packed: cover_end.map(|start| packed[start..finished].to_vec()),
            unfinished: unfinished.min(text.len()),
            text,
            defect: if is_too_large { Some(Defect::TooLarge) } else { defect },
        })
    }

    pub fn cover(&self) -> Result<Cover, String> {
        #[derive(Deserialize)]
        struct Stamp {
            replay: u32,
        }
        let line = self.text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        match serde_json::from_slice(line) {
            Ok(Stamp { replay }) if replay > VERSION => Err(t!("replay-comes-from-newer", version = VERSION, replay)),
            _ => serde_json::from_slice(line).map_err(|_| t!("replay-no-replay-or").into()),
        }
    }
}

/// A recording, of at least one frame.
pub(crate) struct Replay {
    pub cover: Cover,
    pub pulses: Vec<Pulse>,
    /// Each with whether it is a whole frame. The first is.
    pub(super) lines: Vec<(Box<[u8]>, bool)>,
    /// For the player, if it ends before it should.
    pub warning: Option<String>,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, String> {
        let opened = Unpacked::read(path).map_err(|cause| cause.to_string()).and_then(|file| {
            Self::of_lines(file.cover()?, file.text.split_inclusive(|&byte| byte == b'\n').skip(1), file.defect.clone())
        });
        opened.map_err(|cause| t!("replay-cannot-be-watched", path = path.display(), cause))
    }

    /// One that is kept in no file.
    pub fn of_moments(cover: Cover, moments: &[Moment]) -> Result<Self, String> {
        let mut transcriber = Transcriber::default();
        let lines = Vec::from_iter(moments.iter().map(|moment| transcriber.line(moment).0));
        Self::of_lines(cover, lines.iter().map(String::as_bytes), None)
    }

    fn of_lines<'a>(
        cover: Cover,
        lines: impl Iterator<Item = &'a [u8]>,
        mut defect: Option<Defect>,
    ) -> Result<Self, String> {
        let (mut replay, mut changes) =
            (Self { cover, pulses: Vec::new(), lines: Vec::new(), warning: None }, FRAMES_A_MEMBER);
        for line in lines {
            let frame = (line.len() <= MOST_FRAME_BYTES)
                .then(|| serde_json::from_slice::<FrameLine<IgnoredAny>>(line).ok())
                .flatten();
            let Some(frame) = frame.filter(|frame| frame.whole.is_some() || changes < FRAMES_A_MEMBER) else {
                defect = Some(Defect::Damaged);
                break;
            };
            changes = if frame.whole.is_some() { 0 } else { changes + 1 };
            replay.lines.push((line.into(), frame.whole.is_some()));
            replay.pulses.push(frame.pulse);
        }
        let last = replay
            .pulses
            .last()
            .ok_or_else(|| t!("replay-before-its-first", defect = defect.clone().unwrap_or(Defect::Cut)))?;
        replay.warning = defect.map(|defect| t!("replay-replay-plays-only", turn = last.turn, defect));
        Ok(replay)
    }

    /// The place of its last frame.
    pub fn last(&self) -> usize {
        self.lines.len() - 1
    }

    /// The frames at these places, in order, one at a time.
    pub fn scenes(&self, places: RangeInclusive<usize>) -> impl Iterator<Item = Result<Scene, String>> {
        let (first, last) = ((*places.start()).min(self.last()), (*places.end()).min(self.last()));
        let from = self.lines[..=first].iter().rposition(|(_, is_whole)| *is_whole).unwrap_or(0);
        let (mut frame, mut most_bytes) = (Value::Null, 0);
        let mut read = move |place: usize| {
            let line: FrameLine<Value> = serde_json::from_slice(&self.lines[place].0).ok()?;
            line.whole.into_iter().for_each(|whole| frame = whole);
            line.change.map_or(Some(()), |change| patch::apply(&mut frame, change))?;
            // Changes can pile up into a frame that no line could hold.
            most_bytes += self.lines[place].0.len();
            if most_bytes > MOST_FRAME_BYTES {
                most_bytes = frame.to_string().len();
            }
            (most_bytes <= MOST_FRAME_BYTES).then_some(())?;
            if place < first { Some(None) } else { Scene::deserialize(&frame).ok().map(Some) }
        };
        (from..=last).filter_map(move |place| {
            read(place).ok_or_else(|| t!("replay-frame-turn-damaged", turn = self.pulses[place].turn)).transpose()
        })
    }

    pub fn scene(&self, place: usize) -> Result<Scene, String> {
        self.scenes(place..=place).next().unwrap_or_else(|| Err(t!("replay-there-no-such").into()))
    }

    /// The last frame of a turn: some commands take no time, and a turn can be taken back.
    pub fn place_of(&self, turn: u64) -> Result<usize, String> {
        let turns = || self.pulses.iter().map(|pulse| pulse.turn);
        let (first, last) = (turns().min().unwrap_or(0), turns().max().unwrap_or(0));
        turns().rposition(|other| other == turn).ok_or_else(|| t!("replay-there-no-turn", turn, first, last))
    }

    /// From just before an enemy last came into view, to just after.
    pub fn last_fight(&self) -> RangeInclusive<usize> {
        let last = self.pulses.iter().rposition(|pulse| pulse.has_enemies).unwrap_or(self.last());
        // A turn or two with the enemy out of sight is no end of a fight.
        let is_lull = |three: &[Pulse]| three.iter().all(|pulse| !pulse.has_enemies);
        let first = self.pulses[..last].windows(3).rposition(is_lull).map_or(0, |lull| lull + 2);
        first.max(last.saturating_sub(LONGEST_FIGHT))..=self.last().min(last + 1)
    }
}
