//! Turns keys, clicks, the wheel and the gamepad into one queue, and feeds that to Leafwing a stroke
//! at a time. Screens answer each before the next, so a burst of keys arrives whole and in order.

pub(super) mod gamepads;
mod keyboard;
mod touch;
mod window;

use bevy::{input::InputSystems, prelude::*};
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    plugin::InputManagerSystem,
    prelude::{updating::CentralInputStore, *},
};

use super::{
    core::{
        controls::{
            Binding, Bindings, Capturing, Control, Device, Grip, HandleInput, Holding, Pointer, Pressed, Source, Stroke,
        },
        frame::Phase,
        menus::{
            menu::{AnswerDialog, Dialog, MenuList, shun_playing_keys},
            toast::Toast,
        },
        play::trips,
        settings::Settings,
        states::{self, Menu, Screen},
    },
    ui::{self, Hovered, OnClick},
    view::Viewport,
};
use crate::{grid::Point, platform::Instant};

/// What a device has to tell.
enum Input {
    Down(Source, Stroke),
    Up(Source),
    /// The focus or a gamepad has gone.
    AllUp,
    Steer(Control),
    /// A stroke that nothing is holding.
    Tap(Stroke),
    Point(Option<Vec2>),
    FingerDown(Vec2),
    FingerUp,
    /// A click by a finger.
    Touch(Vec2),
}

#[derive(Resource, Default)]
struct Taps {
    /// What the last tap fell on, if it was a first one: the screen, the menu, whether a dialog, and a choice or a cell.
    last: Option<(Screen, Menu, bool, Option<usize>, Option<Point>)>,
    /// Whether the finger came down on a tooltip.
    is_covered: bool,
}

pub(super) fn plugin(app: &mut App) {
    let read = window::read.pipe(touch::read).pipe(gamepads::read).pipe(dispatch);
    app.add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Taps>()
        .add_systems(PreUpdate, gamepads::follow_sticks.after(InputSystems).before(InputManagerSystem::Update))
        .add_systems(Update, (read, point.pipe(note_hovered)).chain().in_set(Phase::Input));
}

fn dispatch(In(inputs): In<Vec<Input>>, world: &mut World) {
    let now = Instant::now();
    for input in inputs {
        for stroke in strokes(input, now, world) {
            hand_over(stroke, world);
        }
    }
    if let Some(stroke) = world.resource_mut::<Holding>().tick(now) {
        hand_over(stroke, world);
    }
}

/// Has Leafwing hear this stroke and nothing else. Returns the control that is then just pressed.
fn feed_leafwing(
    InRef(stroke): InRef<Stroke>,
    controls: Single<(&InputMap<Control>, &mut ActionState<Control>)>,
) -> Option<Control> {
    let (map, mut actions) = controls.into_inner();
    actions.reset_all();
    if let Some(control) = stroke.stands_for {
        actions.press(&control);
    } else if let Some(binding) = &stroke.binding {
        let mut heard = CentralInputStore::default();
        heard.update_buttonlike(binding.clone(), ButtonValue::from_pressed(true));
        actions.update(map.process_actions(None, &heard, ClashStrategy::PressAll));
        // Only a settings file that was edited by hand can give one key to two controls.
        let winner = map.control(binding);
        map.users(binding).filter(|&user| Some(user) != winner).for_each(|loser| actions.release(&loser));
    }
    actions.get_just_pressed().pop()
}

fn feed(stroke: &Stroke, world: &mut World) -> Option<Control> {
    world.run_system_cached_with(feed_leafwing, stroke).ok().flatten()
}

/// What is to be acted on now. An arrow may wait for a second one.
fn strokes(input: Input, now: Instant, world: &mut World) -> Vec<Stroke> {
    match input {
        Input::Down(source, stroke) => go_down(source, stroke, now, world),
        Input::Up(source) => {
            // A page on a phone says this as it opens, so that the first hints are for fingers.
            if let Source::Finger(_) = source {
                world.insert_resource(Device::Touch);
            }
            let drop = matches!(source, Source::Mouse(MouseButton::Left)).then(|| let_go(world)).flatten();
            world.resource_mut::<Holding>().up(source).into_iter().chain(drop).collect()
        }
        Input::AllUp => {
            let end = end_of_stroke(world);
            world.remove_resource::<Grip>();
            end.into_iter().chain(world.resource_mut::<Holding>().let_go()).collect()
        }
        Input::Steer(control) => {
            world.resource_mut::<Holding>().steer(control);
            Vec::new()
        }
        Input::Point(at) => {
            world.resource_mut::<Pointer>().set_if_neq(Pointer(at));
            Vec::from_iter(at.filter(|_| is_painting(world)).map(|at| Stroke { drag: Some(at), ..default() }))
        }
        Input::Tap(stroke) => vec![stroke],
        // On the editor's board a finger paints as the mouse does.
        Input::FingerDown(at)
            if is_in_editor(world) && world.run_system_cached_with(ui::button_at, at).is_ok_and(|it| it.is_none()) =>
        {
            world.insert_resource(Device::Touch);
            world.insert_resource(Grip(at));
            click(at, world)
        }
        Input::Touch(_) if is_painting(world) => Vec::new(),
        Input::FingerUp => Vec::from_iter(end_of_stroke(world)),
        Input::FingerDown(at) => {
            // A tooltip goes as soon as the finger points elsewhere, so it must be looked for now.
            world.resource_mut::<Taps>().is_covered =
                world.run_system_cached_with(ui::has_tooltip, at).unwrap_or(false);
            Vec::new()
        }
        Input::Touch(at) => {
            world.insert_resource(Device::Touch);
            tap(at, world)
        }
    }
}

fn tap(at: Vec2, world: &mut World) -> Vec<Stroke> {
    let mut strokes = click(at, world);
    let Some(stroke) = strokes.pop().filter(|_| !world.resource::<Taps>().is_covered) else { return strokes };
    let cell = stroke.click.and_then(|at| world.get_resource::<Viewport>()?.cell_at(at));
    let (screen, menu) = (**world.resource::<State<Screen>>(), **world.resource::<State<Menu>>());
    let target = (screen, menu, world.contains_resource::<Dialog>(), stroke.choice, cell);
    let last = &mut world.resource_mut::<Taps>().into_inner().last;
    let is_first_tap = last.take() != Some(target);
    *last = is_first_tap.then_some(target);
    strokes.into_iter().chain([Stroke { is_first_tap, ..stroke }]).collect()
}

fn go_down(source: Source, stroke: Stroke, now: Instant, world: &mut World) -> Vec<Stroke> {
    let control = feed(&stroke, world);
    let is_move = control.and_then(Control::direction).is_some();
    // Ctrl+L and the like are the desktop's. Ctrl and Alt change only what an arrow or the numpad does.
    let is_shortcut = stroke.modifiers.alt || (stroke.modifiers.control && !is_in_editor(world));
    if is_shortcut && (!is_move || stroke.letter().is_some()) {
        return Vec::new();
    }
    // Any key closes the log or ends a trip, but a spare button does not.
    if control.is_none() && stroke.key.is_none() && !world.contains_resource::<Capturing>() {
        return Vec::new();
    }
    if stroke.is_repeat {
        return Vec::from_iter((!control.is_some_and(Control::can_be_held)).then_some(stroke));
    }
    world.insert_resource(match source {
        Source::Key(_) => Device::Keyboard,
        Source::Mouse(_) => Device::Mouse,
        Source::Finger(_) => Device::Touch,
        Source::Button(_) | Source::Stick => Device::Gamepad,
    });
    if control == Some(Control::Click) {
        let strokes = stroke.click.map(|at| click(at, world)).unwrap_or_default();
        let grip = stroke.click.filter(|_| can_drag(world));
        grip.into_iter().for_each(|at| world.insert_resource(Grip(at)));
        return strokes;
    }
    let is_on_map = states::is_on_top(world, Screen::InGame) && !world.contains_resource::<Dialog>();
    let is_pairable = (stroke.is_arrow() && !stroke.modifiers.control) || matches!(source, Source::Button(_));
    let can_pair = is_on_map && is_pairable && is_move && world.resource::<Settings>().arrow_pairs;
    world.resource_mut::<Holding>().down(source, Stroke { click: None, ..stroke }, control, can_pair, now)
}

fn is_in_editor(world: &World) -> bool {
    *world.resource::<State<Menu>>() == Menu::Editor && !world.contains_resource::<Dialog>()
}

fn is_painting(world: &World) -> bool {
    is_in_editor(world) && world.contains_resource::<Grip>()
}

fn end_of_stroke(world: &mut World) -> Option<Stroke> {
    let Grip(at) = is_painting(world).then(|| world.remove_resource::<Grip>())??;
    Some(Stroke { drag: Some(at), is_drop: true, ..default() })
}

/// Only the page and the editor have anything to drag.
fn can_drag(world: &World) -> bool {
    matches!(**world.resource::<State<Menu>>(), Menu::Page | Menu::Editor) && !world.contains_resource::<Dialog>()
}

fn let_go(world: &mut World) -> Option<Stroke> {
    if is_painting(world) {
        return end_of_stroke(world);
    }
    let is_dragged = world.remove_resource::<Grip>()?.is_dragged_to(world.resource::<Pointer>().0?);
    let OnClick::Choice(to) = point(world)? else { return None };
    (is_dragged && can_drag(world)).then(|| Stroke {
        choice: Some(to),
        is_drop: true,
        ..Stroke::standing_for(Control::Click)
    })
}

fn click(at: Vec2, world: &mut World) -> Vec<Stroke> {
    let plain = Stroke::standing_for(Control::Click);
    let click = match world.run_system_cached_with(ui::button_at, at).unwrap_or_default() {
        Some(OnClick::Choice(index)) => Stroke { choice: Some(index), ..plain },
        Some(OnClick::TurnTo(index)) => Stroke { turned_to: Some(index), ..plain },
        Some(OnClick::Tab(index)) => Stroke { tab: Some(index), ..plain },
        Some(OnClick::Cell(cell)) => Stroke { click: Some(world.resource::<Viewport>().centre_of(cell)), ..plain },
        Some(OnClick::Control(control)) => Stroke::standing_for(control),
        Some(OnClick::Nothing) => plain,
        None => Stroke { click: Some(at), ..plain },
    };
    world.resource_mut::<Holding>().let_go().into_iter().chain([click]).collect()
}

fn hand_over(stroke: Stroke, world: &mut World) {
    let is_wheel = matches!(stroke.binding, Some(Binding::WheelUp | Binding::WheelDown));
    let hides_pointer = !is_wheel && *world.resource::<Device>() != Device::Mouse;
    // A key that is still held from starting a trip neither ends it nor acts.
    if trips::is_under_way(world) {
        if !stroke.is_repeat {
            trips::interrupt(world);
        }
        return;
    }
    if !stroke.is_repeat {
        world.remove_resource::<Toast>();
    }
    if !stroke.is_first_tap {
        world.resource_mut::<Taps>().last = None;
    }
    world.trigger(Pressed);
    feed(&stroke, world);
    world.insert_resource(stroke);
    if world.contains_resource::<Dialog>() {
        world.run_schedule(AnswerDialog);
        world.resource_mut::<Holding>().pause();
    } else {
        world.run_schedule(HandleInput);
        let _ = world.run_system_cached_with(shun_playing_keys, world.resource::<Stroke>().letter());
    }
    if hides_pointer {
        world.resource_mut::<Pointer>().set_if_neq(Pointer(None));
    }
}

fn point(world: &mut World) -> Option<OnClick> {
    let at = world.resource::<Pointer>().0?;
    world.run_system_cached_with(ui::button_at, at).ok().flatten()
}

fn note_hovered(
    In(pointed): In<Option<OnClick>>,
    pointer: Res<Pointer>,
    mut hovered: ResMut<Hovered>,
    mut menu: ResMut<MenuList>,
    mut dialog: Option<ResMut<Dialog>>,
) {
    hovered.set_if_neq(Hovered(pointed));
    if pointer.is_changed() {
        let menu = dialog.as_mut().map_or(&mut *menu, |dialog| &mut dialog.menu);
        menu.hovered = if let Some(OnClick::Choice(index)) = pointed { Some(index) } else { None };
    }
}
