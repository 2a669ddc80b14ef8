//! The clipboard, and sharing a level from the editor.

use bevy::prelude::*;
use bevy_clipboard::Clipboard;

use super::{
    Desk,
    actions::{queued, win_of},
    strokes::Floating,
};
use crate::{
    editor::{self, Outcome},
    game::core::{
        authoring::studio::Studio,
        folders::Folders,
        menus::{
            action::UiAction,
            editing::{EditorAction, EditorTab, Implement},
            menu::{Dialog, MenuEntry},
        },
        pacing::Settling,
        runs::editing::first_fault,
    },
    mapgen, platform,
    save::keep,
};

pub(super) fn ask_how(world: &mut World) {
    let is_one_room = world.resource::<Studio>().bench.rooms().len() == 1;
    let zip = MenuEntry::new('z', "A zip", queued(EditorAction::ShareZip))
        .detail("The whole pack, with its picture and its proof");
    let link = MenuEntry::new('l', "A link", queued(EditorAction::ShareLink))
        .detail("It holds this room, and opens in a browser");
    let text = MenuEntry::new('t', "This room as text", queued(EditorAction::ShareText))
        .detail("On the clipboard, for a message");
    let choices = [zip].into_iter().chain((is_one_room && platform::site().is_some()).then_some(link)).chain([text]);
    world.insert_resource(Dialog::question("Share it as what?", "", choices));
}

pub(super) fn write_zip(world: &mut World) -> Outcome {
    world.resource_mut::<Studio>().flush()?;
    let (studio, Folders { library, home, is_in_a_page }) = (world.resource::<Studio>(), world.resource());
    let (submission, win) = (studio.bench.submission(studio.seed), win_of(studio));
    let (zip, claim) = editor::zip_of(submission, win.as_deref(), library).map_err(|faults| first_fault(&faults))?;
    let file = home.pictures().with_file_name("exports").join(format!("{}.zip", studio.bench.site.address.name()));
    let file =
        keep::hand_over(&file, &zip).map_err(|cause| format!("{} cannot be written: {cause}.", file.display()))?;
    let proof = claim
        .map_or("It has no proof, for no win of the whole pack is known.".into(), |claim| format!("It is {claim}."));
    let place = if *is_in_a_page { "It is downloaded as" } else { "It is in" };
    let text = format!("{place} {}. {proof} Whoever gets it drops it on their Inkdelve window.", file.display());
    let copy = (!is_in_a_page)
        .then(|| MenuEntry::new('c', "Copy its path", queued(EditorAction::CopyPath(file.display().to_string()))));
    let choices = copy.into_iter().flat_map(|copy| [MenuEntry::new('d', "Done", UiAction::Nothing), copy]);
    world.insert_resource(Dialog::question("The zip is ready to send", text, choices));
    Ok(())
}

pub(super) fn copy(action: &EditorAction, world: &mut World) -> Outcome {
    let (studio, selection) = (world.resource::<Studio>(), world.resource::<Desk>().selection);
    let (document, all) = (studio.bench.own(), mapgen::Rect::of(studio.bench.size()));
    let (text, what) = match (action, selection) {
        (EditorAction::ShareLink, _) => {
            let link = editor::link_to(&platform::site().unwrap_or_default(), &document.bytes);
            (link.map_err(|cause| cause.to_string())?, "The link is")
        }
        (EditorAction::CopyPath(path), _) => (path.clone(), "Its path is"),
        (EditorAction::ShareText, _) => (document.source.text.to_string(), "The room's text is"),
        (_, Some(area)) => (studio.bench.copy(area), "The selected cells are"),
        _ => (studio.bench.copy(all), "Nothing is selected, so the whole room is"),
    };
    world
        .resource_mut::<Clipboard>()
        .set_text(text)
        .map_err(|cause| format!("The clipboard cannot be used: {cause}."))?;
    world.resource_mut::<Studio>().remark = format!("{what} on the clipboard.");
    Ok(())
}

/// A browser answers later.
pub(super) fn begin_paste(world: &mut World) {
    world.resource_mut::<Desk>().pasting = Some(world.resource_mut::<Clipboard>().fetch_text());
    _ = world.run_system_cached(take_paste);
}

pub(super) fn take_paste(mut studio: ResMut<Studio>, mut desk: ResMut<Desk>, mut settling: ResMut<Settling>) {
    let Some(awaited) = &mut desk.pasting else { return };
    let Some(text) = awaited.poll_result() else { return settling.one_more_frame() };
    let (desk, corner) = (&mut *desk, studio.cursor);
    desk.pasting = None;
    let outcome = text.map_err(|_| "The clipboard holds no text.".to_owned()).and_then(|text| match &mut desk.form {
        Some(form) => {
            let letters = text.trim().chars().filter(|letter| !letter.is_control()).take(1000);
            letters.for_each(|letter| form.respond(&EditorAction::Type(Some(letter))));
            Ok(())
        }
        None => {
            studio.bench.change(|bench| bench.paste(corner, &text).map(|area| desk.selection = Some(area)))?;
            desk.floating = Some(Floating { from: Err(text), revision: studio.bench.revision });
            (desk.tool, desk.tab) = (Implement::Select, EditorTab::Paint);
            Ok(())
        }
    });
    outcome.err().into_iter().for_each(|cause| studio.remark = cause);
}
