//! Targeting and looking: a cursor on the map, and a prompt in place of the messages.

use bevy::prelude::*;

use crate::{
    autopilot::TripGoal,
    game::{
        core::{
            aiming::{
                cursor::{Aiming, Cursor, is_cutting},
                previews::{self, Previews},
            },
            controls::{Control, HandleInput, Pointer, Press},
            frame::Phase,
            menus::{action::UiAction, toast::Toast},
            play::shortcuts,
            states::Screen,
            tiles::Tiles,
        },
        ui::{Canvas, Layer, Speech, Ui, UiElement, column, row, text, theme, widgets},
        view::{Figure, Figures, Height, MARGIN, Pointed, Viewport, prompt_box},
    },
    grid::Point,
    language::{noun, word_name},
    presentation::{cell_name, cell_report, item_text, shortened, word_text},
    rules::Knowledge,
    run::Journal,
};

/// Under the title. Only what will happen may take more.
const PROMPT_LINES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Targeting, Screen::Look] {
        app.add_systems(OnEnter(screen), (previews::refresh, place_cursor).chain())
            .add_systems(OnExit(screen), |mut commands: Commands| commands.remove_resource::<Cursor>());
    }
    // A cut has its own screen, whose cursor keeps to monsters.
    let has_cursor = || resource_exists::<Cursor>.and_then(not(is_cutting));
    app.add_systems(HandleInput, (follow_mouse, steer, confirm).chain().run_if(has_cursor()))
        .add_systems(Update, follow_mouse.after(Phase::Input).before(Phase::Frame).run_if(has_cursor()))
        .add_systems(
            Update,
            (describe_aim.run_if(in_state(Screen::Targeting)), describe_look.run_if(in_state(Screen::Look)))
                .in_set(Phase::Describe),
        );
}

/// Aiming starts on the nearest enemy that is worth the item, and else on the nearest.
fn place_cursor(
    known: Res<Knowledge>,
    press: Press,
    aiming: Option<Res<Aiming>>,
    mut previews: ResMut<Previews>,
    mut pointer: ResMut<Pointer>,
    mut commands: Commands,
) {
    let mut enemies = if aiming.as_deref() == Some(&Aiming::Cut) { known.cuttable() } else { known.visible_enemies() };
    if let Some(Aiming::Write(_)) = aiming.as_deref() {
        enemies.retain(|enemy| enemy.at.0.steps_to(known.here()) <= known.craft().range());
    }
    let sensible = aiming
        .as_deref()
        .filter(|&&aiming| aiming != Aiming::Cut)
        .and_then(|&aiming| shortcuts::best_target(aiming, &enemies, &known, &mut previews));
    let wants_enemy = aiming.is_some() || press.actions.just_pressed(&Control::NextTarget);
    let nearest_enemy = sensible.or(enemies.first().copied().filter(|_| wants_enemy)).map(|enemy| enemy.at.0);
    commands.insert_resource(Cursor(nearest_enemy.unwrap_or(known.here())));
    pointer.0 = None;
}

fn on_map(cell: Point, known: &Knowledge) -> Point {
    let size = known.size();
    Point::new(cell.x.clamp(0, size.x - 1), cell.y.clamp(0, size.y - 1))
}

fn follow_mouse(known: Res<Knowledge>, pointed: Pointed, mut cursor: ResMut<Cursor>) {
    // A live reload can shrink the room under the cursor.
    cursor.0 = on_map(pointed.new_cell().unwrap_or(cursor.0), &known);
}

fn steer(known: Res<Knowledge>, press: Press, mut cursor: ResMut<Cursor>) {
    if let Some(direction) = press.control().and_then(Control::direction) {
        let held = [(press.modifiers.shift, 5), (press.modifiers.control, 10), (press.modifiers.alt, 20)];
        let stride: i32 = held.into_iter().filter_map(|(is_held, factor)| is_held.then_some(factor)).product();
        let step = direction.offset();
        cursor.0 = on_map(cursor.0 + Point::new(step.x * stride, step.y * stride), &known);
    } else if press.actions.just_pressed(&Control::NextTarget) {
        let enemies: Vec<_> = known.visible_enemies().iter().map(|monster| monster.at.0).collect();
        let after_current = enemies.iter().skip_while(|&&enemy| enemy != cursor.0).nth(1);
        cursor.0 = after_current.or(enemies.first()).copied().unwrap_or(cursor.0);
    }
}

fn confirm(
    known: Res<Knowledge>,
    press: Press,
    aiming: Option<Res<Aiming>>,
    mut cursor: ResMut<Cursor>,
    (viewport, journal): (Res<Viewport>, Res<Journal>),
    mut commands: Commands,
) {
    // The key that began the aim confirms it.
    let quick_slot = press.control().and_then(Control::quick_slot).filter(|_| !press.is_repeat);
    let its_aim = quick_slot.and_then(|number| shortcuts::aiming_of(journal.quick_slots.held(number, &known)?, &known));
    let is_confirmed =
        press.actions.just_pressed(&Control::Confirm) || (its_aim.is_some() && its_aim.as_ref() == aiming.as_deref());
    let clicked = press.click.and_then(|at| viewport.cell_at(at));
    let chosen = clicked.or((is_confirmed && !press.is_repeat).then_some(cursor.0));
    match (chosen, aiming) {
        (Some(cell), Some(_)) if press.is_first_tap && clicked.is_some() => cursor.0 = cell,
        (Some(cell), Some(aiming)) => commands.queue(UiAction::Play(aiming.at(cell))),
        // Looking never strikes a blow.
        (Some(cell), None)
            if cell == known.here() || (cell.touches(known.here()) && known.monster_at(cell).is_some()) =>
        {
            let reason =
                if cell == known.here() { t!("cursor-you-there-already") } else { t!("cursor-beside-you-step") };
            commands.insert_resource(Toast(reason.into()));
            commands.queue(UiAction::Resume)
        }
        (Some(cell), None) => commands.queue(UiAction::Travel(TripGoal::Cell(cell))),
        (None, _) if let Some(number) = quick_slot => commands.queue(UiAction::Quick(number)),
        (None, _) if press.actions.just_pressed(&Control::Back) => commands.queue(UiAction::Resume),
        _ => {}
    }
}

fn prompt(
    canvas: &Canvas,
    title: UiElement,
    lines: impl IntoIterator<Item = UiElement>,
    last_keys: impl IntoIterator<Item = UiElement>,
) -> UiElement {
    let keys = row(8.0).children(last_keys).child(widgets::button(Control::NextTarget, t!("cursor-next-enemy")));
    let words = column(0.0).child(title.bold().lines(2)).children(lines);
    prompt_box(canvas, [words, keys.child(widgets::keyboard_hint("Shift", "×5"))])
}

/// What confirming does, the prompt's title, and the rules of what is aimed.
fn aim_words(aiming: Aiming, known: &Knowledge) -> Option<(&'static str, String, String)> {
    let definitions = known.definitions();
    let held = match aiming {
        Aiming::Use(slot) | Aiming::Throw(slot) => known.player.inventory.get(slot)?,
        Aiming::Write(slot) => {
            let word = known.player.page.carried.get(slot)?;
            let title = t!("cursor-write-on-whom", word = shortened(&word_name(word, definitions), 24));
            return Some((t!("cursor-write"), title, word_text(word, known.craft(), &known.dungeon.pack)));
        }
        Aiming::Cut => return None,
    };
    let (item, name) = (&definitions.items[&held.id], noun(&held.id, definitions));
    let about = item_text(item, &known.player.powers.traits, definitions);
    Some(match aiming {
        Aiming::Use(_) => (t!("cursor-use"), t!("cursor-pick-target-for", name), about),
        _ if item.thrown.is_some() => (t!("cursor-throw"), t!("cursor-throw-where", name), about),
        _ => (t!("cursor-throw-away"), t!("cursor-throw-away-2", name), t!("cursor-not-made-for").into()),
    })
}

fn describe_aim(
    known: Res<Knowledge>,
    aiming: Res<Aiming>,
    previews: Res<Previews>,
    cursor: Res<Cursor>,
    (tiles, canvas, viewport): (Res<Tiles>, Res<Canvas>, Res<Viewport>),
    mut figures: ResMut<Figures>,
    (mut ui, mut speech): (ResMut<Ui>, ResMut<Speech>),
) {
    let Some(((verb, title, about), (_, preview))) = aim_words(*aiming, &known).zip(previews.aimed.as_ref()) else {
        return;
    };
    let is_useful = preview.preview.is_some();
    figures.extend(
        preview.cells.iter().map(|&cell| Figure::new(cell, Height::Area, tiles.set.named("area"), Color::WHITE)),
    );
    let frame = tiles.set.named(if is_useful { "cursor" } else { "cursor_refused" });
    figures.push(Figure::new(cursor.0, Height::Cursor, frame, Color::WHITE));

    speech.say(title.clone());
    let title = text(title, theme::GOLD);
    let colour = match &preview.preview {
        _ if preview.harms_player => theme::ALARM,
        Some(outcome) if outcome.harm(None) == 0 => theme::GREEN,
        _ => theme::TEXT,
    };

    // What will happen comes before the rules of it.
    let outcome =
        if preview.harms_player { t!("cursor-careful", outcome = preview.text) } else { preview.text.clone() };
    // As one, so that an outcome is told again for another cell.
    speech.say(cell_report(&known, cursor.0) + " " + &outcome);
    speech.say(about.clone());
    let left = PROMPT_LINES.saturating_sub(canvas.wrap(&outcome, canvas.strip_width()).len());
    let about = (left > 0).then(|| text(&about, theme::DIM).lines(left + 1).explained(&about));
    let lines = [text(outcome, colour).lines(3 * PROMPT_LINES)].into_iter().chain(about);
    let keys = [widgets::button(Control::Confirm, verb), widgets::button(Control::Back, t!("ui-cancel"))];
    let (mut prompt, area) = (prompt(&canvas, title, lines, keys), canvas.beside_panel());
    // A long one outgrows the strip, and then goes to the top if it hides fewer creatures there.
    let height = Vec2::Y * (canvas.height_of(&prompt, area.width() - 2.0 * MARGIN) + MARGIN);
    let hidden = |top: Vec2| viewport.creatures_under(Rect::from_corners(top, top.with_x(area.max.x) + height), &known);
    if area.max.y - height.y < viewport.stage.max.y && hidden(area.min) < hidden(area.min.with_y(area.max.y) - height) {
        prompt = prompt.style(|node| (node.top, node.bottom) = (px(area.min.y + MARGIN), auto()));
    }
    ui.show(Layer::Prompt, prompt);
}

fn describe_look(
    previews: Res<Previews>,
    known: Res<Knowledge>,
    cursor: Res<Cursor>,
    (tiles, canvas): (Res<Tiles>, Res<Canvas>),
    mut figures: ResMut<Figures>,
    (mut ui, mut speech): (ResMut<Ui>, ResMut<Speech>),
) {
    let cell = cursor.0;
    figures.push(Figure::new(cell, Height::Cursor, tiles.set.named("cursor"), Color::WHITE));
    figures.extend(Figure::route_to(cell, &known, &previews).chain(Figure::worked_by(cell, &known, &tiles)));
    let title = match (known.is_visible(cell), known.terrain(cell).is_some()) {
        (true, _) => t!("cursor-you-see"),
        (_, true) => t!("cursor-you-remember"),
        _ => t!("ui-unexplored"),
    };
    speech.say(if known.terrain(cell).is_some() { title.into() } else { String::new() });
    speech.say(cell_report(&known, cell));
    let words = cell_name(&known, cell).map(|name| text(name, theme::TEXT).lines(PROMPT_LINES));
    ui.show(
        Layer::Prompt,
        prompt(
            &canvas,
            text(title, theme::GOLD),
            words,
            [widgets::button(Control::Confirm, t!("ui-travel")), widgets::button(Control::Back, t!("cursor-done"))],
        ),
    );
}
