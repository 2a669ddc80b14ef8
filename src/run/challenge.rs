//! A run of the campaign as a line of text. It holds commands and no result: whoever gets it plays them by the rules.
//!
//! The text is URL-safe base64 of a CRC-32 and a PPMd stream, which packs commands a seventh tighter than zlib. Within
//! is a line of fields split by tabs, whose first seven stay as they are in every release, and then the commands in [`Shorthand`].

use std::{
    io::{Read, Write},
    sync::Arc,
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bevy::ecs::world::World;
use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};

use super::{Edition, Start, shorthand::Shorthand};
use crate::{
    content::{Pack, PackAddress, SourceFile, printable},
    rules::{self, Command, Knowledge, Status},
    save::{Contest, Save},
};

const RELEASE: &str = env!("CARGO_PKG_VERSION");
const MOST_COMMANDS: usize = 20_000;
const PREFIX: &str = "challenge=";
/// Of the PPMd model. Both ends must agree on them, in every release.
const ORDER: u32 = 3;
const MODEL_BYTES: u32 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    release: String,
    /// The campaign's fingerprint.
    rules: String,
    pub seed: u64,
    pub class: String,
    pub edition: String,
    pub skips_lessons: bool,
    name: String,
    /// In [`Shorthand`].
    commands: String,
}

/// The sender's run, as the rules have played it.
#[derive(Clone, Debug)]
pub(crate) struct Rival {
    name: String,
    pub commands: Vec<Command>,
    /// At the start, and after each command.
    pub splits: Vec<Split>,
    pub status: Status,
    pub score: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Split {
    pub turn: u64,
    pub depth: usize,
    pub hp: i32,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ChallengeFault {
    #[error("{}", t!("challenge-other-rules", release = _0))]
    OtherRules(String),
    #[error("{0}")]
    Refused(String),
}

impl Split {
    pub fn of(known: &Knowledge) -> Self {
        Self { turn: known.progress.turn, depth: known.dungeon.depth(), hp: known.player.fighter.hp.max(0) }
    }
}

impl Rival {
    pub fn name(&self) -> &str {
        if self.name.is_empty() { t!("challenge-your-rival") } else { &self.name }
    }

    pub fn end(&self) -> Split {
        self.at(u64::MAX)
    }

    pub fn at(&self, turn: u64) -> Split {
        self.splits[self.splits.partition_point(|split| split.turn <= turn).saturating_sub(1)]
    }

    pub fn result(&self) -> String {
        let Split { turn, depth, .. } = self.end();
        let (name, score) = (self.name(), self.score);
        match self.status {
            Status::Won => t!("rival-won", name, turn, score),
            Status::Dead => t!("rival-died", name, depth, turn, score),
            Status::Playing => t!("rival-stopped", name, depth, turn, score),
        }
    }
}

impl Challenge {
    pub const EXTENSION: &str = "challenge";
    pub const LONGEST_NAME: usize = 20;
    /// Of its text, and of what that unpacks to.
    pub const MOST_BYTES: usize = 256 << 10;

    /// Fails unless `commands` lead from a fair start of the whole campaign to `end`.
    pub fn of(end: &Save, commands: &[Command], name: &str) -> Result<Self, String> {
        if end.address != PackAddress::Campaign || !end.pack.variant().is_whole() || !end.marks.is_fair() {
            return Err(t!("challenge-only-fair-run").into());
        } else if commands.len() > MOST_COMMANDS {
            return Err(t!("challenge-challenge-holds-up", most_commands = MOST_COMMANDS));
        } else if name.chars().count() > Self::LONGEST_NAME || name.contains(char::is_control) {
            return Err(t!("challenge-name-one-line", longest = Self::LONGEST_NAME));
        }
        let mut challenge = Self {
            release: RELEASE.into(),
            rules: rules_of(&end.pack),
            seed: end.state.seed,
            class: end.state.class.to_string(),
            edition: end.pack.variant().edition_name(),
            skips_lessons: end.pack.variant().skips_lessons,
            name: name.trim().into(),
            commands: String::new(),
        };
        let (mut world, mut shorthand) = (world_of(challenge.run(end.pack.clone())?), Shorthand::new());
        for &command in commands {
            let mut after = shorthand;
            let part = after.write(command, world.resource());
            if rules::step(&mut world, command).is_ok() {
                shorthand = after;
                challenge.commands += &part;
            }
        }
        let is_whole = rules::capture(&mut world).is_some_and(|it| it.hash(&end.pack) == end.state.hash(&end.pack));
        is_whole.then_some(challenge).ok_or_else(|| t!("challenge-not-all-runs").into())
    }

    /// What follows the `#` of a link.
    pub fn text(&self) -> String {
        let Self { release, rules, seed, class, edition, skips_lessons, name, commands } = self;
        let fields = format!("{release}\t{rules}\t{seed}\t{class}\t{edition}\t{skips_lessons}\t{name}");
        let plain = format!("{fields}\n{commands}");
        let mut packer =
            Ppmd7Encoder::new(checksum(&plain).to_vec(), ORDER, MODEL_BYTES).expect("the model is a legal one");
        let packed = packer.write_all(plain.as_bytes()).and_then(|()| packer.finish(true));
        PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(packed.expect("memory takes any bytes"))
    }

    pub fn is_in(text: &str) -> bool {
        text.contains(PREFIX)
    }

    /// From a link or a file, which a mail program may have wrapped or put in brackets.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(t!("challenge-over-limit-kib", most_bytes = Self::MOST_BYTES >> 10));
        }
        let text = SourceFile::decode("", bytes).text;
        let (_, code) = text.split_once(PREFIX).ok_or(t!("challenge-holds-no-challenge"))?;
        let is_code = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
        let mut code = String::from_iter(code.chars().filter(|letter| !letter.is_whitespace()).take_while(is_code));
        // The stream says where it ends, so words after it do no harm.
        code.extend(std::iter::repeat_n('A', code.len().wrapping_neg() % 4));
        let packed = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        let whole = Self::unpacked(&packed).and_then(|plain| Self::from_plain(&plain));
        whole.ok_or_else(|| t!("challenge-cut-short-or").into())
    }

    fn unpacked(packed: &[u8]) -> Option<String> {
        let ((sum, stream), mut plain) = (packed.split_first_chunk()?, String::new());
        Ppmd7Decoder::new(stream, ORDER, MODEL_BYTES)
            .ok()?
            .take(Self::MOST_BYTES as u64)
            .read_to_string(&mut plain)
            .ok()?;
        (checksum(&plain) == *sum).then_some(plain)
    }

    fn from_plain(plain: &str) -> Option<Self> {
        let (fields, commands) = plain.split_once('\n')?;

        let mut fields = fields.split('\t');
        let mut short = |most| Some(String::from_iter(printable(fields.next()?).chars().take(most)));
        Some(Self {
            release: short(20)?,
            rules: short(16)?,
            seed: short(20)?.parse().ok()?,
            class: short(64)?,
            edition: short(64)?,
            skips_lessons: short(5)?.parse().ok()?,
            name: short(Self::LONGEST_NAME)?,
            commands: commands.into(),
        })
    }

    /// The receiver's run of the same game.
    pub fn run(&self, campaign: Arc<Pack>) -> Result<Save, String> {
        let edition = self.edition.parse().ok().filter(|edition| *edition != Edition::Draft);
        let start = Start {
            seed: Some(self.seed),
            class: Some(self.class.clone()),
            edition: Some(edition.ok_or_else(|| t!("challenge-there-no-edition", edition = self.edition))?),
            skips_lessons: self.skips_lessons,
            ..Start::default()
        };
        Ok(Save { contest: Contest::Race(self.text()), ..start.run(campaign, &PackAddress::Campaign)? })
    }

    pub fn check(&self, campaign: Arc<Pack>) -> Result<Rival, ChallengeFault> {
        let other_rules = || ChallengeFault::OtherRules(self.release.clone());
        let start = match self.run(campaign) {
            _ if self.release != RELEASE => return Err(other_rules()),
            start => start.map_err(ChallengeFault::Refused)?,
        };
        if rules_of(&start.pack) != self.rules {
            return Err(other_rules());
        }
        let (mut world, mut shorthand) = (world_of(start), Shorthand::new());
        let (mut commands, mut splits) = (Vec::new(), vec![Split::of(world.resource())]);
        for part in Shorthand::parts(&self.commands) {
            let next = shorthand.read(part, world.resource());
            let played = next.filter(|&next| splits.len() <= MOST_COMMANDS && rules::step(&mut world, next).is_ok());
            let refusal = || ChallengeFault::Refused(t!("challenge-rules-do-not", splits = splits.len()));
            commands.push(played.ok_or_else(refusal)?);
            splits.push(Split::of(world.resource()));
        }
        let known = world.resource::<Knowledge>();
        Ok(Rival { name: self.name.clone(), commands, splits, status: known.progress.status, score: known.score() })
    }
}

fn checksum(plain: &str) -> [u8; 4] {
    let mut sum = flate2::Crc::new();
    sum.update(plain.as_bytes());
    sum.sum().to_le_bytes()
}

fn rules_of(pack: &Pack) -> String {
    format!("{:08x}", pack.fingerprint() >> 32)
}

fn world_of(save: Save) -> World {
    let mut world = World::new();
    rules::install(&mut world);
    rules::restore(&mut world, save.pack, save.state);
    world
}
