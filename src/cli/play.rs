use super::{
    failure::Failure,
    shared::{RunChoice, claim, is_same_file},
};
use crate::{
    content::{Library, PackAddress},
    game::{self, Opening},
    save::{Home, Save},
};

pub(super) type Arguments = RunChoice;

pub(super) fn open_menu(library: Library) -> Result<(), Failure> {
    open(|_| Ok(Opening::Menu), library)
}

pub(super) fn execute(choice: Arguments, library: Library) -> Result<(), Failure> {
    let opening = |home: &Home| {
        if let Some(file) = &choice.load {
            let target = choice.save.as_deref().unwrap_or(file);
            let (save, slot) = choice.resume(file, Some(target))?;
            let save = home.with_its_pack(save, file, &library);
            let (slot, keeps_file) =
                (slot.ok_or(Failure::Reported)?, !is_same_file(target, &home.save_for(&save.address)));
            // Saving elsewhere may replace another run, as a new game does.
            return Ok(match is_same_file(target, file) {
                true => Opening::Resume { save, slot, keeps_file },
                false => Opening::New { save, slot, keeps_file },
            });
        }
        let save = choice.new_run(&library)?;
        let path = choice.save.clone().unwrap_or_else(|| home.save_for(&save.address));
        let has_turns = || Save::load(&path).is_ok_and(|old| old.state.turn > 0);
        if choice.save.is_none() && path.exists() && (save.address == PackAddress::Campaign || has_turns()) {
            return Ok(Opening::AskToReplace(save));
        }
        Ok(Opening::New { save, slot: claim(&path)?, keeps_file: choice.save.is_some() })
    };
    open(opening, library.clone())
}

fn open(opening: impl FnOnce(&Home) -> Result<Opening, Failure>, library: Library) -> Result<(), Failure> {
    let home = Home::prepare().map_err(|error| Failure::Input(error.to_string()))?;
    show(opening(&home)?, library, home)
}

pub(super) fn show(opening: Opening, library: Library, home: Home) -> Result<(), Failure> {
    let show_error = crate::platform::leave_own_console();
    game::open(opening, library, home).inspect_err(|error| show_error(error)).map_err(Failure::Input)
}
