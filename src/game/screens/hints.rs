//! A first run teaches itself: each hint comes when it applies, once ever, and uses up no key.

use bevy::prelude::*;

use crate::{
    game::{
        core::{
            controls::{Control, Device},
            frame::Phase,
            notices::Hint,
            settings::Settings,
            states::{InRun, OnTop, Screen},
            trips::UnderWay,
        },
        ui::Labels,
    },
    rules::Knowledge,
};

/// A hint stays for this many turns, so that a quick player still gets to read it.
const TURNS_SHOWN: u64 = 4;

pub(super) fn plugin(app: &mut App) {
    let may_hint = |settings: Res<Settings>, trip: Option<Res<UnderWay>>| settings.hints && trip.is_none();
    app.add_systems(
        Update,
        (retire, offer.pipe(show).run_if(may_hint))
            .chain()
            .in_set(Phase::Frame)
            .run_if(in_state(OnTop(Screen::InGame))),
    )
    .add_systems(OnExit(InRun), |mut commands: Commands| commands.remove_resource::<Hint>());
}

fn retire(known: Res<Knowledge>, hint: Option<Res<Hint>>, settings: Res<Settings>, mut commands: Commands) {
    if hint.is_some_and(|hint| known.progress.turn >= hint.until_turn || !settings.hints) {
        commands.remove_resource::<Hint>();
    }
}

/// The first hint that applies and has not been seen, with its name in the settings.
fn offer(
    known: Res<Knowledge>,
    settings: Res<Settings>,
    labels: Labels,
    current: Option<Res<Hint>>,
) -> Option<(&'static str, Hint)> {
    const NAMES: [&str; 8] =
        ["moving", "fighting", "dodging", "examining", "picking_up", "using", "stairs", "exploring"];
    if current.is_some() || NAMES.iter().all(|name| settings.hints_seen.contains(*name)) {
        return None;
    }
    let enemies = known.visible_enemies();
    let how = |control: Control, button: &str| match *labels.device {
        Device::Mouse => format!("Click “{button}” in the panel"),
        _ => format!("Press {}", labels.names(control).next().unwrap_or_else(|| labels.name(Control::Confirm))),
    };
    let fighter = known.player.fighter;
    let hints = [
        (
            true,
            format!(
                "Move with the arrows, the numpad, a click or a gamepad. {} for every key.",
                how(Control::Help, "help")
            ),
        ),
        (!enemies.is_empty(), "Walk into an enemy to hit it. The panel says what it will do to you.".into()),
        (known.marked_cells().next().is_some(), "The red cells will be hit next turn. Step out of them.".into()),
        (
            enemies.iter().any(|enemy| !enemy.powers.traits.is_empty()),
            format!(
                "A number on a cell is the damage you take by ending your turn there. {} for a monster's rules.",
                how(Control::Look, "look")
            ),
        ),
        (
            known.memory.items_at(known.here()).next().is_some(),
            format!("{} to pick this up.", how(Control::PickUp, "pick up")),
        ),
        (
            fighter.hp < fighter.max_hp && known.player.inventory.iter().next().is_some(),
            format!("Wounds do not heal by themselves. {} to use an item.", how(Control::Use, "use")),
        ),
        (
            known.memory.has_stairs() && enemies.is_empty(),
            format!("{} to travel to the stairs.", how(Control::ToStairs, "stairs")),
        ),
        (
            known.progress.turn >= 15 && enemies.is_empty(),
            format!("{} to explore until something turns up.", how(Control::Explore, "explore")),
        ),
    ];
    let (name, (_, text)) =
        NAMES.into_iter().zip(hints).find(|(name, (applies, _))| *applies && !settings.hints_seen.contains(*name))?;
    Some((name, Hint { text, until_turn: known.progress.turn.saturating_add(TURNS_SHOWN) }))
}

fn show(In(offered): In<Option<(&'static str, Hint)>>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if let Some((name, hint)) = offered {
        settings.hints_seen.insert(name.into());
        commands.insert_resource(hint);
    }
}
