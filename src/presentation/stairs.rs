//! What the stairs tell of the floors below.

use super::lack_text;
use crate::{
    content::{Definitions, Floor, Id, Pack, Twist},
    language::{commas, listed, noun, told, word_name},
    mapgen::HUNTER_TURNS,
    rules::{
        Dungeon, Knowledge, Outlook,
        numbers::{DARK_SIGHT, FLOOD_TURNS},
    },
};

/// That the stairs name for one floor.
const MOST_WORDS: usize = 8;

/// One floor on offer.
pub(crate) struct FloorBelow<'a> {
    pub floor: usize,
    /// With its region, if that is another than this floor's.
    pub title: String,
    /// It may be empty.
    pub text: String,
    /// Those that no other floor on offer has come first.
    pub words: Vec<&'a Id>,
}

pub(crate) fn twist_text(twist: &Twist, definitions: &Definitions) -> String {
    match twist {
        Twist::Dark => t!("stairs-dark-you-see", dark_sight = DARK_SIGHT),
        Twist::Flood => t!("stairs-flooding-all-water", flood_turns = FLOOD_TURNS),
        Twist::Hunter(id) => t!("stairs-you-hunted-after", hunter_turns = HUNTER_TURNS, name = noun(id, definitions)),
    }
}

fn danger_text(outlook: &Outlook, definitions: &Definitions) -> Option<String> {
    let strongest = noun(outlook.strongest.as_ref()?, definitions);
    let starred = (outlook.starred > 0).then(|| t!("stairs-with-extra-word", starred = outlook.starred));
    let avoidable = (outlook.avoidable > 0).then(|| t!("stairs-you-can-leave", avoidable = outlook.avoidable));
    let foes = commas([m!("count-foe", n = outlook.foes).text()].into_iter().chain(starred).chain(avoidable));
    Some(t!("stairs-danger", foes, strongest))
}

pub(crate) fn floors_below(known: &Knowledge) -> Vec<FloorBelow<'_>> {
    let (dungeon, definitions, below) = (&known.dungeon, known.definitions(), known.dungeon.floors_below());
    let is_told = known.player.page.is_in_use();
    let outlook = |&floor: &usize| match dungeon.pack.floors[floor].branching() {
        _ if is_told => dungeon.outlook(floor),
        Some(_) => Outlook { has_peril: dungeon.outlook(floor).has_peril, ..Outlook::default() },
        None => Outlook::default(),
    };
    let outlooks = Vec::from_iter(below.iter().map(outlook));
    let describe = |(&floor, outlook): (&usize, &Outlook<'_>)| {
        let Floor { name, region, holds, .. } = &dungeon.pack.floors[floor];
        let is_news = !region.is_empty() && *region != dungeon.current_floor().region;
        let mut words =
            Vec::from_iter(outlook.words.iter().filter_map(|id| Some(definitions.words.get_key_value(*id)?.0)));
        words.sort_by_key(|id| outlooks.iter().filter(|other| other.words.contains(id)).count());
        let rest = (words.len() > MOST_WORDS).then(|| t!("stairs-more-words", count = words.len() - MOST_WORDS));
        let names = words.iter().take(MOST_WORDS).map(|id| word_name(id, definitions));
        let names = Some(listed(names.chain(rest)).text()).filter(|names| !names.is_empty());
        let twist = dungeon.pack.twist(floor, dungeon.seed).map(|twist| {
            let has_bounty = dungeon.pack.floors[floor].branching().is_some_and(|it| !it.bounty.is_empty());
            let twist = twist_text(twist, definitions);
            if has_bounty { t!("stairs-has-extra-prize", twist) } else { twist }
        });
        let parts = [
            Some(told(holds)).filter(|holds| !holds.is_empty()),
            twist,
            danger_text(outlook, definitions).filter(|_| below.len() > 1),
            outlook.has_peril.then(|| t!("stairs-one-room-far").into()),
            names.map(|names| t!("stairs-words-cut-there", names)),
        ];
        FloorBelow {
            floor,
            title: if is_news { in_region(&told(name), region) } else { told(name) },
            text: Vec::from_iter(parts.into_iter().flatten()).join(" "),
            words,
        }
    };
    below.iter().zip(&outlooks).map(describe).collect()
}

/// A line for each floor that the stairs lead to, where there is anything to tell.
pub(crate) fn stairs_text(known: &Knowledge) -> Vec<String> {
    let below = floors_below(known);
    let line =
        |FloorBelow { floor, title, text, .. }: &FloorBelow| match known.dungeon.pack.floors[*floor].holds.is_empty() {
            true if below.len() == 1 => text.clone(),
            _ => t!("stairs-to", title, text),
        };
    lack_text(&known.dungeon).into_iter().chain(below.iter().map(line)).filter(|line| !line.is_empty()).collect()
}

/// An Appendix has no last floor to count towards.
pub(crate) fn depth_text(dungeon: &Dungeon) -> String {
    match dungeon.pack.variant().has_appendix {
        true => t!("stairs-floor", depth = dungeon.depth()),
        false => t!("stairs-floor-2", depth = dungeon.depth(), last = dungeon.pack.depth()),
    }
}

pub(crate) fn in_region(place: &str, region: &str) -> String {
    t!("place-in-region", region = told(region), place)
}

/// With the act or the Appendix that is being played.
pub(crate) fn pack_title(pack: &Pack) -> String {
    let name = told(&pack.whole_name);
    match pack.variant().act {
        Some(act) => t!("pack-act", name, act),
        None if pack.variant().has_appendix => t!("pack-appendix", name),
        None => name,
    }
}
