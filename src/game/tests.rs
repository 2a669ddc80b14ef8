//! The game with no window, played through Bevy's own gamepad and keyboard events.

use std::fs;

use bevy::{
    camera::RenderTargetInfo,
    image::TextureAtlasPlugin,
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::{GamepadButton::*, *},
    state::app::StatesPlugin,
    text::TextPlugin,
    ui::{UiPlugin, UiSystems},
    window::WindowEvent,
};

use super::core::{
    controls::{Binding, Control, Device},
    folders::Folders,
    menu::Dialog,
    new_game::NewGameSetup,
    saving::Lifeline,
    settings::Settings,
    states::{Menu, Screen},
    trips,
};
use crate::{autopilot::Routes, content::Library, rules::Knowledge, save::Home};

#[derive(Resource)]
struct IsLaidOut;

pub(super) struct Couch {
    pub app: App,
    pad: Entity,
    _home: tempfile::TempDir,
}

impl Couch {
    /// At the main menu, with a gamepad just plugged in. `room` stands in for the campaign.
    fn new(room: Option<&str>) -> Self {
        Self::defining(room, "")
    }

    pub fn defining(room: Option<&str>, data: &str) -> Self {
        let Some(room) = room else { return Self::with_files(&[]) };
        Self::in_campaign(
            &format!(r#"(rules: (words: {}), floors: [(rooms: "only")])"#, room.contains("words:")),
            room,
            data,
        )
    }

    pub fn in_campaign(campaign: &str, room: &str, data: &str) -> Self {
        Self::with_files(&[("campaign.ron", campaign), ("only/room.txt", room), ("data/own.ron", &format!("({data})"))])
    }

    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let assets = home.path().join("assets");
        for (name, text) in files {
            let path = assets.join("levels").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, StatesPlugin, WindowPlugin::default(), AssetPlugin::default()))
            .init_asset::<Image>()
            .add_plugins((TransformPlugin, TextureAtlasPlugin, TextPlugin, UiPlugin))
            .init_resource::<Lifeline>()
            .insert_resource(Folders { library: Library::find(Some(&assets)), home: Home::at(home.path()) })
            .add_plugins(super::launch::plugin)
            .configure_sets(
                PostUpdate,
                (UiSystems::Content, UiSystems::Layout, UiSystems::PostLayout).run_if(resource_exists::<IsLaidOut>),
            )
            .update();
        let mut couch = Self { app, pad: Entity::PLACEHOLDER, _home: home };
        couch.plug_in();
        couch
    }

    fn connection(&mut self, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.app.world_mut().write_message(event.clone());
        self.send(event.into());
    }

    fn plug_in(&mut self) {
        self.pad = self.app.world_mut().spawn_empty().id();
        self.connection(GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None });
    }

    fn send(&mut self, event: RawGamepadEvent) {
        self.app.world_mut().write_message(event);
        self.app.update();
    }

    fn button(&mut self, button: GamepadButton, value: f32) -> RawGamepadEvent {
        RawGamepadButtonChangedEvent::new(self.pad, button, value).into()
    }

    pub fn press(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            let event = self.button(button, value);
            self.send(event);
        }
        self.finish_trip()
    }

    /// Keys are split by spaces, and those held together by `+`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for (name, key_code) in chord.split('+').zip([KeyCode::Lang1, KeyCode::Lang2]) {
                    let logical_key = ron::from_str(name).unwrap_or(Key::Character(name.into()));
                    let (text, repeat, window) = (None, false, Entity::PLACEHOLDER);
                    let input = KeyboardInput { key_code, logical_key, state, text, repeat, window };
                    self.app.world_mut().write_message(WindowEvent::from(input));
                }
                self.app.update();
            }
            self.finish_trip();
        }
        self
    }

    pub fn finish_trip(&mut self) -> &mut Self {
        while trips::is_under_way(self.app.world()) {
            self.app.update();
        }
        self
    }

    fn flick(&mut self, x: i32, y: i32) -> &mut Self {
        for tilt in [Vec2::new(x as f32, -y as f32).normalize(), Vec2::ZERO] {
            let across =
                RawGamepadEvent::from(RawGamepadAxisChangedEvent::new(self.pad, GamepadAxis::LeftStickX, tilt.x));
            self.app.world_mut().write_message(across);
            self.send(RawGamepadAxisChangedEvent::new(self.pad, GamepadAxis::LeftStickY, tilt.y).into());
        }
        self
    }

    /// Bevy lays the interface out from now on, which is too slow to do in every test.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set_physical_resolution(width, height);
        let target = RenderTargetInfo { physical_size: UVec2::new(width, height), scale_factor: 1.0 };
        world.query::<&mut Camera>().single_mut(world).unwrap().computed.target_info = Some(target);
        world.insert_resource(IsLaidOut);
        self.app.update();
        self
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        self.app.world_mut().write_message(WindowEvent::from(CursorMoved {
            window: Entity::PLACEHOLDER,
            position,
            delta: None,
        }));
        self.app.update();
        self
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        let click =
            MouseButtonInput { button: MouseButton::Left, state: ButtonState::Pressed, window: Entity::PLACEHOLDER };
        self.point_at(position).app.world_mut().write_message(WindowEvent::from(click));
        self.app.update();
        self.finish_trip()
    }

    pub fn flick_right_stick(&mut self, x: f32, y: f32) -> &mut Self {
        for tilt in [Vec2::new(x, -y).normalize(), Vec2::ZERO] {
            let across = RawGamepadAxisChangedEvent::new(self.pad, GamepadAxis::RightStickX, tilt.x);
            self.app.world_mut().write_message(RawGamepadEvent::from(across));
            self.send(RawGamepadAxisChangedEvent::new(self.pad, GamepadAxis::RightStickY, tilt.y).into());
        }
        self
    }

    pub fn knows(&self) -> &Knowledge {
        self.app.world().resource()
    }

    pub fn menu(&self) -> Menu {
        **self.app.world().resource::<State<Menu>>()
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.app.world_mut().query::<&TextSpan>().iter(self.app.world()).any(|span| span.contains(words))
    }
}

#[test]
fn the_stick_and_pairs_of_the_d_pad_move_in_eight_directions() {
    let mut couch = Couch::new(Some("---\n-@-\n-->"));
    couch.press(&[South]);
    for step in crate::grid::Direction::ALL.map(|direction| direction.offset()) {
        assert_eq!(couch.flick(step.x, step.y).knows().here(), step + crate::grid::Point::new(1, 1));
        couch.flick(-step.x, -step.y);
    }
    for value in [1.0, 0.0] {
        let (up, left) = (couch.button(DPadUp, value), couch.button(DPadLeft, value));
        couch.app.world_mut().write_message(up);
        couch.send(left);
    }
    assert_eq!((couch.knows().here(), couch.app.world().resource::<Knowledge>().progress.turn), ((0, 0).into(), 17));
}

#[test]
fn a_gamepad_picks_up_aims_and_uses_and_the_hints_follow_it() {
    let mut couch = Couch::new(Some("legend: f = fireball_scroll\n@f------T-o>"));
    assert!(couch.press(&[South, DPadRight]).shows("(Y)"));
    assert_eq!(couch.press(&[South, North, South]).screen(), Screen::Targeting);
    assert!(couch.shows("Leaves troll at 4 hp"));
    assert!(couch.press(&[DPadLeft, DPadLeft]).shows("Careful! Leaves YOU at 18 hp"));
    assert_eq!(couch.press(&[RightTrigger, South]).screen(), Screen::InGame);
    assert!(couch.shows("The fire burns the troll for 12.") && couch.knows().player.fighter.hp == 30);

    couch.app.insert_resource(Device::Keyboard).update();
    assert!(!couch.shows("(Y)"));
}

#[test]
fn a_gamepad_can_be_swapped_mid_run_and_rebound() {
    let mut couch = Couch::new(Some("@-->"));
    couch.press(&[South]).connection(GamepadConnection::Disconnected);
    couch.plug_in();
    assert_eq!(couch.press(&[DPadRight]).knows().here().x, 1);

    assert_eq!(couch.press(&[Start, DPadUp, DPadUp, DPadUp, South]).menu(), Menu::Settings);
    assert!(couch.press(&[RightTrigger; 4]).press(&[DPadDown; 8]).press(&[South, West]).shows("(X) is for: explore."));
    couch.press(&[DPadDown, South, East, East]);
    assert_eq!(couch.app.world().resource::<Settings>().bindings.control(&Binding::Pad(West)), Some(Control::Wait));
    assert_eq!(couch.press(&[West]).app.world().resource::<Knowledge>().progress.turn, 2);
}

#[test]
fn a_second_gamepad_works_and_none_does_without_the_focus() {
    let mut couch = Couch::new(Some("@--->"));
    couch.press(&[South]).plug_in();
    assert_eq!(couch.press(&[DPadRight]).flick(1, 0).knows().here().x, 2);
    let world = couch.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    assert_eq!(couch.press(&[DPadRight]).flick(1, 0).knows().here().x, 2);
}

#[test]
fn a_gamepad_alone_clears_the_first_floor() {
    let mut couch = Couch::new(None);
    couch.app.world_mut().resource_mut::<NewGameSetup>().seed = Some(1);
    couch.press(&[South]);
    for _ in 0..300 {
        if couch.knows().dungeon.depth() == 2 {
            return;
        }
        let known = couch.knows().clone();
        let chase = known
            .visible_enemies()
            .iter()
            .find_map(|enemy| Routes::of(&known, &default()).to(|cell| cell == enemy.at.0));
        let draught =
            couch.app.world().resource::<crate::run::Journal>().quick_slots.number_of(&"mending_draught".into());
        if couch.app.world().contains_resource::<Dialog>() {
            couch.press(&[South]);
        } else if couch.menu() != Menu::None || couch.screen() != Screen::InGame {
            couch.press(&[East]);
        } else if let Some(number) = draught.filter(|_| known.player.fighter.hp < 20) {
            let (x, y) = [(-1.0, 0.0), (-1.0, -1.0), (0.0, -1.0), (1.0, -1.0), (1.0, 0.0), (0.0, 1.0)][number];
            couch.flick_right_stick(x, y);
        } else if chase.is_none() && !known.visible_enemies().is_empty() {
            couch.press(&[LeftTrigger]);
        } else if let Some(&next) = chase.as_ref().and_then(|route| route.first()) {
            couch.flick(next.x - known.here().x, next.y - known.here().y);
        } else if couch.press(&[West]).knows().here() == known.here() && couch.press(&[RightTrigger2]).shows("arrived")
        {
            couch.press(&[South]);
        }
    }
    let log = &couch.app.world().resource::<crate::run::Journal>().log;
    panic!(
        "the first floor was never left: {:?}",
        Vec::from_iter(log.entries().iter().rev().take(12).map(|entry| entry.counted()))
    );
}
