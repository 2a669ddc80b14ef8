//! What the stairs tell of the floors below.

use super::{Noun, counted, english::listed, lack_text};
use crate::{
    content::{Definitions, Floor, Id, Twist},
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
        Twist::Dark => format!("It is dark: you see, and are seen, from {DARK_SIGHT} steps at most."),
        Twist::Flood => format!("It is flooding: all water spreads a step every {FLOOD_TURNS} turns."),
        Twist::Hunter(id) => format!(
            "You are hunted: after {HUNTER_TURNS} turns, {} sets out from the stairs to find you.",
            Noun::of(id, definitions).a()
        ),
    }
}

fn danger_text(outlook: &Outlook, definitions: &Definitions) -> Option<String> {
    let strongest = Noun::of(outlook.strongest.as_ref()?, definitions).a();
    let starred = (outlook.starred > 0).then(|| format!("{} with an extra word", outlook.starred));
    let avoidable = (outlook.avoidable > 0).then(|| format!("{} that you can leave alone", outlook.avoidable));
    let parts = String::from_iter(starred.into_iter().chain(avoidable).map(|part| format!(", {part}")));
    Some(format!("{}{parts}. The strongest is {strongest}.", counted(outlook.foes as i64, "foe")))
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
        let rest = (words.len() > MOST_WORDS).then(|| format!("{} more", words.len() - MOST_WORDS));
        let names = words.iter().take(MOST_WORDS).map(|id| definitions.words[*id].name.to_string());
        let names = Some(listed(&Vec::from_iter(names.chain(rest)))).filter(|names| !names.is_empty());
        let twist = dungeon.pack.twist(floor, dungeon.seed).map(|twist| {
            let has_bounty = dungeon.pack.floors[floor].branching().is_some_and(|it| !it.bounty.is_empty());
            twist_text(twist, definitions) + if has_bounty { " It has an extra prize for that." } else { "" }
        });
        let parts = [
            Some(holds.clone()).filter(|holds| !holds.is_empty()),
            twist,
            danger_text(outlook, definitions).filter(|_| below.len() > 1),
            outlook.has_peril.then(|| "One room is far too strong for its floor.".into()),
            names.map(|names| format!("Words to cut there: {names}.")),
        ];
        FloorBelow {
            floor,
            title: if is_news { format!("{name}, in {region}") } else { name.clone() },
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
            _ => format!("To {title}. {text}"),
        };
    lack_text(&known.dungeon).into_iter().chain(below.iter().map(line)).filter(|line| !line.is_empty()).collect()
}

/// An Appendix has no last floor to count towards.
pub(crate) fn depth_text(dungeon: &Dungeon) -> String {
    match dungeon.pack.variant().has_appendix {
        true => format!("Floor {}", dungeon.depth()),
        false => format!("Floor {} of {}", dungeon.depth(), dungeon.pack.depth()),
    }
}
