//! How monsters answer the page: they learn its lines, heed only some, or read it back.

use crate::{
    content::{Ability, Durations, Heed, Name, Reach, Spread, Trait, Trigger, limits},
    rules::{creature::lend_ability, hero::*, world::*},
};

/// What is left of a line each time that it has been learnt.
pub const LEARNT_PERCENT: i32 = 80;
/// One that learns catches up with a player who takes more steps in a row than this.
pub const CHASE_STEPS: u8 = 3;
const MOST_LEARNT: u8 = 6;
const UNHEEDED_PERCENT: i32 = 50;
/// The damage of a line that is read back is so many times as strong, up to a limit. Else it would be weaker than a blow.
const READ_BACK: (i32, i32) = (3, 600);

/// What those whom a line covers take off it. `is_led` is whether another line set it up or set it off.
pub(super) fn losses(
    sentence: &Sentence,
    line: &Line,
    is_led: bool,
    foes: &[BodyRef],
) -> impl Iterator<Item = (Factor, i32)> + use<> {
    let is_unheeded = |each: &Trait| match each {
        Trait::Heeds(Heed::When) => sentence.trigger == Trigger::Strike,
        Trait::Heeds(Heed::If) => sentence.proviso.is_none(),
        Trait::Heeds(Heed::Shape) => sentence.spread.is_none(),
        Trait::Heeds(Heed::Lead) => !is_led,
        _ => false,
    };
    let left = (0..line.learnt).fold(100, |left, _| left * LEARNT_PERCENT / 100);
    let learnt = (line.learnt > 0 && foes.iter().any(|foe| foe.has(Trait::Learns))).then_some((Factor::Learnt, left));
    let unheeded = foes.iter().any(|foe| foe.powers.traits.iter().any(is_unheeded));
    learnt.into_iter().chain(unheeded.then_some((Factor::Unheeded, UNHEEDED_PERCENT)))
}

pub(super) fn teach(page: &mut Page, line: usize, foes: &[BodyRef]) {
    if page.lines[line].learnt < MOST_LEARNT && foes.iter().any(|foe| foe.has(Trait::Learns)) {
        page.line_mut(line).learnt += 1;
    }
}

/// What stands round a line's words in the name of its ability. Saves keep that name, so it is the same in every language.
pub const READ_OUT: (&str, &str) = ("read out “", "”");

/// Once in view, a reader gains each line as an ability, and keeps it whatever becomes of the page.
pub fn read_page(page: Single<&Page>, (room, dungeon): (Room, Res<Dungeon>), mut next: Next) {
    let has_yet_to = |foe: &BodyRef| foe.has(Trait::ReadsPage) && foe.powers.alterations.lent_abilities.is_empty();
    for reader in in_order(room.enemies_in_view().filter(has_yet_to).map(|foe| (*foe.order, foe.entity))) {
        let sentences = Sentence::all(&page.lines, Craft(&room.player().powers.traits), &dungeon);
        for (line, sentence) in page.lines.iter().zip(sentences).filter(|(_, sentence)| sentence.has_verb()) {
            let words = Vec::from_iter(line.words.iter().map(|id| &*dungeon.definitions().words[id].name));
            let name = Name::cut_from(&[READ_OUT.0, &words.join(" "), READ_OUT.1].concat());
            next.run(lend_ability, (reader, read_back(name, &sentence), Durations::ENDLESS));
        }
    }
}

/// Only what hinders or moves is shown a turn ahead. Else a full page would keep a boss from ever landing a hit.
fn read_back(name: Name, sentence: &Sentence) -> Ability {
    let shares = sentence.verbs.iter().filter(|effect| effect.hurts()).count().max(1) as i32;
    let strength = (sentence.strength(&[]) * READ_BACK.0).min(READ_BACK.1 / shares);
    if sentence.verbs.is_empty() {
        return Ability {
            name,
            reach: Reach::User,
            effects: sentence.on_player(100),
            wind_up: false,
            cooldown: 9,
            from: 0,
        };
    }
    let reach = match sentence.spread {
        None | Some(Spread::Bolt(_) | Spread::Echo(_)) => Reach::Bolt(8),
        Some(Spread::Beam(_)) => Reach::Beam(8),
        Some(Spread::Cone(steps)) => Reach::Cone(steps),
        Some(Spread::Cross(_)) => Reach::Cross(8),
        Some(Spread::Around(_) | Spread::Chain(_) | Spread::Kin | Spread::Every) => {
            Reach::Blast { range: 8, radius: 1 }
        }
    };
    let effects = sentence
        .verbs
        .iter()
        .map(|effect| effect.scaled(if effect.hurts() { strength } else { 100 }))
        .take(limits::LIST)
        .collect();
    Ability {
        name,
        reach,
        effects,
        wind_up: sentence.verbs.iter().any(|effect| effect.hinders() || effect.moves()),
        cooldown: 7,
        from: 0,
    }
}
