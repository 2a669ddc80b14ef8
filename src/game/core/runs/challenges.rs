//! Sending a run as a challenge, and taking one up.

use bevy::prelude::*;
use bevy_clipboard::{Clipboard, ClipboardRead};

use super::{new_game, setup::NewGameSetup};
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
        saves::{earlier_turns::EarlierTurns, saving::Session},
    },
    language::proper_noun,
    platform,
    presentation::stopped,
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
    let copy = if platform::site().is_some() { t!("challenge-copy-link") } else { t!("challenge-copy-as-text") };
    let choices = [
        MenuEntry::new(None, copy, UiAction::SendChallenge { as_file: false }),
        MenuEntry::new(None, t!("challenge-save-small-file"), UiAction::SendChallenge { as_file: true }),
    ];
    let text = t!("challenge-holds-seed-your");
    let name = world.get_resource::<Typed>().map_or(String::new(), |typed| typed.0.clone());
    world.insert_resource(
        Dialog::question(t!("ui-challenge-friend"), text, choices).with_field(name, Challenge::LONGEST_NAME),
    );
}

pub fn send(world: &mut World, as_file: bool) {
    let Some(end) = run::snapshot(world) else { return };
    let commands = world.resource::<EarlierTurns>().trail.as_ref().map_or(&[][..], |trail| &trail.commands);
    let text = match Challenge::of(&end, commands, world.get_resource::<Typed>().map_or("", |typed| &typed.0)) {
        Ok(challenge) => challenge.text(),
        Err(cause) => return world.insert_resource(Dialog::notice(t!("challenge-no-challenge-can"), stopped(cause))),
    };
    if !as_file {
        return copy(world, platform::site().map_or(String::new(), |site| site + "#") + &text);
    }
    let Folders { home, is_in_a_page, .. } = world.resource();
    let name = format!("inkdelve-{}.{}", end.state.seed, Challenge::EXTENSION);
    let place = |file: &std::path::Path| match is_in_a_page {
        true => t!("challenge-downloaded", file = file.display()),
        false => t!("challenge-written", file = file.display()),
    };
    world.insert_resource(
        match keep::hand_over(&home.pictures().with_file_name("exports").join(name), text.as_bytes()) {
            Ok(file) => Dialog::notice(t!("challenge-challenge-ready-send"), place(&file)),
            Err(cause) => Dialog::notice(t!("challenge-challenge-cannot-be"), stopped(cause)),
        },
    );
}

pub fn copy(world: &mut World, text: String) {
    match world.resource_mut::<Clipboard>().set_text(&text) {
        Ok(()) => world.insert_resource(Toast(t!("challenge-on-clipboard").into())),
        Err(cause) => world.insert_resource(Dialog::notice(t!("challenge-clipboard-cannot-be"), stopped(cause))),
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
        None => {
            world.insert_resource(Dialog::notice(t!("challenge-clipboard-holds-no"), t!("challenge-copy-link-you")))
        }
    }
}

/// Nothing changes before the player has answered.
pub fn offer(world: &mut World, bytes: &[u8]) {
    let dialog = question(bytes, world.resource());
    world.insert_resource(
        dialog.unwrap_or_else(|cause| Dialog::notice(t!("challenge-challenge-refused"), stopped(cause))),
    );
}

fn question(bytes: &[u8], setup: &NewGameSetup) -> Result<Dialog, String> {
    let (challenge, campaign) =
        (Challenge::read(bytes)?, setup.campaign.clone().ok_or(t!("challenge-campaign-has-errors"))?);
    // Another release may have classes and editions that this one lacks.
    let plain = |_| Start { seed: Some(challenge.seed), ..default() }.run(campaign.clone(), &PackAddress::Campaign);
    let save = challenge.run(campaign.clone()).or_else(plain)?;
    let class = &save.pack.definitions.classes[&save.state.class].name;
    let game = t!(
        "challenge-game",
        class = proper_noun(class),
        edition = save.pack.variant().edition_name(),
        seed = save.state.seed
    );
    let (text, yes) = match challenge.check(save.pack.clone()) {
        Ok(rival) => (t!("challenge-your-game-has", result = rival.result()), t!("challenge-race")),
        Err(fault @ ChallengeFault::OtherRules(_)) => (stopped(fault), t!("challenge-play-its-seed")),
        Err(ChallengeFault::Refused(cause)) => return Err(cause),
    };
    let choices = [
        MenuEntry::new('e', t!("challenge-not-now"), UiAction::Nothing),
        MenuEntry::new('r', yes, UiAction::Race(Box::new(save))),
    ];
    Ok(Dialog::question(t!("challenge-challenge"), format!("{text} {game}"), choices).unbidden())
}

/// The run in the window stays there until the player has agreed to replace its save.
pub fn accept(world: &mut World, save: Save) {
    world.get_resource::<Session>().into_iter().for_each(|session| _ = session.flush());
    new_game::offer(world, save);
}
