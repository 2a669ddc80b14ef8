//! Targeting and looking: a cursor on the map, and a prompt in place of the messages.

use bevy::prelude::*;

use super::{playing::strip, pointing};
use crate::{
    autopilot::Goal,
    content::{Effect, Id},
    game::{
        Phase,
        deeds::Deed,
        input::{Control, HandleInput, Pointer, Press},
        states::{self, Screen},
        ui::{Element, Face, Layer, Ui, column, row, spans, text, theme, widgets},
        view::{Figure, Figures, Height, Tiles, Viewport},
    },
    grid::Point,
    look::{aim_preview, cell_contents, effect_text},
    rules::{self, Board, MonsterRef},
};

/// Exists on the two screens that have one.
#[derive(Resource)]
pub(in crate::game) struct Cursor(pub Point);

/// The slot of the item that is being aimed.
#[derive(Resource)]
struct Aiming(usize);

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Targeting, Screen::Look] {
        app.add_systems(OnEnter(screen), place_cursor)
            .add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<Cursor>());
    }
    let has_cursor = resource_exists::<Cursor>;
    app.add_systems(HandleInput, (follow_mouse, steer, confirm).chain().run_if(has_cursor))
        .add_systems(Update, follow_mouse.after(Phase::Input).before(Phase::Frame).run_if(has_cursor))
        .add_systems(
            Update,
            (describe_aim.run_if(in_state(Screen::Targeting)), describe_look.run_if(in_state(Screen::Look)))
                .in_set(Phase::Describe),
        );
}

pub(in crate::game) fn use_or_aim(world: &mut World, slot: usize) {
    let needs_target = |In(slot): In<usize>, board: Board| {
        board.carried().nth(slot).is_some_and(|item| board.dungeon.definitions().items[item].effect.needs_target())
    };
    if world.run_system_cached_with(needs_target, slot).unwrap_or(false) {
        world.insert_resource(Aiming(slot));
        states::go(world, Screen::Targeting);
    } else {
        Deed::Play(rules::Command::Use(slot)).apply(world);
    }
}

/// Aiming starts on the nearest enemy that is worth the item, and else on the nearest.
fn place_cursor(
    board: Board,
    screen: Res<State<Screen>>,
    press: Res<Press>,
    aiming: Option<Res<Aiming>>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    let item = aiming.filter(|_| *screen == Screen::Targeting).and_then(|aiming| board.carried().nth(aiming.0));
    let enemies = board.visible_monsters();
    let sensible = item.and_then(|item| enemies.iter().find(|enemy| is_worth_aiming_at(&board, item, enemy)));
    let wants_enemy = item.is_some() || press.control == Some(Control::NextTarget);
    let nearest_enemy = sensible.or(enemies.first().filter(|_| wants_enemy)).map(|enemy| enemy.at.0);
    commands.insert_resource(Cursor(nearest_enemy.unwrap_or(board.here())));
    pointer.0 = None;
}

fn is_worth_aiming_at(board: &Board, item: &Id, enemy: &MonsterRef) -> bool {
    match board.dungeon.definitions().items[item].effect {
        Effect::Confuse { .. } => enemy.confused.is_none(),
        _ => !aim_preview(board, item, enemy.at.0).harms_player,
    }
}

fn on_map(cell: Point, board: &Board) -> Point {
    let size = board.map.terrain.size();
    Point::new(cell.x.clamp(0, size.x - 1), cell.y.clamp(0, size.y - 1))
}

fn follow_mouse(board: Board, pointer: Res<Pointer>, viewport: Res<Viewport>, mut cursor: ResMut<Cursor>) {
    let hovered = pointer.0.filter(|_| pointer.is_changed()).and_then(|at| viewport.cell_at(at));
    // A live reload can shrink the room under the cursor.
    cursor.0 = on_map(hovered.unwrap_or(cursor.0), &board);
}

fn steer(board: Board, press: Res<Press>, mut cursor: ResMut<Cursor>) {
    if let Some(direction) = press.control.and_then(Control::direction) {
        let held = [(press.modifiers.shift, 5), (press.modifiers.control, 10), (press.modifiers.alt, 20)];
        let stride: i32 = held.into_iter().filter_map(|(is_held, factor)| is_held.then_some(factor)).product();
        let step = direction.offset();
        cursor.0 = on_map(cursor.0 + Point::new(step.x * stride, step.y * stride), &board);
    } else if press.control == Some(Control::NextTarget) {
        let enemies: Vec<_> = board.visible_monsters().iter().map(|monster| monster.at.0).collect();
        let after_current = enemies.iter().skip_while(|&&enemy| enemy != cursor.0).nth(1);
        cursor.0 = after_current.or(enemies.first()).copied().unwrap_or(cursor.0);
    }
}

fn confirm(
    board: Board,
    press: Res<Press>,
    screen: Res<State<Screen>>,
    aiming: Option<Res<Aiming>>,
    cursor: Res<Cursor>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let clicked = press.click.and_then(|at| viewport.cell_at(at));
    let chosen = clicked.or((press.control == Some(Control::Confirm) && !press.is_repeat).then_some(cursor.0));
    match (chosen, aiming.filter(|_| *screen == Screen::Targeting)) {
        (Some(cell), Some(aiming)) => commands.queue(Deed::Play(rules::Command::UseAt(aiming.0, cell.into()))),
        // Looking costs no turn, so only a trip to an empty cell starts from here.
        (Some(cell), None)
            if cell == board.here() || board.visible_monsters().iter().any(|enemy| enemy.at.0 == cell) =>
        {
            commands.queue(Deed::Resume)
        }
        (Some(cell), None) => commands.queue(Deed::Travel(Goal::Cell(cell))),
        (None, _) if press.control == Some(Control::Back) => commands.queue(Deed::Resume),
        _ => {}
    }
}

fn prompt(
    title: Element,
    lines: impl IntoIterator<Item = Element>,
    last_keys: impl IntoIterator<Item = Element>,
) -> Element {
    let keys = row(22.0)
        .child(widgets::keyboard_hint("Shift", "move ×5"))
        .child(widgets::button(Control::NextTarget, "next enemy"));
    strip()
        .child(title.font(Face::Bold, theme::BODY).one_line())
        .child(column(0.0).fill().children(lines))
        .child(keys.children(last_keys))
}

fn describe_aim(
    board: Board,
    aiming: Res<Aiming>,
    cursor: Res<Cursor>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
    mut ui: ResMut<Ui>,
) {
    let Some(item): Option<&Id> = board.carried().nth(aiming.0) else { return };
    let definition = &board.dungeon.definitions().items[item];
    let preview = aim_preview(&board, item, cursor.0);
    figures.extend(
        preview.cells.iter().map(|&cell| Figure::new(cell, Height::Area, tiles.set.named("area"), Color::WHITE)),
    );
    let frame = tiles.set.named(if preview.is_useful { "cursor" } else { "cursor_refused" });
    figures.push(Figure::new(cursor.0, Height::Cursor, frame, Color::WHITE));

    let title = spans([(format!("Pick a target for the {}", &*definition.name), theme::GOLD)]);
    let colour = match (preview.harms_player, preview.is_useful) {
        (true, _) => theme::ALARM,
        (_, true) => theme::GREEN,
        _ => theme::TEXT,
    };
    let lines = [
        text(effect_text(definition.effect), theme::DIM).small(),
        text(
            widgets::shortened(
                &format!("{}{}", if preview.harms_player { "Careful! " } else { "" }, preview.text),
                110,
            ),
            colour,
        ),
    ];
    ui.show(
        Layer::Prompt,
        prompt(title, lines, [widgets::button(Control::Confirm, "use"), widgets::button(Control::Back, "cancel")]),
    );
}

fn describe_look(
    board: Board,
    cursor: Res<Cursor>,
    tiles: Res<Tiles>,
    mut figures: ResMut<Figures>,
    mut ui: ResMut<Ui>,
) {
    let cell = cursor.0;
    figures.push(Figure::new(cell, Height::Cursor, tiles.set.named("cursor"), Color::WHITE));
    figures.extend(pointing::way_to(cell, &board));
    let (title, bare) = match (board.is_visible(cell), board.map.explored.is_set(cell), board.map.terrain.is_open(cell))
    {
        (_, false, _) => ("Unexplored", ""),
        (is_visible, _, is_open) => {
            (if is_visible { "You see" } else { "You remember" }, if is_open { "Bare floor." } else { "A wall." })
        }
    };
    let contents = Some(cell_contents(&board, cell).join(" ")).filter(|words| !words.is_empty());
    let words = text(widgets::shortened(contents.as_deref().unwrap_or(bare), 210), theme::TEXT).small();
    ui.show(
        Layer::Prompt,
        prompt(
            text(title, theme::GOLD),
            [words],
            [widgets::button(Control::Confirm, "travel"), widgets::button(Control::Back, "done")],
        ),
    );
}
