//! Sending a run as a challenge, and taking one up.

use bevy::prelude::*;
use bevy_clipboard::{Clipboard, ClipboardRead};

use super::{new_game, session, setup::NewGameSetup};
use crate::{
    content::PackAddress,
    game::core::{
        folders::Folders,
        frame::Phase,
        menus::{
            action::UiAction,
            menu::{Dialog, MenuEntry, Typed},
            toast::Toast,
        },
        pacing::Settling,
        saves::earlier_turns::EarlierTurns,
    },
    platform,
    run::{self, Challenge, ChallengeFault, Start},
    save::{Save, keep},
};

/// A browser answers later.
#[derive(Resource)]
struct Pasting(ClipboardRead);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_paste.in_set(Phase::News).run_if(resource_exists::<Pasting>));
}

pub fn ask_how(world: &mut World) {
    let copy = if platform::site().is_some() { "Copy a link" } else { "Copy it as text" };
    let choices = [
        MenuEntry::new(None, copy, UiAction::SendChallenge { as_file: false }),
        MenuEntry::new(None, "Save a small file", UiAction::SendChallenge { as_file: true }),
    ];
    let text = "It holds this seed, your moves and the name that you type here. Their game checks your score.";
    let name = world.get_resource::<Typed>().map_or(String::new(), |typed| typed.0.clone());
    world.insert_resource(
        Dialog::question("Challenge a friend", text, choices).with_field(name, Challenge::LONGEST_NAME),
    );
}

pub fn send(world: &mut World, as_file: bool) {
    let Some(end) = run::snapshot(world) else { return };
    let commands = world.resource::<EarlierTurns>().trail.as_ref().map_or(&[][..], |trail| &trail.commands);
    let text = match Challenge::of(&end, commands, world.get_resource::<Typed>().map_or("", |typed| &typed.0)) {
        Ok(challenge) => challenge.text(),
        Err(cause) => return world.insert_resource(Dialog::notice("No challenge can be made", sentence(cause))),
    };
    if !as_file {
        return copy(world, platform::site().map_or(String::new(), |site| site + "#") + &text);
    }
    let Folders { home, is_in_a_page, .. } = world.resource();
    let name = format!("inkdelve-{}.{}", end.state.seed, Challenge::EXTENSION);
    let place = if *is_in_a_page { "It is downloaded as" } else { "It is in" };
    world.insert_resource(
        match keep::hand_over(&home.pictures().with_file_name("exports").join(name), text.as_bytes()) {
            Ok(file) => Dialog::notice(
                "The challenge is ready to send",
                format!("{place} {}. Whoever gets it drops it on their Inkdelve window.", file.display()),
            ),
            Err(cause) => Dialog::notice("The challenge cannot be written", sentence(cause)),
        },
    );
}

fn sentence(cause: impl ToString) -> String {
    crate::presentation::capitalised(&cause.to_string()) + "."
}

pub fn copy(world: &mut World, text: String) {
    match world.resource_mut::<Clipboard>().set_text(&text) {
        Ok(()) => world.insert_resource(Toast("It is on the clipboard.".into())),
        Err(cause) => world.insert_resource(Dialog::notice("The clipboard cannot be used", sentence(cause))),
    }
}

pub fn paste(world: &mut World) {
    let awaited = world.resource_mut::<Clipboard>().fetch_text();
    world.insert_resource(Pasting(awaited));
    world.resource_mut::<Settling>().one_more_frame();
}

fn take_paste(world: &mut World) {
    let Some(text) = world.resource_mut::<Pasting>().0.poll_result() else {
        return world.resource_mut::<Settling>().one_more_frame();
    };
    world.remove_resource::<Pasting>();
    match text.ok().filter(|text| Challenge::is_in(text)) {
        Some(text) => offer(world, text.as_bytes()),
        None => world.insert_resource(Dialog::notice(
            "The clipboard holds no challenge",
            "Copy the link that you were sent, and choose this again. If you were sent a file, drop it on the window.",
        )),
    }
}

/// Nothing changes before the player has answered.
pub fn offer(world: &mut World, bytes: &[u8]) {
    let dialog = question(bytes, world.resource());
    world.insert_resource(dialog.unwrap_or_else(|cause| Dialog::notice("The challenge is refused", sentence(cause))));
}

fn question(bytes: &[u8], setup: &NewGameSetup) -> Result<Dialog, String> {
    let (challenge, campaign) = (Challenge::read(bytes)?, setup.campaign.clone().ok_or("the campaign has errors")?);
    // Another release may have classes and editions that this one lacks.
    let plain = |_| Start { seed: Some(challenge.seed), ..default() }.run(campaign.clone(), &PackAddress::Campaign);
    let save = challenge.run(campaign.clone()).or_else(plain)?;
    let class = &save.pack.definitions.classes[&save.state.class].name;
    let game = format!("{}, edition {}, seed {}.", &**class, save.pack.variant().edition_name(), save.state.seed);
    let (text, yes) = match challenge.check(save.pack.clone()) {
        Ok(rival) => (format!("{}. Your game has played their moves, and that is true.", rival.result()), "Race it"),
        Err(fault @ ChallengeFault::OtherRules(_)) => (sentence(fault), "Play its seed"),
        Err(ChallengeFault::Refused(cause)) => return Err(cause),
    };
    let choices =
        [MenuEntry::new('e', "Not now", UiAction::Nothing), MenuEntry::new('r', yes, UiAction::Race(Box::new(save)))];
    Ok(Dialog::question("A challenge", format!("{text} {game}"), choices).unbidden())
}

pub fn accept(world: &mut World, save: Save) {
    if session::make_way(world) {
        new_game::offer(world, save);
    }
}
