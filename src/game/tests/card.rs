//! The window stands on its libraries: tiles and sprites are entities, and Leafwing gives each key its meaning.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use leafwing_input_manager::prelude::*;

use super::{couch::Couch, screens::playing};
use crate::game::core::{
    controls::{Binding, Control, HandleInput},
    states::{Menu, Screen},
    tiles::Tiles,
};

impl Couch {
    /// How many tilemaps there are, how many tiles, and how many of those are visible.
    fn tiles(&mut self) -> [usize; 3] {
        let world = self.app.world_mut();
        let tiles = Vec::from_iter(world.query::<&TileVisible>().iter(world).map(|is_visible| is_visible.0));
        [world.query::<&TileStorage>().iter(world).count(), tiles.len(), tiles.iter().filter(|&&shown| shown).count()]
    }
}

#[test]
fn each_room_is_loaded_as_tile_entities_and_only_the_known_ones_show() {
    let campaign = r#"(floors: [(rooms: "only")])"#;
    let mut couch =
        Couch::with_files(&[("campaign.ron", campaign), ("only/1.txt", "pp\n-@"), ("only/2.txt", "pppppp\n-p--->")]);
    assert_eq!(couch.tiles(), [0, 0, 0]);
    assert_eq!(couch.keys("n").tiles(), [1, 4, 4]);
    let world = couch.app.world_mut();
    let mut tiles = world.query::<(&TilePos, &TileTextureIndex)>();
    let set = &world.resource::<Tiles>().set;
    let is_a = |name: &str, index: &TileTextureIndex| {
        let variants = (2..=9).map(|number| format!("{name}_{number}")).chain([name.into()]);
        variants.filter_map(|name| set.index(&name)).any(|tile| tile == index.0 as usize)
    };
    assert!(tiles.iter(world).all(|(at, index)| is_a(if at.y == 1 { "wall_s" } else { "floor_shaded" }, index)));
    assert_eq!(couch.keys("l").tiles(), [1, 12, 4]);
    assert_eq!(couch.keys("Escape m").tiles(), [0, 0, 0]);
    assert_eq!(couch.keys("c").tiles(), [1, 12, 4]);
}

#[test]
fn a_creature_is_a_sprite_on_its_cell() {
    let mut couch = playing("legend: E = orc asleep", "@--- ---E");
    let world = couch.app.world_mut();
    let tiles = world.resource::<Tiles>();
    let orc = Some(tiles.rect(tiles.set.named("orc")));
    let mut sprites = world.query::<(&Sprite, &Transform)>();
    let places = sprites.iter(world).filter(|(sprite, _)| sprite.rect == orc).map(|(_, at)| at.translation.xy());
    assert_eq!(Vec::from_iter(places), [Vec2::new(3.5, -1.5)]);
    let world = couch.keys("Escape m").app.world_mut();
    assert_eq!(sprites.iter(world).count(), 0);
}

#[test]
fn the_input_map_alone_says_what_a_key_a_click_and_a_button_do() {
    let mut couch = playing("", "@---");
    couch.input_map().clear();
    let map = [Binding::Typed('a'), Binding::Mouse(MouseButton::Right), Binding::Pad(GamepadButton::South)];
    couch.input_map().insert_one_to_many(Control::Wait, map);
    couch.keys("l . Escape").press(&[GamepadButton::DPadRight]).mouse(MouseButton::Left);
    assert_eq!((couch.knows().progress.turn, couch.menu()), (0, Menu::None));
    couch.keys("a").press(&[GamepadButton::South]).mouse(MouseButton::Right);
    assert_eq!((couch.knows().progress.turn, couch.screen()), (3, Screen::InGame));
}

#[test]
fn screens_get_a_burst_of_keys_from_the_action_state_whole_and_in_order() {
    #[derive(Resource, Default)]
    struct Heard(Vec<Vec<Control>>);

    let mut couch = playing("", "@----- ------");
    let listen =
        |actions: Single<&ActionState<Control>>, mut heard: ResMut<Heard>| heard.0.push(actions.get_just_pressed());
    couch.app.init_resource::<Heard>().add_systems(HandleInput, listen);
    couch.queue_keys("l l j v Escape . l").app.update();
    let wanted =
        [Control::East, Control::East, Control::South, Control::Log, Control::Back, Control::Wait, Control::East];
    assert_eq!(couch.app.world().resource::<Heard>().0, wanted.map(|control| vec![control]));
    assert_eq!((couch.knows().here(), couch.knows().progress.turn), ((3, 1).into(), 5));
}
