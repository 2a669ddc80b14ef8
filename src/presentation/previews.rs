//! What will happen, in words and cells. All of it is read from a preview by the real rules.

use super::{
    phrases::{Voice, shortened, stopped, tallied},
    refusal_text,
    terms::condition_name,
};
use crate::{
    content::{Condition, Durations, Name, Trait},
    grid::Point,
    language::{Wording, ability_name, listed, noun, word_name},
    rules::{
        ActKind, CellChange, Command, Event, Fate, Harm, Intent, Knowledge, Monster, MovePreviews, Order, Plan,
        Preview, Previewer, Refusal, blow_damage,
    },
};

/// A slow or dazed monster holds its wind-up for a turn longer.
pub(crate) fn lands_next_turn(monster: &Monster, waiting: &Preview) -> bool {
    let lets_go = |event: &Event| matches!(event, Event::Acted { who, act: ActKind::Ability(_), .. } if who.order == monster.order);
    waiting.events.iter().any(lets_go)
}

/// The last thing that a monster does in a preview.
pub(crate) fn intent_of<'a>(monster: &Monster, preview: &'a Preview) -> Option<&'a Intent> {
    preview.fate(monster.order)?.intents.last()
}

pub(crate) fn intent_text(known: &Knowledge, monster: &Monster, preview: &Preview) -> String {
    let (harm, left) = (preview.harm(Some(monster.order)), |condition| monster.conditions.0.turns(condition));
    let dies = preview.fate(monster.order).is_some_and(|fate| fate.hp == 0);
    let other = |order: Order| {
        let other = known.monsters.iter().find(|other| other.order == order);
        other.map_or(m!("intent-another"), |other| noun(&other.kind.0, known.definitions()))
    };
    // Short enough to leave the panel room for the number.
    let verb = |name: &Name| match ability_name(name) {
        Wording::Authored(..) => ability_name(&shortened(name, 22)),
        own => own,
    };
    let held = monster.mind.wind_up.as_ref().map(|plan| &monster.powers.abilities[plan.ability].name);
    let who = noun(&monster.kind.0, known.definitions());
    let intent = match intent_of(monster, preview) {
        Some(Intent::Use(Plan { name, .. }) | Intent::Release(name)) => match harm {
            0 => m!("intent-ability", ability = verb(name)),
            _ => m!("intent-harmful-ability", ability = verb(name), harm),
        },
        intent if harm > 0 || intent == Some(&Intent::Attack(Order::PLAYER)) => m!("intent-hit-you", harm),
        _ if dies => m!("intent-die"),
        Some(Intent::Attack(target)) => m!("intent-hit", other = other(*target)),
        Some(Intent::WindUp(plan)) => m!("intent-wind-up", ability = ability_name(&plan.name)),
        Some(Intent::Approach(_, Some(target))) if *target != Order::PLAYER => {
            m!("intent-go-for", other = other(*target))
        }
        Some(Intent::Approach(..)) if monster.is_enemy() => m!("intent-come"),
        Some(Intent::Approach(..)) => m!("intent-follow"),
        Some(Intent::Retreat(_)) => m!("intent-retreat"),
        Some(Intent::Lag | Intent::Recover) if let Some(name) = held => m!("intent-later", ability = verb(name)),
        Some(Intent::Stagger) => m!("intent-stagger"),
        Some(Intent::Recover) => m!("intent-recover"),
        Some(Intent::Helpless(Condition::Asleep)) if !matches!(left(Condition::Asleep), 0 | Durations::ENDLESS) => {
            m!("intent-wake", turns = m!("count-turn", n = left(Condition::Asleep)))
        }
        Some(Intent::Helpless(condition)) => m!("intent-helpless", condition = condition_name(*condition, &who)),
        Some(Intent::Lurk) => m!("intent-lurk"),
        Some(Intent::Lag) => m!("intent-lag"),
        // The preview ends at the player's death.
        None if preview.player().hp == 0 => m!("intent-after-the-others"),
        _ => m!("intent-wait"),
    };
    intent.with("who", who).text()
}

/// What trading blows with a monster comes to: exactly, if it can be struck now.
pub(crate) fn exchange_text(known: &Knowledge, monster: &Monster, moves: &MovePreviews) -> String {
    let taken = match monster.fighter.power {
        0 => t!("previews-has-no-blow").into(),
        _ => t!("previews-hits-for", blow_damage = blow_damage(monster.power(), known.player.fighter.defense)),
    };
    t!("exchange", its_side = taken, your_side = blows_text(known, monster, moves))
}

/// The player's side of that.
pub(crate) fn blows_text(known: &Knowledge, monster: &Monster, moves: &MovePreviews) -> String {
    let damage = |preview: &Preview| {
        preview.own_events().find_map(|event| match event {
            Event::Hurt { who, damage, cause, .. } if who.order == monster.order && cause.harm == Harm::Blow => {
                cause.by.as_ref().is_some_and(|by| by.is_player()).then_some(*damage)
            }
            _ => None,
        })
    };
    let (step, fighter) =
        (known.here().bearing(monster.at.0).and_then(|way| moves.step_to(known.here() + way)), monster.fighter);
    // A line that the blow sets off is part of it.
    let has_line = |preview: &&Preview| preview.own_events().any(|event| matches!(event, Event::LineFired { .. }));
    let parts = step.filter(has_line).map(|step| super::sums::parts_of_a_blow(step, monster.order));
    let struck = step.and_then(damage).map(|blow| {
        parts.as_ref().map_or(blow, |parts| parts.iter().fold(0, |sum: i32, &part| sum.saturating_add(part)))
    });
    let sum = parts
        .filter(|parts| parts.len() > 1)
        .map_or(String::new(), |parts| format!(" ({})", Vec::from_iter(parts.iter().map(i32::to_string)).join("+")));
    // Lines, what rides on a blow, and what the monster does meanwhile all depend on where everyone will stand.
    let adds_harm = |each: &Trait| {
        !each.on_hit().is_empty()
            || matches!(each, Trait::Lunges | Trait::Thorns(_) | Trait::Trail(_) | Trait::FireTrail)
    };
    let changes_the_count =
        |each: &Trait| adds_harm(each) || each.heals() || matches!(each, Trait::Splits | Trait::Braced);
    let is_plain = known.player.page.lines.iter().all(|line| line.words.is_empty())
        && !known.player.powers.traits.iter().any(adds_harm)
        && !monster.powers.traits.iter().any(changes_the_count)
        && monster.powers.abilities.is_empty()
        && monster.conditions.0.iter().all(|(condition, _)| condition == Condition::Shielded);
    match (struck, blow_damage(known.player.power(), fighter.defense).unsigned_abs()) {
        (Some(damage), _) if damage >= fighter.hp => t!("previews-your-blow-kills").into(),
        (Some(damage), _) => t!("previews-your-blow-does", damage, sum),
        (_, 0) => if is_plain { t!("previews-too-hard-for") } else { t!("previews-too-hard-for-plain") }.into(),
        (_, dealt) => {
            let blows = fighter.hp.unsigned_abs().div_ceil(dealt) as usize
                + usize::from(monster.conditions.0.has(Condition::Shielded));
            match is_plain {
                true => t!("previews-dies-in", blows = m!("count-blow", n = blows)),
                false => t!("previews-takes-plain-kill", blows),
            }
        }
    }
}

/// How the turn would end for everyone whom it changes, the player first.
pub(crate) fn outcome_text(known: &Knowledge, preview: &Preview) -> String {
    let change = |order: Order, who: Wording, hp: i32, had: Durations| {
        let fate = preview.fate(order)?;
        let gained = fate.conditions.iter().filter(|(condition, _)| !had.has(*condition));
        let health = (fate.hp != hp).then(|| t!("outcome-health", health = fate.hp));
        let written = preview.events.iter().find_map(|event| match event {
            Event::Wrote { who, word } if who.order == order => Some(word_name(word, known.definitions())),
            _ => None,
        });
        let news: Vec<_> = health
            .into_iter()
            .chain(gained.map(|(condition, _)| condition_name(condition, &who).text()))
            .chain(written)
            .collect();
        match fate.hp {
            0 => Some(t!("outcome-kills", who)),
            _ => (!news.is_empty()).then(|| t!("outcome-leaves", state = listed(&news), who)),
        }
    };
    let player = change(Order::PLAYER, Voice::You.who(), known.player.fighter.hp, known.player.conditions.0);
    let definitions = known.definitions();
    let monsters = known.visible_monsters();
    let monsters = monsters.iter().filter_map(|monster| {
        change(monster.order, noun(&monster.kind.0, definitions), monster.fighter.hp, monster.conditions.0)
    });
    let changes = Some(tallied(&Vec::from_iter(player.into_iter().chain(monsters)))).filter(|text| !text.is_empty());
    let outcome = changes.map_or(t!("ui-hurts-nobody-you").into(), stopped);
    outcome + &doubt_text(preview).map_or(String::new(), |doubt| format!(" {doubt}"))
}

/// Why a preview may not come true.
pub(crate) fn doubt_text(preview: &Preview) -> Option<&'static str> {
    preview.by_chance.then_some(t!("previews-chance-may-change"))
}

/// What using or throwing an item would do, as far as the player can know.
pub(crate) struct AimPreview {
    pub cells: Vec<Point>,
    pub text: String,
    /// `None` if it would be refused.
    pub preview: Option<Preview>,
    /// Whether it kills the player, or leaves them worse off than waiting would.
    pub harms_player: bool,
}

impl AimPreview {
    pub fn of(known: &Knowledge, command: Command, moves: &MovePreviews, previewer: &mut Previewer) -> Self {
        let preview = match previewer.preview(known, command) {
            Ok(preview) => preview,
            Err(refusal) => return Self::refused(known, command, &refusal, previewer),
        };
        // Lightning in water, an explosion and a victim's burst are the command's doing too.
        let covered = |event: &Event| match event {
            Event::LineFired { cells, .. }
            | Event::Acted { cells, .. }
            | Event::Changed { change: CellChange::Conducted | CellChange::Exploded, cells, .. } => cells.clone(),
            Event::Hurt { who, .. } | Event::Wrote { who, .. } => vec![who.at],
            _ => Vec::new(),
        };
        let mut cells: Vec<_> = preview.own_events().flat_map(covered).collect();
        cells.sort();
        cells.dedup();
        let when_waiting = moves.waiting.as_ref().map_or(0, |waiting| waiting.harm(None));
        let harms_player =
            preview.player().hp == 0 || preview.harm(Some(Order::PLAYER)) > 0 || preview.harm(None) > when_waiting;
        Self { harms_player, ..Self::covering(cells, outcome_text(known, &preview), Some(preview), known) }
    }

    /// Whether it spares the player, and does something new to an enemy.
    pub fn is_worth_it(&self, enemy: &Monster) -> bool {
        let is_news = |fate: &Fate| {
            fate.hp < enemy.fighter.hp
                || fate.conditions.iter().any(|(condition, _)| !enemy.conditions.0.has(condition))
        };
        !self.harms_player && self.preview.as_ref().and_then(|preview| preview.fate(enemy.order)).is_some_and(is_news)
    }

    /// An empty area is shown too, so that it can be steered onto someone.
    fn refused(known: &Knowledge, command: Command, refusal: &Refusal, previewer: &mut Previewer) -> Self {
        match (refusal, command) {
            (Refusal::HitsNobody, Command::UseAt(slot, cell)) => {
                let cells = previewer.area(known, slot, cell.into()).unwrap_or_default();
                Self::covering(cells, t!("ui-hurts-nobody-you").into(), None, known)
            }
            _ => Self::covering(Vec::new(), refusal_text(refusal, known.definitions()), None, known),
        }
    }

    fn covering(mut cells: Vec<Point>, mut text: String, preview: Option<Preview>, known: &Knowledge) -> Self {
        if cells.iter().any(|&cell| !known.is_visible(cell)) {
            text = text + " " + t!("previews-reaches-out-sight");
        }
        cells.retain(|&cell| known.terrain(cell).is_some());
        Self { cells, text, preview, harms_player: false }
    }
}
