//! Carries out what a button or a shortcut of the editor asks for.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{Desk, board::Board, fields, form::Form, sharing};
use crate::{
    editor::{LevelCell, Outcome, Standing, Win},
    game::{
        core::{
            authoring::studio::Studio,
            controls::Control,
            menus::{
                action::UiAction,
                editing::{EditorAction, EditorTab, FormField, Implement},
                menu::{Dialog, MenuEntry},
            },
            runs::{editing, open_replay},
        },
        ui::Labels,
    },
    mapgen::Rect,
    replay::{self, Cover, Replay},
    run::{self, Run},
};

pub(super) fn carry_out(action: EditorAction, world: &mut World) {
    if world.contains_resource::<Studio>()
        && let Err(cause) = in_the_window(action, world)
        && let Some(mut studio) = world.get_resource_mut::<Studio>()
    {
        studio.remark = cause;
    }
}

pub(super) fn win_of(studio: &Studio) -> Option<std::sync::Arc<Win>> {
    let finding = studio.finding.as_ref().filter(|_| studio.is_judged())?;
    if let Standing::Proven(win) = &finding.standing { Some(win.clone()) } else { None }
}

pub(super) fn queued(action: EditorAction) -> UiAction {
    UiAction::Edit(action.into())
}

/// Those that leave the editor, or reach outside it.
fn in_the_window(action: EditorAction, world: &mut World) -> Outcome {
    world.resource_mut::<Desk>().gesture = None;
    let mut studio = world.resource_mut::<Studio>();
    match action {
        EditorAction::AskToClose if studio.is_used => {
            let choices = [
                MenuEntry::new('s', "Stay", UiAction::Nothing),
                MenuEntry::new('c', "Close it", queued(EditorAction::Close)),
            ];
            world.insert_resource(Dialog::question(
                "Close the editor?",
                "All is saved, but it can then no longer be undone.",
                choices,
            ));
        }
        EditorAction::Close if let Err(cause) = studio.flush() => {
            let yes = "Close, and lose what is not written";
            world.insert_resource(Dialog::confirm(
                "Your edits are not written",
                cause,
                yes,
                queued(EditorAction::CloseUnwritten),
            ));
        }
        EditorAction::AskToClose | EditorAction::Close | EditorAction::CloseUnwritten => editing::close(world),
        EditorAction::Play(is_from_cursor) => {
            let key = world.run_system_once(|labels: Labels| labels.names(Control::EditRoom).next()).ok().flatten();
            editing::begin_trial(
                world,
                is_from_cursor,
                &key.map_or("The menu".into(), |key| format!("{key}, or the menu,")),
            )?
        }
        EditorAction::WatchWin => {
            let win = win_of(&studio).ok_or("No win is known yet.")?;
            let mut run = Run::from_save(win.start.clone());
            let cover = Cover::of(run.world.resource(), &win.start.address);
            let replay = Replay::of_moments(cover, &Vec::from_iter(replay::moments(&mut run, &win.commands, &mut 0)));
            open_replay::open(world, replay.map_err(|cause| cause.to_string())?)
        }
        EditorAction::AddRoom(edge) if studio.bench.site.is_lone => {
            let text = "This room is a file alone, and a level is a folder. The editor goes on in a copy, in a new folder beside it.";
            world.insert_resource(Dialog::confirm(
                "Make it a level?",
                text,
                "Add the room to a copy",
                queued(EditorAction::AddRoomToCopy(edge)),
            ));
        }
        EditorAction::AddRoomToCopy(edge) => {
            let (copy, way_back) = (studio.bench.copy_into_a_level()?, studio.way_back.clone());
            if editing::open_path(world, &copy) {
                world.resource_mut::<Studio>().way_back = way_back;
                in_the_window(EditorAction::AddRoom(edge), world)?;
            }
        }
        EditorAction::Share => sharing::ask_how(world),
        EditorAction::ShareZip => sharing::write_zip(world)?,
        EditorAction::Copy | EditorAction::CopyPath(_) | EditorAction::ShareLink | EditorAction::ShareText => {
            sharing::copy(&action, world)?
        }
        EditorAction::Paste => sharing::begin_paste(world),
        EditorAction::Zoom(by) => {
            let cursor = studio.cursor;
            world.resource_mut::<Board>().zoom(by, cursor)
        }
        _ => world
            .resource_scope(|world, mut desk: Mut<Desk>| at_the_desk(action, &mut world.resource_mut(), &mut desk))?,
    }
    Ok(())
}

pub(super) fn go_to(studio: &mut Studio, desk: &mut Desk, LevelCell { room, cell }: LevelCell) {
    if room != studio.bench.room {
        studio.bench.open_room(room);
        desk.selection = None;
    }
    studio.cursor = cell;
}

fn at_the_desk(action: EditorAction, studio: &mut Studio, desk: &mut Desk) -> Outcome {
    let (cursor, bench) = (studio.cursor, &mut studio.bench);
    match action {
        EditorAction::Undo | EditorAction::Redo => {
            let files = if action == EditorAction::Undo { bench.undo() } else { bench.redo() }?;
            if files != [&*bench.room.file] {
                studio.remark = format!("That changed {}.", files.join(" and "));
            }
        }
        EditorAction::Use(tool) => {
            (desk.tool, desk.tab, desk.focus, desk.variation) = (tool, EditorTab::Paint, None, None)
        }
        EditorAction::Take(brush) => {
            let (room, is_new) = (bench.room.clone(), bench.glyph_in(&bench.room, &brush).is_none());
            if is_new {
                let define = |bench: &mut crate::editor::Workbench| bench.glyph_for(&room, &brush).map(drop);
                if desk.trying == Some(bench.revision) { bench.amend(define) } else { bench.change(define) }?;
                desk.trying = Some(bench.revision);
            }
            desk.tool =
                if matches!(desk.tool, Implement::Rectangle | Implement::Fill) { desk.tool } else { Implement::Pencil };
            (desk.brush, desk.tab, desk.form, desk.focus, desk.variation) =
                (Some(brush), EditorTab::Paint, None, None, None);
        }
        EditorAction::Show(tab) => (desk.tab, desk.leaf, desk.variation) = (tab, 0, None),
        EditorAction::Shelf(shelf) => (desk.shelf, desk.leaf) = (Some(shelf), 0),
        EditorAction::Leaf(leaf) => *desk.form.as_mut().map_or(&mut desk.leaf, |form| &mut form.leaf) = leaf,
        EditorAction::Eraser if desk.selection.is_none() => {
            (desk.brush, desk.tool, desk.tab) = (Some(bench.brush("floor")?), Implement::Pencil, EditorTab::Paint);
            studio.remark = "Click or drag over what is to go. That paints floor.".into();
        }
        EditorAction::Erase | EditorAction::Eraser => {
            let (area, floor) = (desk.selection.unwrap_or(Rect::between(cursor, cursor)), bench.brush("floor")?);
            bench.change(|bench| bench.paint(area.cells(), &floor))?
        }
        EditorAction::Resize(by) => bench.change(|bench| bench.resize(by))?,
        EditorAction::GoTo(spot) => go_to(studio, desk, spot),
        EditorAction::AddRoom(edge) => {
            bench.change(|bench| bench.add_room(edge))?;
            (studio.remark, desk.selection) =
                ("This is the new room, with a way into it. Click a room to open it.".into(), None);
        }
        EditorAction::MoveRoom(edge) => bench.change(|bench| bench.move_room(edge))?,
        EditorAction::AddAnswer(place) => bench.change(|bench| bench.add_answer(place))?,
        EditorAction::RemoveHeader(key, place) if crate::content::room::TRIGGERS.contains(&key) => {
            bench.change(|bench| bench.remove_trigger(key, place))?
        }
        EditorAction::RemoveHeader(key, place) => {
            let document = bench.own();
            let others = document.values(key).enumerate().filter(|(own, _)| *own != place && key != "solution");
            bench.change(|bench| bench.set_headers(key, &Vec::from_iter(others.map(|(_, value)| value))))?
        }
        EditorAction::Vary => {
            studio.seed += u64::from(desk.variation.is_some());
            let staging = bench.submission(studio.seed).staged(None).map_err(|faults| editing::first_fault(&faults))?;
            desk.variation = Some((bench.revision, staging.variation()));
            studio.remark = format!("The room as seed {} makes it. Click it to go on painting.", studio.seed);
        }
        EditorAction::KeepWin => {
            let win = win_of(studio).ok_or("No win is known yet.")?;
            let headers = run::solution_headers(win.start.state.seed, &win.start.state.class, &win.commands);
            let first = win.path.first().ok_or("It has no moves.")?.room.file.clone();
            studio.bench.change(|bench| bench.set_headers_in(&first, "solution", &headers))?;
            studio.remark = format!("It is in {first}, and is replayed after every edit.");
        }
        EditorAction::Ask(field) => (desk.form, desk.focus) = (Some(Form::of(field, studio)), None),
        EditorAction::Answer(field, text) => match fields::answer(field, &text, studio) {
            Ok(next) => (desk.form, desk.focus) = (next.map(|field| Form::of(field, studio)), None),
            Err(cause) if let Some(form) = &mut desk.form => form.fault = cause,
            Err(cause) => return Err(cause),
        },
        EditorAction::Say(events, phrase, is_deed) => {
            let has_blank = phrase.blank.is_some();
            let field = FormField::Blank(events, phrase, is_deed);
            at_the_desk(
                if has_blank { EditorAction::Ask(field) } else { EditorAction::Answer(field, String::new()) },
                studio,
                desk,
            )?
        }
        EditorAction::Accept if let Some(action) = desk.form.as_ref().and_then(|form| form.accepted(studio)) => {
            at_the_desk(action, studio, desk)?
        }
        EditorAction::Cancel => (desk.form, desk.focus) = (None, None),
        other => desk.form.iter_mut().for_each(|form| form.respond(&other)),
    }
    Ok(())
}
