//! A first run teaches itself: each hint comes when it applies, once ever, and uses up no key.

use bevy::prelude::*;

use crate::{
    autopilot::{Trip, TripGoal},
    game::{
        core::{
            aiming::previews::{self, Previews},
            controls::{Control, Device},
            frame::Phase,
            menus::toast::Hint,
            play::trips::UnderWay,
            settings::Settings,
            states::{InRun, OnTop, Screen},
        },
        ui::Labels,
    },
    rules::{Knowledge, MovePreviews},
};

/// A hint stays for this many turns, unless it stops being true.
const TURNS_SHOWN: u64 = 4;
const NAMES: [&str; 11] = [
    "moving",
    "cutting",
    "binding",
    "fighting",
    "dodging",
    "writing",
    "examining",
    "picking_up",
    "using",
    "stairs",
    "exploring",
];

pub(super) fn plugin(app: &mut App) {
    let update = update.in_set(Phase::Frame).after(previews::refresh);
    app.add_systems(Update, update.run_if(in_state(OnTop(Screen::InGame))))
        .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<Hint>());
}

fn update(
    (known, previews): (Res<Knowledge>, Res<Previews>),
    (shown, trip): (Option<Res<Hint>>, Option<Res<UnderWay>>),
    mut settings: ParamSet<(ResMut<Settings>, Labels)>,
    mut commands: Commands,
) {
    let (is_wanted, turn) = (settings.p0().hints, known.progress.turn);
    let is_true = |name: &str| applies(name, &known, &previews.moves);
    if let Some(hint) = shown {
        if !is_wanted || turn >= hint.until_turn || (known.is_changed() && !is_true(hint.name)) {
            commands.remove_resource::<Hint>();
        }
    } else if is_wanted && trip.is_none() {
        let is_due = |name: &&str| !settings.p0().hints_seen.contains(*name) && is_true(name);
        if let Some(name) = NAMES.into_iter().find(is_due) {
            settings.p0().hints_seen.insert(name.into());
            let text = words(name, &settings.p1());
            commands.insert_resource(Hint { name, text, until_turn: turn.saturating_add(TURNS_SHOWN) });
        }
    }
}

fn applies(name: &str, known: &Knowledge, moves: &MovePreviews) -> bool {
    let (enemies, fighter) = (known.visible_enemies(), known.player.fighter);
    let leads_somewhere = |goal| enemies.is_empty() && Trip::new(goal).next(known, moves).is_ok();
    match name {
        "cutting" => known.can_cut(),
        "binding" => enemies.is_empty() && known.can_bind(),
        "writing" => known.player.page.carried.iter().any(|id| !known.definitions().words[id].traits().is_empty()),
        "fighting" => !enemies.is_empty(),
        "dodging" => known.marked_cells().next().is_some(),
        "examining" => enemies.iter().any(|enemy| !enemy.powers.traits.is_empty()),
        "picking_up" => known.item_to_take(known.here()).is_some_and(|item| known.has_room_for(item)),
        "using" => fighter.hp < fighter.max_hp && known.player.inventory.iter().next().is_some(),
        "stairs" => known.memory.has_stairs() && leads_somewhere(TripGoal::Stairs),
        "exploring" => known.progress.turn >= 15 && leads_somewhere(TripGoal::Explore),
        _ => true,
    }
}

fn words(name: &str, labels: &Labels) -> String {
    let how = |control: Control, button: &str| match *labels.device {
        Device::Mouse => format!("Click “{button}”"),
        Device::Touch => format!("Tap “{button}”"),
        _ => format!("Press {}", labels.names(control).next().unwrap_or_else(|| labels.name(Control::Confirm))),
    };
    match name {
        "fighting" => format!(
            "Walk into an enemy to hit it. {} to go for the nearest. The panel says what it will do to you.",
            how(Control::Fight, "fight")
        ),
        "cutting" => {
            format!("{} to cut a word out of it. It loses that rule, and you gain it.", how(Control::Cut, "cut"))
        }
        "binding" => format!("{} to bind your new word into a line.", how(Control::Page, "page")),
        "writing" => {
            format!("A quality is written on a creature, from your page. {} to open that.", how(Control::Page, "page"))
        }
        "dodging" => "The red cells are about to be hit. Step out of them.".into(),
        "examining" => format!(
            "A number on a cell is the damage you take by ending your turn there. {} for a monster's rules.",
            match *labels.device {
                Device::Mouse => "Point at it".into(),
                Device::Touch => "Hold a finger on it".into(),
                _ => how(Control::Look, "look"),
            }
        ),
        "picking_up" => format!("{} to pick this up.", how(Control::PickUp, "pick up")),
        "using" => format!("Wounds do not heal by themselves. {} to see what you carry.", how(Control::Use, "pack")),
        "stairs" => format!("{} to travel to the stairs.", how(Control::ToStairs, "stairs")),
        "exploring" => format!("{} to explore until something turns up.", how(Control::Explore, "explore")),
        _ if *labels.device == Device::Touch => {
            "Tap a cell to go there, or use the arrows. Hold a finger on anything to look at it.".into()
        }
        _ => format!(
            "Move with the arrows, the numpad, a click or a gamepad. {} for every key.",
            how(Control::Help, "help")
        ),
    }
}
