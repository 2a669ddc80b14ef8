//! The previews that are on screen, kept until the run or the aim changes.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::cursor::{Aiming, Cursor};
use crate::{
    content::{Effect, Need, Purpose},
    game::core::{
        frame::Phase,
        menus::{action::UiAction, menu::Dialog},
        states::InRun,
    },
    language::{noun, word_name},
    presentation::{AimPreview, death_text, price_text},
    rules::{CellChange, Command, Event, Knowledge, Monster, MovePreviews, Order, Preview, Previewer},
};

#[derive(Resource, Default)]
pub struct Previews {
    previewer: Previewer,
    made_at: Option<bevy::ecs::change_detection::Tick>,
    pub moves: MovePreviews,
    pub aimed: Option<(Command, AimPreview)>,
    /// While a cut is aimed, those of the monster's words after the first.
    pub other_cuts: Vec<AimPreview>,
    /// The most that each enemy in view could do to the player at once.
    pub worst_blows: BTreeMap<Order, i32>,
}

impl Previews {
    /// The turn that intents answer: the command being aimed, and else waiting.
    pub fn shown(&self) -> Option<&Preview> {
        self.aimed.as_ref().and_then(|(_, preview)| preview.preview.as_ref()).or(self.moves.waiting.as_ref())
    }

    pub fn steps_report(&mut self, known: &Knowledge) -> String {
        crate::presentation::steps_report(known, &mut self.previewer)
    }

    pub fn aim(&mut self, known: &Knowledge, command: Command) -> AimPreview {
        AimPreview::of(known, command, &self.moves, &mut self.previewer)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Previews>().add_systems(Update, refresh.in_set(Phase::Frame).run_if(in_state(InRun)));
}

pub fn refresh(
    known: Res<Knowledge>,
    aiming: Option<Res<Aiming>>,
    cursor: Option<Res<Cursor>>,
    mut previews: ResMut<Previews>,
) {
    // Several systems ask, and each would see the change anew.
    if previews.made_at.replace(known.last_changed()) != Some(known.last_changed()) {
        (previews.moves, previews.aimed) = (MovePreviews::of(&known, &mut previews.previewer), None);
        previews.worst_blows = worst_blows(&known, &mut previews.previewer);
    }
    let command = aiming.zip(cursor).map(|(aiming, cursor)| aiming.at(cursor.0));
    if previews.aimed.as_ref().map(|(aimed, _)| *aimed) != command {
        previews.aimed = command.map(|command| (command, previews.aim(&known, command)));
        previews.other_cuts = match command {
            Some(Command::Cut(_, cell)) => {
                let words = known.monster_at(cell.into()).map_or(0, |monster| known.words_of(monster).len());
                (1..words).map(|word| previews.aim(&known, Command::Cut(word, cell))).collect()
            }
            _ => Vec::new(),
        };
    }
}

/// Each takes a preview, so monsters that are alike share one. What an effect does can depend on where its user stands.
fn worst_blows(known: &Knowledge, previewer: &mut Previewer) -> BTreeMap<Order, i32> {
    let mut tried = Vec::<(&Monster, i32)>::new();
    let blow = |enemy| {
        let enemy: &Monster = enemy;
        let is_alike = |(other, _): &&(&Monster, i32)| other.power() == enemy.power() && other.powers == enemy.powers;
        let is_plain =
            enemy.powers.abilities.is_empty() && enemy.powers.traits.iter().all(|each| each.facts().effects.is_empty());
        let blow = tried.iter().filter(|_| is_plain).find(is_alike).map(|(_, blow)| *blow).unwrap_or_else(|| {
            let blow = previewer.worst_blow(known, enemy);
            tried.push((enemy, blow));
            blow
        });
        (enemy.order, blow)
    };
    known.visible_enemies().into_iter().map(blow).collect()
}

/// A question to put first, if the command is certain death, has a price, or loses an item or a word for good.
pub fn last_chance(In(command): In<Command>, known: Res<Knowledge>, mut previews: ResMut<Previews>) -> Option<Dialog> {
    let is_at_risk = !known.is_calm() || !matches!(command, Command::Move(_) | Command::Wait);
    let preview = (is_at_risk && !known.is_helpless()).then(|| previews.previewer.preview(&known, command))?.ok()?;
    let (definitions, ask) = (known.definitions(), |title, text| {
        Dialog::confirm(title, text, t!("warning-do-anyway"), UiAction::Dare(command))
    });
    let death = death_text(&preview.events, definitions).filter(|_| !preview.by_chance);
    let death = death.map(|killer| ask(t!("warning-certain-death"), t!("warning-you-would-be", killer)));
    let waste = || {
        let Command::Throw(slot, _) = command else { return None };
        let held = known.player.inventory.get(slot)?;
        let is_swallowed =
            preview.own_events().any(|event| matches!(event, Event::Changed { change: CellChange::Swallowed(_), .. }));
        let item = noun(&held.id, definitions);
        match (is_swallowed && !definitions.items[&held.id].is_missile(), held.worn) {
            (true, _) => Some(ask(t!("warning-throw-away-for"), t!("warning-land-where-you", item))),
            (_, true) => Some(ask(t!("warning-throw-what-you"), t!("warning-you-would-take", item))),
            _ => None,
        }
    };
    let spill = || {
        let Command::Use(slot) = command else { return None };
        let (held, fighter) = (known.player.inventory.get(slot)?, known.player.fighter);
        let (item, lacking) = (&definitions.items[&held.id], fighter.max_hp - fighter.hp);
        let is_all_it_does = |effect: &Effect| match effect.facts().purpose {
            Purpose::Healing(_) => true,
            _ => effect.facts().need == Need::Ailment && known.player.conditions.0.iter().all(|(it, _)| it.is_boon()),
        };
        // In danger, any healing is worth it.
        let is_safe = 2 * fighter.hp > fighter.max_hp;
        (is_safe && 2 * lacking < item.healing() && item.effects().all(is_all_it_does)).then(|| {
            let text = t!("warning-heals-up-you", healing = item.healing(), lacking);
            Dialog::confirm(t!("warning-most-would-be"), text, t!("ui-use-anyway"), UiAction::Dare(command))
        })
    };
    let name = |id: &str| word_name(id, definitions);
    let loss = |event: &Event| match event {
        Event::Bound { word, lost: Some(lost), .. } => {
            let text = t!("warning-takes-its-place", word = name(word), lost = name(lost));
            Some(Dialog::confirm(
                &t!("warning-replace", name = name(lost)),
                text,
                t!("warning-replace-2"),
                UiAction::Dare(command),
            ))
        }
        Event::Paid { price } => {
            let title = t!("warning-give", price = price_text(price, definitions));
            let (text, yes) = match known.item_to_take(known.here()).filter(|_| command == Command::Get) {
                Some(item) => (t!("warning-buys", name = noun(&item.id, definitions)), t!("warning-buy")),
                None => (t!("warning-you-do-not").into(), t!("warning-hand-over")),
            };
            Some(Dialog::confirm(&title, text, yes, UiAction::Dare(command)))
        }
        Event::Erased { word } => Some(Dialog::confirm(
            &t!("warning-erase", name = name(word)),
            t!("ui-lost-for-good"),
            t!("warning-erase-2"),
            UiAction::Dare(command),
        )),
        _ => None,
    };
    death.or_else(waste).or_else(spill).or_else(|| preview.events.iter().find_map(loss))
}
