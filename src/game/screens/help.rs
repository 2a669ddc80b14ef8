use bevy::prelude::*;

use crate::game::{
    Phase,
    deeds::Deed,
    input::{Control, HandleInput, Press},
    states::Screen,
    ui::{Element, Face, Layer, Ui, column, row, text, theme, widgets},
};

const ACTIONS: [(Control, &str); 9] = [
    (Control::Wait, "wait a turn (also numpad 5)"),
    (Control::PickUp, "pick up"),
    (Control::Use, "use an item"),
    (Control::Drop, "drop an item"),
    (Control::Descend, "take the stairs"),
    (Control::Look, "look around"),
    (Control::Log, "read the log"),
    (Control::Save, "save now (the game also saves itself)"),
    (Control::Back, "pause"),
];

const AUTHORING: [(Control, &str); 4] = [
    (Control::Reveal, "reveal the room"),
    (Control::RestartRoom, "restart the room"),
    (Control::PreviousRoom, "go to the previous room"),
    (Control::NextRoom, "go to the next room"),
];

const RULES: [&str; 4] = [
    "Walk into an enemy to hit it. Damage is power minus defense, with no dice.",
    "Nothing heals by itself, and nothing comes back once it is dead.",
    "A move that is refused costs no turn.",
    "A chevron marks an edge that leads on. Monsters do not follow you over it.",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(HandleInput, close.run_if(in_state(Screen::Help)))
        .add_systems(Update, describe.in_set(Phase::Describe).run_if(in_state(Screen::Help)));
}

fn close(press: Res<Press>, mut commands: Commands) {
    if !press.is_repeat && press.scrolled == 0 {
        commands.queue(Deed::Resume);
    }
}

fn describe(mut ui: ResMut<Ui>) {
    let key = |&(control, meaning): &(Control, &str)| {
        row(0.0).child(text(control.key_name(), theme::GOLD).one_line().width(44.0)).child(text(meaning, theme::TEXT))
    };
    let moving = widgets::listing(
        ["y k u    7 8 9    Home  ↑  PgUp", "h   l    4   6      ←       →", "b j n    1 2 3     End  ↓  PgDn"],
        theme::BODY,
    );
    let left =
        column(20.0).child(topic("Moving").child(moving)).child(topic("Acting").children(ACTIONS.iter().map(key)));
    let right = column(20.0).child(topic("How it works").children(RULES.map(|rule| text(rule, theme::TEXT)))).child(
        topic("For level authors")
            .children(AUTHORING.iter().map(key))
            .child(text("These mark the run as edited.", theme::DIM).small()),
    );
    let body = row(32.0).style(|node| node.align_items = AlignItems::Stretch).child(left.fill()).child(right.fill());
    ui.show(Layer::Screen, widgets::page("Help", body, widgets::hint("Any key", "close")));
}

fn topic(title: &str) -> Element {
    column(6.0).child(text(title, theme::BLUE).font(Face::Bold, theme::BODY))
}
