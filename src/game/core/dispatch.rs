//! Carries out an action. It stands on the rest of the core, so that the rest can offer actions.

use bevy::prelude::*;

use super::{
    aiming::cursor::{self, Aiming},
    authoring::{reload, reveal},
    menus::action::UiAction,
    play::{cut_and_write, puzzles, shortcuts, solution_recorder, stairs, trips, turns},
    runs::{
        aftermath, challenges, daily, editing, editions, new_game, one_act, open_replay, opening, session,
        setup::NewGameSetup,
    },
    saves::{saving, undo},
    settings,
    states::{self, Menu, Screen},
};
use crate::{content::PackAddress, rules::Knowledge};

impl Command for UiAction {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::Nothing => {}
            Self::Go(screen) => states::go(world, screen),
            Self::Open(menu) => states::open(world, menu),
            Self::Resume => states::resume(world),
            Self::BackToMenu if world.contains_resource::<Knowledge>() => states::open(world, Menu::Pause),
            Self::BackToMenu => states::go(world, Screen::MainMenu),
            Self::Play(command) => _ = turns::play(world, command),
            Self::Dare(command) => _ = turns::dare(world, command),
            Self::ChoosePerk => turns::ask_for_perk(world),
            Self::Use(slot) => turns::use_or_aim(world, slot),
            Self::Throw(slot) => cursor::aim(world, Aiming::Throw(slot)),
            Self::Cut => cut_and_write::begin_cut(world),
            Self::ChooseQuality => cut_and_write::choose_quality(world),
            Self::Write(slot) => cut_and_write::begin_writing(world, slot),
            Self::Travel(goal) => trips::start(world, goal),
            Self::Retry => session::retry(world),
            Self::Set(change) => settings::change(world, change),
            Self::ForgetSeed => world.resource_mut::<NewGameSetup>().seed = None,
            Self::Daily(day) => daily::start(world, day),
            Self::Copy(text) => challenges::copy(world, text),
            Self::MakeChallenge => challenges::ask_how(world),
            Self::SendChallenge { as_file } => challenges::send(world, as_file),
            Self::PasteChallenge => challenges::paste(world),
            Self::Race(save) => challenges::accept(world, *save),
            Self::WatchWin => aftermath::watch_win(world),
            Self::ChooseClass(class) => {
                world.resource_mut::<NewGameSetup>().class = class;
                new_game::start(world, &PackAddress::Campaign, None);
            }
            Self::Quick(number) => shortcuts::use_quick_slot(world, number),
            Self::AssignQuick(item, number) => shortcuts::assign(world, item, number),
            Self::ShootAgain => shortcuts::shoot_again(world),
            Self::TellStory(record) => aftermath::tell_story(world, record.map(|record| *record)),
            Self::Watch(Some(file)) => open_replay::open_file(world, &file),
            Self::Watch(None) => aftermath::watch_replay(world),
            Self::WatchWayOut => aftermath::watch_way_out(world),
            Self::Fight => trips::fight(world),
            Self::Hint => puzzles::give_hint(world),
            Self::Puzzle(floor) => puzzles::start(world, floor),
            Self::ChooseEdition => editions::choose(world),
            Self::SetEdition(edition) => world.resource_mut::<NewGameSetup>().edition = edition,
            Self::MixEdition(changed) => editions::mix(world, changed),
            Self::ToggleLessons => editions::toggle_lessons(world),
            Self::ChooseAct => one_act::choose(world),
            Self::SetAct(act) => new_game::choose_class(world, act),
            Self::Draft(start) => one_act::draft(world, *start),
            Self::ExamineWords(command) => stairs::examine_words(world, command),
            Self::TurnBack => undo::turn_back(world),
            Self::Save => saving::save_now(world),
            Self::Escape => turns::offer_escape(world),
            Self::AuthorKey(action) => match session::question_for_authors_key(world, &action) {
                Some(question) => world.insert_resource(question),
                None => action.apply(world),
            },
            Self::Author(tool) => reload::use_author_tool(world, tool),
            Self::ToggleReveal => reveal::toggle(world),
            Self::RecordSolution => solution_recorder::toggle(world),
            Self::OpenEditor(Some(path)) => _ = editing::open_path(world, &path),
            Self::OpenEditor(None) => editing::ask_what_to_edit(world),
            Self::EditHere => editing::edit_here(world),
            Self::Edit(action) => {
                world.trigger(*action);
                world.flush();
            }
            Self::SwitchToPack(address) => new_game::switch_to_pack(world, address),
            Self::NewGame(address) => new_game::start(world, &address, None),
            Self::NewGameAs(address, class) => new_game::start(world, &address, Some(class)),
            Self::Replace(save) => new_game::replace(world, *save),
            Self::Adopt(incoming) => opening::adopt(world, *incoming),
            Self::Import(incoming) => opening::import(world, *incoming),
            Self::OpenFiles(paths) => opening::open(world, paths),
            Self::KeepPack(path) => opening::keep_pack(world, &path),
            Self::TakeIn(bundle) => opening::take_in(world, &bundle),
            Self::Export => opening::export(world),
            Self::ContinueFile(path) => new_game::continue_file(world, &path),
            Self::Continue(address) => new_game::continue_run(world, address),
            Self::ContinueFromBackup(address) => new_game::continue_from_backup(world, &address),
            Self::OpenPack(address) => new_game::open_pack(world, address),
            Self::Leave(destination) => session::leave(world, destination),
            Self::LeaveUnsaved(destination) => session::leave_unsaved(world, destination),
        }
    }
}
