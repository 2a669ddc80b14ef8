//! Today's run, and a calendar of the player's results.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    content::PackAddress,
    game::{
        core::{
            controls::{Control, HandleInput, Press},
            folders::Folders,
            frame::Phase,
            menus::{
                action::UiAction,
                menu::{MenuEntry, MenuList, answer_list},
            },
            runs::{
                daily::{self, result_text, seed_of},
                setup::NewGameSetup,
                winning::SeedProof,
            },
            states::Menu,
        },
        ui::{Canvas, Layer, Speech, Ui, UiElement, column, lists, row, text, theme, widgets},
    },
    language::{Wording, proper_noun},
    presentation::{hardship_text, stopped},
    rules::Status,
    save::{Contest, Record, Save},
};

const LIST: Vec2 = Vec2::new(440.0, 290.0);

#[derive(Resource)]
struct Calendar {
    today: NaiveDate,
    /// The first day of the month that is shown.
    month: NaiveDate,
    /// Today's class and edition, and each hardship.
    about: Vec<String>,
    results: Vec<Record>,
    is_untried: bool,
    /// Whether the campaign's save is a try of today's.
    is_under_way: bool,
}

impl Calendar {
    /// A first try, and else the best.
    fn result_of(&self, day: NaiveDate) -> Option<&Record> {
        self.results.iter().filter(|it| it.seed == seed_of(day)).max_by_key(|it| (it.daily, it.score))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Daily), (open, list_choices).chain())
        .add_systems(HandleInput, (answer_list, turn_month).run_if(in_state(Menu::Daily)))
        .add_systems(
            Update,
            (
                open.run_if(|calendar: Option<Res<Calendar>>| calendar.is_some_and(|it| it.today != daily::today())),
                note_par,
                list_choices,
                describe,
            )
                .chain()
                .in_set(Phase::Describe)
                .run_if(in_state(Menu::Daily)),
        );
}

fn open(world: &mut World) {
    let (today, folders) = (daily::today(), world.resource::<Folders>());
    let records = Record::all_in(&folders.home.history()).into_iter().flatten();
    let results = records.filter(|record| record.daily.is_some() && record.marks.is_fair()).collect();
    let campaign = world.resource::<NewGameSetup>().campaign.clone();
    let run = campaign.and_then(|campaign| daily::run_of(today, campaign, folders).ok());
    let about = run.iter().flat_map(|save| {
        let (pack, class) = (&save.pack, &save.pack.definitions.classes[&save.state.class].name);
        let hardships = Vec::from_iter(pack.hardships_in_force().map(|it| hardship_text(it, &pack.definitions)));
        [
            t!(
                "daily-today",
                day = today.day(),
                month = month_name(today),
                class = proper_noun(class),
                edition = pack.edition()
            ),
            hardships.join(" "),
        ]
    });
    let is_untried = run.as_ref().is_some_and(|save| save.contest == Contest::Daily { is_first_try: true });
    let is_under_way = Save::load(&folders.home.save_for(&PackAddress::Campaign))
        .is_ok_and(|save| matches!(save.contest, Contest::Daily { .. }) && save.state.seed == seed_of(today));
    let month = today.with_day(1).unwrap_or(today);
    let calendar = Calendar { today, month, about: about.collect(), results, is_untried, is_under_way };
    world.insert_resource(MenuList::default());
    world.insert_resource(calendar);
    match run {
        Some(first) => SeedProof::seek(world, first),
        None => _ = world.remove_resource::<SeedProof>(),
    }
}

/// For a run that was left before its proof was found.
fn note_par(mut calendar: ResMut<Calendar>, proof: Option<Res<SeedProof>>, folders: Res<Folders>) {
    let (par, seed) = (proof.and_then(|proof| proof.par()), seed_of(calendar.today));
    for record in calendar.results.iter_mut().filter(|it| it.seed == seed && it.par.is_none() && par.is_some()) {
        record.par = par;
        _ = record.write(&folders.home.history());
    }
}

fn list_choices(calendar: Res<Calendar>, mut menu: ResMut<MenuList>) {
    let Calendar { today, is_untried, is_under_way, .. } = *calendar;
    let choices = [
        is_under_way
            .then(|| MenuEntry::new('c', t!("daily-continue-your-try"), UiAction::Continue(PackAddress::Campaign))),
        Some(MenuEntry::new(
            'p',
            if is_untried { t!("daily-play-your-first") } else { t!("daily-play-again") },
            UiAction::Daily(today),
        )),
        calendar
            .result_of(today)
            .map(|it| MenuEntry::new('o', t!("ui-copy-your-result"), UiAction::Copy(result_text(it)))),
        Some(MenuEntry::new('r', t!("daily-race-challenge-you"), UiAction::PasteChallenge)),
    ];
    menu.relist(choices.into_iter().flatten(), UiAction::BackToMenu);
}

fn turn_month(press: Press, mut calendar: ResMut<Calendar>, mut speech: ResMut<Speech>) {
    let month = match press.control() {
        Some(Control::West) => calendar.month.checked_sub_months(Months::new(1)),
        Some(Control::East) => calendar.month.checked_add_months(Months::new(1)).filter(|it| *it <= calendar.today),
        _ => return,
    };
    calendar.month = month.unwrap_or(calendar.month);
    let days = calendar.month.iter_days().take_while(|day| day.month() == calendar.month.month());
    speech.say_anew(month_title(calendar.month), true);
    days.filter_map(|day| calendar.result_of(day)).for_each(|record| speech.say_anew(whole_result(record), true));
}

fn month_title(day: NaiveDate) -> String {
    t!("daily-month", month = month_name(day), year = day.year())
}

fn whole_result(record: &Record) -> String {
    Vec::from_iter(result_text(record).lines().map(stopped)).join(" ")
}

fn month_name(day: NaiveDate) -> Wording {
    Wording::of_id("month", &day.month().to_string())
}

fn cell(day: NaiveDate, calendar: &Calendar, size: Vec2) -> UiElement {
    let cell = column(0.0).width(size.x).height(size.y).centred().align(AlignItems::Center);
    if day.month() != calendar.month.month() {
        return cell;
    }
    let cell = cell.background(Color::BLACK.with_alpha(if day > calendar.today { 0.04 } else { 0.12 }));
    let number = text(day.day().to_string(), if day == calendar.today { theme::GOLD } else { theme::DIM }).one_line();
    let Some(record) = calendar.result_of(day) else { return cell.child(number) };
    let (result, colour) = match record.status {
        Status::Won => (t!("ui-won").into(), theme::GREEN),
        _ => (
            if size.x < 76.0 { record.depth.to_string() } else { t!("daily-floor", depth = record.depth) },
            theme::TEXT,
        ),
    };
    let cell = if record.daily == Some(true) { cell.outline(theme::GOLD) } else { cell };
    let whole = whole_result(record);
    cell.child(number).child(text(result, colour).one_line().named(&whole)).explained(whole)
}

fn describe(
    (calendar, menu): (Res<Calendar>, Res<MenuList>),
    proof: Option<Res<SeedProof>>,
    canvas: Res<Canvas>,
    mut ui: ResMut<Ui>,
) {
    let panes = widgets::Panes::of(widgets::page_space(&canvas), LIST, &canvas);
    let par = proof.map(|proof| match proof.par() {
        Some(par) => text(t!("daily-proven-winnable-par", par), theme::GREEN).lines(2),
        None if proof.is_over() => text(t!("daily-no-win-was"), theme::DIM).lines(2),
        None => text(t!("daily-working-out-its"), theme::DIM),
    });
    let about = calendar.about.iter().filter(|line| !line.is_empty()).map(|line| text(line, theme::TEXT).lines(5));
    let choices = lists::names(&menu, panes.list.y, &canvas);
    let left = column(8.0).width(panes.list.x).child(column(8.0).children(about).child(par).announced()).child(choices);
    let size = ((panes.about - Vec2::new(24.0, 120.0)) / Vec2::new(7.0, 6.0)).min(Vec2::new(104.0, 80.0)).floor();
    let monday = calendar.month.week(chrono::Weekday::Mon).first_day();
    let weeks = monday.iter_weeks().take_while(|week| *week == monday || week.month() == calendar.month.month());
    let week = |first: NaiveDate| row(4.0).children(first.iter_days().take(7).map(|day| cell(day, &calendar, size)));
    let weekday = |name| column(0.0).width(size.x).align(AlignItems::Center).child(text(name, theme::DIM).one_line());
    let month = column(4.0)
        .child(widgets::topic(month_title(calendar.month)))
        .child(row(4.0).children((1..=7).map(|day: u8| weekday(Wording::of_id("weekday", &day.to_string()).text()))))
        .children(weeks.map(week))
        .child(text(t!("daily-frame-marks-first"), theme::DIM).one_line());
    let keys = [
        widgets::button(Control::Back, t!("ui-back")),
        widgets::button(Control::West, t!("daily-month-before")),
        widgets::button(Control::East, t!("daily-month-after")),
    ];
    ui.show(Layer::Screen, widgets::page(t!("ui-daily-run"), panes.join(left, month), keys));
}
