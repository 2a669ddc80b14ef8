//! A first run teaches itself. One lesson shows at a time, beside what it is about, and uses up no key.
//! It comes back whenever it applies, until the player has done what it says or has had time to read it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    autopilot::{Trip, TripGoal},
    content::{Id, Terrain, Trait, WordKind},
    game::{
        core::{
            aiming::previews::{self, Previews},
            controls::{Control, Device},
            frame::Phase,
            menus::toast::Hint,
            play::{cut_and_write::is_confirmed, trips::UnderWay, turns::TurnPlayed},
            settings::Settings,
            states::{InRun, OnTop, Screen},
        },
        ui::Labels,
    },
    grid::Point,
    language::{Argument, Wording, noun, word_name},
    presentation::quoted,
    rules::{Command, Event, Harm, Knowledge, Line, Monster, MovePreviews},
};

/// The most pressing first, each with the turns after which it counts as read. The settings keep these names.
const LESSONS: [(&str, u8); 19] = [
    ("dodging", 3),
    ("landing", 9),
    ("dropping", 8),
    ("cutting", 10),
    ("chaining", 6),
    ("linking", 8),
    ("binding", 8),
    ("fighting", 4),
    ("flying", 14),
    ("writing", 4),
    ("moving", 3),
    ("picking_up", 4),
    ("examining", 3),
    ("stepping", 2),
    ("diagonals", 3),
    ("ink", 2),
    ("using", 3),
    ("stairs", 3),
    ("exploring", 4),
];

/// There and back, with a turn to pick something up, before written wings wear off.
const FLIGHT_STEPS: i32 = 3;

/// For how many turns each lesson has been up.
#[derive(Resource, Default)]
struct TurnsShown(BTreeMap<&'static str, u8>);

pub(super) fn plugin(app: &mut App) {
    let update = update.in_set(Phase::Frame).after(previews::refresh);
    app.init_resource::<TurnsShown>()
        .add_observer(note_learnt)
        .add_systems(OnEnter(Screen::Targeting), note_examined)
        .add_systems(Update, update.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<Hint>());
}

fn note_learnt(
    turn: On<TurnPlayed>,
    (known, hint): (Res<Knowledge>, Option<Res<Hint>>),
    (mut shown, mut settings): (ResMut<TurnsShown>, ResMut<Settings>),
) {
    let Some(name) = hint.filter(|hint| hint.is_shown && !turn.is_refused).map(|hint| hint.name) else { return };
    let is_deed = |event: &Event| match (name, event) {
        ("chaining", Event::Cut { word, .. }) | ("linking", Event::Bound { word, .. }) => {
            known.definitions().words[word].is_link()
        }
        ("cutting" | "dropping", Event::Cut { .. }) | ("binding", Event::Bound { .. }) => true,
        ("flying" | "writing", Event::Wrote { .. }) | ("picking_up", Event::PickedUp { .. }) => true,
        ("fighting", Event::Hurt { cause, .. }) => {
            cause.harm == Harm::Blow && cause.by.as_ref().is_some_and(|by| by.is_player())
        }
        _ => false,
    };
    let turns = shown.0.entry(name).or_default();
    *turns =
        turns.saturating_add(!matches!(turn.command, Command::Bind(..) | Command::Lift(..) | Command::Shift(..)) as u8);
    if turn.events.iter().any(is_deed) || LESSONS.iter().any(|&(lesson, most)| lesson == name && *turns >= most) {
        shown.0.remove(name);
        settings.hints_seen.insert(name.into());
    }
}

fn note_examined(hint: Option<Res<Hint>>, mut settings: ResMut<Settings>) {
    if hint.is_some_and(|hint| hint.name == "examining") {
        settings.hints_seen.insert("examining".into());
    }
}

fn update(
    (known, previews, settings): (Res<Knowledge>, Res<Previews>, Res<Settings>),
    (trip, labels): (Option<Res<UnderWay>>, Labels),
    mut was_under_way: Local<bool>,
    mut commands: Commands,
) {
    let has_arrived = std::mem::replace(&mut *was_under_way, trip.is_some()) != trip.is_some();
    if !(has_arrived || known.is_changed() || settings.is_changed() || labels.device.is_changed()) {
        return;
    }
    let unlearnt = LESSONS.into_iter().map(|(name, _)| name).filter(|name| !settings.hints_seen.contains(*name));
    let mut hints = unlearnt.filter(|_| settings.hints && trip.is_none()).filter_map(|name| {
        let (at, text) = lesson(name, &known, &previews.moves, &labels)?;
        Some(Hint { name, text, at, is_shown: true })
    });
    match hints.next() {
        Some(hint) => commands.insert_resource(hint),
        None => commands.remove_resource::<Hint>(),
    }
}

/// The cell that it is about and its words, if it applies now.
fn lesson(name: &str, known: &Knowledge, moves: &MovePreviews, labels: &Labels) -> Option<(Point, String)> {
    let (here, enemies, page, definitions) =
        (known.here(), known.visible_enemies(), &known.player.page, known.definitions());
    let how = |control: Control, target: Wording| match *labels.device {
        Device::Mouse => m!("how-click", target),
        Device::Touch => m!("how-tap", target),
        Device::Gamepad if control == Control::Write => m!("how-open-page"),
        Device::Gamepad if matches!(control, Control::Cut | Control::Page) && !is_confirmed(control, known) => {
            m!("how-open-menu")
        }
        _ => m!("how-press", key = labels.names(control).next().unwrap_or_else(|| labels.name(Control::Confirm))),
    };
    let (cut, open) = (
        how(Control::Cut, quoted(t!("timely-cut")).to_wording()),
        how(Control::Page, quoted(t!("timely-bind")).to_wording()),
    );
    let write = how(Control::Write, m!("target-quill"));
    let (who, word) = (|monster: &Monster| noun(&monster.kind.0, definitions), |id: &Id| word_name(id, definitions));
    let cuttable = || known.cuttable().into_iter().filter(|_| known.can_cut());
    let leads_somewhere = |goal| enemies.is_empty() && Trip::new(goal).next(known, moves).is_ok();
    let is_verb = |id: &Id| definitions.words[id].kind() == WordKind::Verb;
    let fires_with_each_blow = |line: &Line| !line.is_muted && !line.words.is_empty() && line.words.iter().all(is_verb);
    let has_two_lines =
        matches!(&page.lines[..], [first, second, ..] if fires_with_each_blow(first) && !second.words.is_empty());
    let carried = |is_wanted: &dyn Fn(&Id) -> bool| page.carried.iter().rfind(|id| is_wanted(id));
    let is_wings = |id: &Id| definitions.words[id].traits().contains(&Trait::Flies);
    let when = |applies: bool, text: String| applies.then_some((here, text));
    match name {
        "dodging" => when(known.marked_cells().any(|cell| cell == here), t!("hints-pink-cells-about").into()),
        "landing" => when(
            known.terrain(here).is_some_and(Terrain::is_gulf)
                && known.player.powers.alterations.lent_traits.iter().any(|(each, _)| *each == Trait::Flies),
            if *labels.device == Device::Touch {
                t!("hint-landing-by-touch").to_owned()
            } else {
                t!("hint-landing").to_owned()
            },
        ),
        "diagonals" => {
            let keys = [Control::NorthWest, Control::NorthEast, Control::SouthWest, Control::SouthEast]
                .map(|key| labels.name(key));
            let is_aslant = |at: Point| at.touches(here) && at.is_diagonal_to(here);
            when(
                *labels.device == Device::Keyboard
                    && !known.dungeon.has_four_ways()
                    && enemies.iter().any(|enemy| is_aslant(enemy.at.0)),
                t!("hints-you-can-step", keys = keys.join(" ")),
            )
        }
        "dropping" => {
            cuttable().filter(|monster| known.terrain(monster.at.0) == Some(Terrain::Chasm)).find_map(|monster| {
                let wings =
                    known.words_of(monster).into_iter().find(|cutting| cutting.lost_trait == Some(Trait::Flies))?;
                Some((monster.at.0, t!("hint-dropping", word = word(&wings.word), who = who(monster), cut)))
            })
        }
        "cutting" => cuttable().next().map(|monster| (monster.at.0, t!("hint-cutting", who = who(monster), cut))),
        "chaining" => cuttable()
            .filter(|_| has_two_lines && !page.words().any(|id| definitions.words[id].is_link()))
            .find_map(|monster| {
                let link =
                    known.words_of(monster).into_iter().find(|cutting| definitions.words[&cutting.word].is_link())?;
                Some((monster.at.0, t!("hint-chaining", word = word(&link.word), cut)))
            }),
        "linking" => carried(&|id| definitions.words[id].is_link())
            // Out of a fight, the word that it displaces is kept.
            .filter(|_| has_two_lines && enemies.is_empty())
            .map(|link| (here, t!("hint-linking", word = word(link), open))),
        "binding" => carried(&|id| definitions.words[id].traits().is_empty() && !definitions.words[id].is_link())
            .filter(|_| known.can_bind())
            .map(|id| (here, t!("hint-binding", word = word(id), open))),
        "fighting" => enemies.iter().find(|enemy| enemy.at.0.touches(here)).map(|enemy| {
            let first = match *labels.device {
                Device::Mouse | Device::Touch => t!(
                    "hint-fighting-by-pointer",
                    how = how(Control::Fight, m!("target-enemy", who = who(enemy))),
                    who = who(enemy)
                ),
                _ => t!("hint-fighting", who = who(enemy)),
            };
            let has_line = known.dungeon.depth() == 1 && page.lines.iter().any(fires_with_each_blow);
            (enemy.at.0, if has_line { first + " " + t!("hints-if-survives-blow") } else { first })
        }),
        "flying" => {
            let wings = carried(&is_wings).filter(|_| page.ink > 0 && !known.player.has(Trait::Flies))?;
            let is_stranded =
                |at: Point| at.neighbours().into_iter().any(|cell| known.terrain(cell) == Some(Terrain::Chasm));
            let is_prize = |at: Point| enemies.is_empty() && known.is_visible(at) && is_stranded(at);
            let (prize, wings) = (known.memory.top_items().find(|item| is_prize(item.at))?.at, word(wings));

            Some(match prize.steps_to(here) <= FLIGHT_STEPS {
                true => (prize, t!("hints-write-on-yourself", write, wings)),
                false => (prize, t!("hints-with-you-can", wings)),
            })
        }
        "writing" => carried(&|id| !definitions.words[id].traits().is_empty() && !is_wings(id))
            .filter(|_| !enemies.is_empty() && page.ink > 2)
            .map(|id| (here, t!("hint-writing", word = word(id), write))),
        "moving" => when(
            moves.waiting.as_ref().is_none_or(|waiting| waiting.harm(None) == 0),
            match *labels.device {
                Device::Touch => t!("hints-you-tap-cell").into(),
                Device::Gamepad => t!("hints-you-move-with").into(),
                _ => t!("hints-you-move-with-arrow").into(),
            },
        ),
        "picking_up" => when(
            known.item_to_take(here).is_some_and(|item| known.has_room_for(item)),
            t!("hints-pick-up", how = how(Control::PickUp, m!("target-yourself"))),
        ),
        "examining" => enemies.iter().find(|_| enemies.len() > 1).map(|enemy| {
            let how = match *labels.device {
                Device::Mouse => m!("how-point"),
                Device::Touch => m!("how-hold"),
                _ => how(Control::NextTarget, Wording::default()),
            };
            (enemy.at.0, t!("hints-sign-over-enemy", how))
        }),
        "stepping" => when(
            moves.waiting.as_ref().is_some_and(|waiting| waiting.harm(None) > 0),
            t!("hints-number-what-you").into(),
        ),
        "ink" => when(
            page.is_in_use() && page.ink == 0 && !known.cuttable().is_empty(),
            t!("hints-you-have-no", craft = known.craft().ink_a_floor()),
        ),
        "using" => when(
            2 * known.player.fighter.hp <= known.player.fighter.max_hp
                && known.player.inventory.iter().any(|(_, held)| definitions.items[&held.id].healing() > 0),
            t!("hints-wounds-do-not", how = how(Control::Use, m!("target-satchel"))),
        ),
        "stairs" => when(
            known.memory.has_stairs() && leads_somewhere(TripGoal::Stairs),
            t!("hints-go-stairs", how = how(Control::ToStairs, m!("target-stairs"))),
        ),
        _ => when(
            known.progress.turn >= 15
                && known.terrain(here).is_some_and(Terrain::is_safe)
                && !known.player.has(Trait::Flies)
                && leads_somewhere(TripGoal::Explore),
            t!("hints-explore-until-something", how = how(Control::Explore, m!("target-compass"))),
        ),
    }
}
