//! The ways in which one campaign can be played. Each is compiled as a pack of its own.

use std::sync::Arc;

use crate::content::{Pack, Sources, plural};

/// The default is the whole campaign, in its first edition.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Variant {
    /// A bit for each hardship that is in force.
    pub hardships: u16,
    /// Whether the campaign's `opening` stands in for its first floor.
    pub skips_lessons: bool,
    /// From 1. The floors below it are left out.
    pub act: Option<usize>,
    /// Whether floors go on below the last.
    pub has_appendix: bool,
}

impl Variant {
    /// Those of an edition, from 1.
    pub fn hardships_of(edition: usize) -> u16 {
        !u16::MAX.checked_shl(edition.saturating_sub(1).min(16) as u32).unwrap_or(0)
    }

    /// The highest of which it has every hardship.
    pub fn edition(self) -> usize {
        1 + self.hardships.trailing_ones() as usize
    }

    /// Each hardship in force, by the number of the edition that brings it.
    pub fn numbers(self) -> impl Iterator<Item = usize> {
        (0..16).filter(move |bit| self.hardships & 1 << bit != 0).map(|bit| bit + 2)
    }

    /// As `--edition` takes it.
    pub fn edition_name(self) -> String {
        match Vec::from_iter(self.numbers().map(|number| number.to_string())) {
            _ if self.hardships == Self::hardships_of(self.edition()) => self.edition().to_string(),
            alone if alone.len() == 1 => format!("1+{}", alone[0]),
            several => several.join("+"),
        }
    }

    /// Whether a win of it is a win of the campaign.
    pub fn is_whole(self) -> bool {
        self.act.is_none() && !self.has_appendix
    }
}

impl Pack {
    pub fn variant(&self) -> Variant {
        self.sources.variant
    }

    /// From 1.
    pub fn edition(&self) -> usize {
        self.variant().edition().min(1 + self.hardships.len())
    }

    pub fn hardships_in_force(&self) -> impl Iterator<Item = &super::editions::Hardship> {
        self.variant().numbers().filter_map(|number| self.hardships.get(number - 2))
    }

    /// Whether a floor is the same on every seed, for it has to teach.
    pub fn teaches_on(&self, floor: usize) -> bool {
        self.floors[floor].depth == 1 && !(self.variant().skips_lessons && self.has_opening)
    }

    /// `None` if it has none.
    pub fn with_opening(self: &Arc<Self>) -> Option<Arc<Self>> {
        self.clone().as_variant(Variant { skips_lessons: true, ..self.variant() }).ok()
    }

    pub fn as_variant(self: Arc<Self>, variant: Variant) -> Result<Arc<Self>, String> {
        let lacks = |what: &str| Err(format!("this pack has no {what}"));
        match variant.act {
            _ if variant == self.variant() => return Ok(self),
            _ if variant.skips_lessons && !self.has_opening => return lacks("`opening`, so no lessons can be skipped"),
            _ if variant.has_appendix && !self.has_appendix => return lacks("`appendix` to go on in"),
            Some(_) if variant.has_appendix => return Err("one act alone has no Appendix".into()),
            Some(act) if !(1..=self.acts.len()).contains(&act) => {
                return Err(format!("there is no act {act}: this pack has {}", plural(self.acts.len(), "act")));
            }
            _ => {}
        }
        let (pack, faults) = Self::compile(Sources { variant, ..(*self.sources).clone() });
        pack.map(Arc::new).ok_or_else(|| faults.to_string())
    }
}
