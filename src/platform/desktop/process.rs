//! What reaches the process from outside its window: signals, gamepads and a console.

use std::{thread, time::Duration};

use gilrs::GilrsBuilder;

use crate::platform::PageRequest;

/// There is no page round a window.
pub fn on_page_request(_: impl Fn(PageRequest) + 'static) {}

/// A fault that ends the game is the error of `inkdelve` itself.
pub fn report_fault(_: &str) {}

/// Only tells that something has happened, and reads nothing.
pub fn on_gamepad_event(hear: impl Fn() + Send + 'static) {
    // On Windows, Bevy's reader polls on a thread of its own, and may learn of an event this much later.
    const LAG: Duration = Duration::from_millis(20);
    thread::spawn(move || {
        // Bevy reports the same failure.
        let Ok(mut pads) = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build() else {
            return;
        };
        let mut patience = None;
        loop {
            let event = pads.next_event_blocking(patience);
            if event.is_some() || patience.is_some() {
                hear();
            }
            patience = event.map(|_| LAG);
        }
    });
}

cfg_select! {
    windows => {
        use std::{io, sync::OnceLock};

        use windows_sys::{Win32::System::Console, core::BOOL};

        /// Windows ends the process as soon as the handler for a closing console returns, so `hear` runs inside it.
        pub fn on_interrupt(hear: impl Fn() + Send + Sync + 'static) -> Result<(), String> {
            static HEAR: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();
            extern "system" fn handle(_: u32) -> BOOL {
                HEAR.get().map(|hear| hear()).is_some().into()
            }
            HEAR.set(Box::new(hear)).map_err(|_| "they have a handler already")?;
            // SAFETY: `handle` has the signature that Windows expects, and is there for good.
            match unsafe { Console::SetConsoleCtrlHandler(Some(handle), 1) } {
                0 => Err(io::Error::last_os_error().to_string()),
                _ => Ok(()),
            }
        }

        /// Closes the console that a double click opened. The program stays one for the console,
        /// because a shell neither waits for any other kind nor shows its output.
        /// Returns what then shows an error.
        pub fn leave_own_console() -> impl Fn(&str) {
            use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

            let mut users = [0; 2];
            // SAFETY: the list has room for as many as we say, and nothing holds the console's handles.
            let has_left = unsafe { Console::GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 && Console::FreeConsole() != 0 };
            move |error| {
                let [text, title] = [error, "Inkdelve"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
                if has_left {
                    // SAFETY: both texts end in a zero, and outlive the call.
                    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
                }
            }
        }
    }
    _ => {
        /// For SIGINT, SIGTERM and SIGHUP. A process has one handler.
        pub fn on_interrupt(hear: impl Fn() + Send + Sync + 'static) -> Result<(), String> {
            ctrlc::set_handler(hear).map_err(|cause| cause.to_string())
        }

        /// Only Windows opens a console for a program.
        pub fn leave_own_console() -> impl Fn(&str) {
            |_| {}
        }
    }
}

/// Only a page has a text pane that must follow.
pub fn now_playing(_: &str) {}
