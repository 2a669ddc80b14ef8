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
    prelude::*,
    state::app::StatesPlugin,
    text::TextPlugin,
    ui::{UiPlugin, UiSystems},
    window::WindowEvent,
};
use leafwing_input_manager::prelude::InputMap;

use crate::{
    content::Library,
    game::core::{
        controls::Control,
        folders::Folders,
        play::trips,
        saves::saving::Lifeline,
        states::{Menu, Screen},
    },
    rules::Knowledge,
    save::Home,
};

#[derive(Resource)]
struct IsLaidOut;

pub(super) struct Couch {
    pub app: App,
    pad: Entity,
    _home: tempfile::TempDir,
}

impl Couch {
    /// At the main menu, with a gamepad just plugged in. `room` stands in for the campaign.
    pub fn new(room: Option<&str>) -> Self {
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
            .insert_resource(Folders {
                library: Library::find(Some(&assets)),
                home: Home::at(home.path()),
                is_in_a_page: false,
            })
            .add_plugins(crate::game::launch::plugin)
            .configure_sets(
                PostUpdate,
                (UiSystems::Content, UiSystems::Layout, UiSystems::PostLayout).run_if(resource_exists::<IsLaidOut>),
            )
            .update();
        let mut couch = Self { app, pad: Entity::PLACEHOLDER, _home: home };
        couch.plug_in();
        couch
    }

    pub fn connection(&mut self, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.app.world_mut().write_message(event.clone());
        self.send(event.into());
    }

    pub fn plug_in(&mut self) {
        self.pad = self.app.world_mut().spawn_empty().id();
        self.connection(GamepadConnection::Connected { name: "test".into(), vendor_id: None, product_id: None });
    }

    pub fn send(&mut self, event: RawGamepadEvent) {
        self.app.world_mut().write_message(event);
        self.app.update();
    }

    pub fn button(&mut self, button: GamepadButton, value: f32) -> RawGamepadEvent {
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
                self.queue_chord(chord, state);
                self.app.update();
            }
            self.finish_trip();
        }
        self
    }

    /// The same, all for the next frame.
    pub fn queue_keys(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| self.queue_chord(chord, state));
        }
        self
    }

    fn queue_chord(&mut self, chord: &str, state: ButtonState) {
        for (name, key_code) in chord.split('+').zip([KeyCode::Lang1, KeyCode::Lang2, KeyCode::Lang3]) {
            let logical_key = ron::from_str(name).unwrap_or(Key::Character(name.into()));
            let (text, repeat, window) = (None, false, Entity::PLACEHOLDER);
            let input = KeyboardInput { key_code, logical_key, state, text, repeat, window };
            self.app.world_mut().write_message(WindowEvent::from(input));
        }
    }

    pub fn input_map(&mut self) -> Mut<'_, InputMap<Control>> {
        let world = self.app.world_mut();
        world.query::<&mut InputMap<Control>>().single_mut(world).unwrap()
    }

    pub fn finish_trip(&mut self) -> &mut Self {
        while trips::is_under_way(self.app.world()) {
            self.app.update();
        }
        self
    }

    pub fn flick(&mut self, x: i32, y: i32) -> &mut Self {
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
        self.point_at(position).mouse(MouseButton::Left)
    }

    pub fn mouse(&mut self, button: MouseButton) -> &mut Self {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput { button, state, window: Entity::PLACEHOLDER };
            self.app.world_mut().write_message(WindowEvent::from(click));
        }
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
