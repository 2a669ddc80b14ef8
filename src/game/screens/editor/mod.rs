//! The room editor. `crate::editor` has all that it does to files; here are its keys, its buttons and its board.

mod actions;
mod bars;
mod board;
mod buttons;
mod fields;
mod form;
mod keys;
mod sharing;
mod strokes;
mod tabs;

use bevy::prelude::*;

use self::{
    board::Board,
    buttons::Buttons,
    form::Form,
    strokes::{Floating, Gesture},
};
use crate::{
    editor::{Brush, Shelf},
    game::{
        core::{
            authoring::studio::Studio,
            controls::HandleInput,
            frame::Phase,
            menus::{
                editing::{EditorAction, EditorTab, Implement},
                menu::Dialog,
            },
            states::Menu,
            tiles::Tiles,
        },
        ui::{Canvas, Labels, Layer, OnClick, Ui, column, row},
    },
    mapgen,
};

const PANEL: Vec2 = Vec2::new(352.0, 290.0);
const PADDING: f32 = 6.0;

/// How the editor stands, apart from its level. It lasts as long as the [`Studio`].
#[derive(Resource, Default)]
struct Desk {
    tool: Implement,
    /// `None` is wall.
    brush: Option<Brush>,
    /// The revision at which choosing that brush gave it a glyph. The next choice may take that back.
    trying: Option<u64>,
    tab: EditorTab,
    shelf: Option<Shelf>,
    leaf: usize,
    selection: Option<mapgen::Rect>,
    /// While nothing else changes, the selection can move on, and gives back what it has covered.
    floating: Option<Floating>,
    gesture: Option<Gesture>,
    /// Those that it has heard of.
    outside_edits: usize,
    form: Option<Form>,
    /// Shown in place of the drawing, with the revision that it is of.
    variation: Option<(u64, mapgen::NewRoom)>,
    /// The button that the keys are on. With none, they are on the board.
    focus: Option<usize>,
    /// As they were last shown.
    buttons: Buttons,
    /// The clipboard's text, while it is awaited.
    pasting: Option<bevy_clipboard::ClipboardRead>,
}

pub(super) fn plugin(app: &mut App) {
    let shown = (sharing::take_paste, keep_in_bounds, describe).chain();
    app.init_resource::<Desk>()
        .init_resource::<Board>()
        .add_observer(|action: On<EditorAction>, mut commands: Commands| {
            let action = action.clone();
            commands.queue(|world: &mut World| actions::carry_out(action, world));
        })
        .add_observer(|_: On<Insert, Studio>, mut desk: ResMut<Desk>, mut board: ResMut<Board>| {
            (*desk, *board) = default()
        })
        .add_systems(HandleInput, (keep_in_bounds, keys::answer).chain().run_if(in_state(Menu::Editor)))
        .add_systems(Update, shown.in_set(Phase::Describe).run_if(in_state(Menu::Editor)));
}

/// Undoing, and edits from outside, may take away what was under the cursor.
fn keep_in_bounds(mut studio: ResMut<Studio>, mut desk: ResMut<Desk>) {
    let size = studio.bench.size();
    (studio.cursor.x, studio.cursor.y) =
        (studio.cursor.x.min(size.x - 1).max(0), studio.cursor.y.min(size.y - 1).max(0));
    desk.selection.take_if(|area| area.corner.x + area.size.x > size.x || area.corner.y + area.size.y > size.y);
    desk.variation.take_if(|(revision, _)| *revision != studio.bench.revision);
    // What they are about may have moved.
    if std::mem::replace(&mut desk.outside_edits, studio.outside_edits) != studio.outside_edits {
        (desk.gesture, desk.form) = (None, None);
    }
}

fn describe(
    (studio, mut desk, mut board): (Res<Studio>, ResMut<Desk>, ResMut<Board>),
    (canvas, tiles, labels): (Res<Canvas>, Res<Tiles>, Labels),
    (mut painter, dialog): (board::BoardPainter, Option<Res<Dialog>>),
    mut ui: ResMut<Ui>,
) {
    let focus = desk.focus.filter(|_| desk.form.is_none());
    let (mut buttons, width) = (Buttons::focused_on(focus), canvas.size.x - 2.0 * PADDING);
    let bar = bars::tools(&studio, &desk, &labels, &mut buttons);
    let top = canvas.height_of(&bar, width) + 2.0 * PADDING;
    let (foot_height, end) = (bars::foot_height(&canvas), canvas.size);
    let (area, panel) = match canvas.is_upright() {
        true => {
            (Rect::new(0.0, top, end.x, end.y - PANEL.y - foot_height), Rect::new(0.0, end.y - PANEL.y, end.x, end.y))
        }
        false => {
            (Rect::new(0.0, top, end.x - PANEL.x, end.y - foot_height), Rect::new(end.x - PANEL.x, top, end.x, end.y))
        }
    };
    board.frame(area, &studio, &desk, &canvas);
    let picture = painter.board(&mut board, &studio, &desk);
    let inner = panel.size() - 2.0 * PADDING;
    let leaf = tabs::panel(&studio, &desk, (&canvas, &tiles, painter.hovered(&desk)), inner, &mut buttons);
    let foot = bars::foot(&studio, painter.pointed(&board), area.width() - 2.0 * PADDING, &canvas, &mut buttons);
    let at = |area: Rect| {
        let ground = column(4.0).padding(PADDING, PADDING).width(area.width()).height(area.height());
        ground.pinned(px(area.min.x), px(area.min.y), auto(), auto()).on_click(OnClick::Nothing)
    };
    let all = [
        picture,
        at(Rect::new(0.0, 0.0, end.x, top)).child(bar),
        at(panel).child(leaf),
        at(Rect::new(0.0, area.max.y, area.max.x, area.max.y + foot_height)).child(foot),
    ];
    ui.show(Layer::Screen, row(0.0).pinned(px(0), px(0), px(0), px(0)).children(all));
    if let Some(form) = desk.form.as_ref().filter(|_| dialog.is_none()) {
        buttons = Buttons::over(&buttons, desk.focus);
        ui.show(Layer::Dialog, form.card(&studio, &canvas, &tiles, &mut buttons));
    }
    desk.focus = desk.focus.map(|focus| focus.min(buttons.count().saturating_sub(1)));
    desk.buttons = buttons;
}
