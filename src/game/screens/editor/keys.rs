//! The editor's keys. Any character paints itself, so shortcuts take Ctrl or a function key.

use bevy::{input::keyboard::Key, prelude::*};

use super::{Desk, bars::TOOLS, board::Board};
use crate::{
    editor::Outcome,
    game::core::{
        authoring::studio::Studio,
        controls::{Binding, Control, Pointer, Press},
        menus::editing::{EditorAction, FormField},
        pacing::Settling,
    },
    mapgen,
};

fn typed(press: &Press) -> Option<char> {
    match &press.key {
        _ if press.modifiers.control => None,
        Some(Key::Character(text)) => text.parse().ok().filter(|letter: &char| !letter.is_control()),
        Some(Key::Space) => Some(' '),
        _ => None,
    }
}

fn shortcut(press: &Press) -> Option<EditorAction> {
    let letter = press.letter().filter(|_| press.modifiers.control);
    Some(match (letter, press.control()) {
        (Some('z'), _) if press.modifiers.shift => EditorAction::Redo,
        (Some('z'), _) => EditorAction::Undo,
        (Some('y'), _) => EditorAction::Redo,
        (Some('+' | '='), _) => EditorAction::Zoom(1),
        (Some('-'), _) => EditorAction::Zoom(-1),
        _ if press.is_repeat => return None,
        (Some('c'), _) => EditorAction::Copy,
        (Some('v'), _) => EditorAction::Paste,
        (Some('f'), _) => EditorAction::Ask(FormField::Brush),
        (Some(digit @ '1'..='6'), _) => EditorAction::Use(TOOLS[digit as usize - '1' as usize].0),
        _ if press.letter().is_some() => return None,
        _ if matches!(press.key, Some(Key::Delete | Key::Backspace)) => EditorAction::Erase,
        (_, Some(Control::EditRoom)) => EditorAction::Play(true),
        (_, Some(Control::Reveal)) => EditorAction::Vary,
        _ => return None,
    })
}

pub(super) fn answer(
    (press, pointer): (Press, Res<Pointer>),
    (mut studio, mut desk, mut board): (ResMut<Studio>, ResMut<Desk>, ResMut<Board>),
    mut commands: Commands,
) {
    let (studio, desk, board) = (&mut *studio, &mut *desk, &mut *board);
    // A letter is never a control here.
    let control = press.control().filter(|_| typed(&press).is_none() && press.letter().is_none());
    let is_right_button = press.binding == Some(Binding::Mouse(MouseButton::Right));
    let is_on_buttons = desk.focus.is_some() || desk.form.is_some();
    if press.drag.is_none() {
        studio.remark.clear();
    }
    let action = match control {
        _ if press.is_drop => desk.let_go(studio),
        _ if let Some(index) = press.choice => {
            desk.focus = None;
            desk.buttons.clicked(index).cloned()
        }
        Some(Control::NextTarget) => {
            desk.focus = desk.buttons.group_after(desk.focus, press.modifiers.shift);
            None
        }
        Some(Control::Confirm) if press.is_repeat && is_on_buttons => None,
        Some(Control::Confirm) if let Some(focus) = desk.focus => desk.buttons.action(focus).cloned(),
        Some(moving) if is_on_buttons && let Some(way) = moving.direction() => {
            let (step, count) = (way.offset(), desk.buttons.count().max(1));
            let by = if step.y < 0 || (step.y == 0 && step.x < 0) { count - 1 } else { 1 };
            desk.focus = Some(desk.focus.map_or(0, |focus| (focus + by) % count));
            None
        }
        _ if press.scrolled() != 0
            && (desk.form.is_some() || pointer.0.is_some_and(|at| board.shown_at(at).is_none())) =>
        {
            desk.buttons.turning(press.scrolled() < 0)
        }
        Some(Control::Confirm) if desk.form.is_some() => Some(EditorAction::Accept),
        Some(Control::Back) if desk.form.is_some() => Some(EditorAction::Cancel),
        _ if desk.form.is_some() => match (typed(&press), &press.key) {
            (None, Some(Key::Backspace)) => Some(EditorAction::Type(None)),
            (None, _) => shortcut(&press).filter(|action| *action == EditorAction::Paste),
            (letter, _) => {
                desk.focus = None;
                Some(EditorAction::Type(letter))
            }
        },
        Some(Control::Back) if !is_right_button => {
            let had_any =
                desk.focus.take().is_some() || desk.variation.take().is_some() || desk.gesture.take().is_some();
            (!had_any && desk.selection.take().is_none() && !press.is_repeat).then_some(EditorAction::AskToClose)
        }
        _ => shortcut(&press).or_else(|| {
            on_the_board(&press, control, pointer.0, studio, desk, board)
                .err()
                .into_iter()
                .for_each(|cause| studio.remark = cause);
            None
        }),
    };
    action.into_iter().for_each(|action| commands.trigger(action));
    // What is under the pointer is known only once the new buttons have been laid out.
    if press.choice.is_some() {
        commands.queue(|world: &mut World| world.resource_mut::<Settling>().restart());
    }
}

fn on_the_board(
    press: &Press,
    control: Option<Control>,
    pointer: Option<Vec2>,
    studio: &mut Studio,
    desk: &mut Desk,
    board: &mut Board,
) -> Outcome {
    let (cursor, all) = (studio.cursor, mapgen::Rect::of(studio.bench.size()));
    match (control, typed(press)) {
        _ if let Some(at) = press.drag => desk.drag(studio, board, board.cell_at(at))?,
        (Some(control), _) if let Some(cell) = press.click.and_then(|at| board.shown_at(at)) => {
            desk.focus = None;
            if control == Control::Click { desk.go_down(studio, board, cell, true) } else { desk.pick(studio, cell) }?
        }
        _ if press.scrolled() != 0 => {
            board.zoom(press.scrolled() as i32, pointer.and_then(|at| board.shown_at(at)).unwrap_or(cursor))
        }
        (Some(Control::Confirm), _) => desk.press(studio, board)?,
        (_, Some(' ')) if studio.bench.meaning(&studio.bench.room, ' ').is_none() && !press.is_repeat => {
            desk.press(studio, board)?
        }
        (_, Some(glyph)) => {
            let unknown = || format!("“{glyph}” is in no legend. Ctrl+F finds something to paint.");
            let brush = studio.bench.brush_of(&studio.bench.room, glyph).ok_or_else(unknown)?;
            (desk.focus, desk.gesture, desk.variation, desk.brush) = (None, None, None, Some(brush.clone()));
            let area =
                desk.selection.filter(|area| area.contains(cursor)).unwrap_or(mapgen::Rect::between(cursor, cursor));
            studio.bench.change(|bench| bench.paint(area.cells(), &brush))?
        }
        _ if press.modifiers.control && press.letter() == Some('a') => desk.select(Some(all)),
        (Some(moving), _) if let Some(way) = moving.direction() => {
            let to = Some(cursor + way).filter(|&cell| all.contains(cell)).unwrap_or(cursor);
            desk.variation = None;
            match desk.selection {
                _ if desk.gesture.is_some() => desk.drag(studio, board, to)?,
                Some(area) if press.modifiers.control => desk.move_selection(studio, area.corner + way)?,
                area if press.modifiers.shift => {
                    let area =
                        area.filter(|area| area.contains(cursor)).unwrap_or(mapgen::Rect::between(cursor, cursor));
                    let last = area.corner + area.size - crate::grid::Point::new(1, 1);
                    let far = |own: i32, first: i32, last: i32| if own == first { last } else { first };
                    let anchor = (far(cursor.x, area.corner.x, last.x), far(cursor.y, area.corner.y, last.y));
                    desk.select(Some(mapgen::Rect::between(anchor.into(), to)));
                }
                _ => desk.selection = desk.selection.filter(|area| area.contains(to)),
            }
            studio.cursor = to;
        }
        _ => {}
    }
    Ok(())
}
