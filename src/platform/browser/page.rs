//! What the page tells the game, and the game the page.

use std::{collections::BTreeSet, path::PathBuf};

use gilrs::GilrsBuilder;
use wasm_bindgen::prelude::*;

use crate::platform::PageRequest;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    fn listen(hear: JsValue);
    #[wasm_bindgen(js_name = pollGamepads)]
    fn poll_gamepads(poll: JsValue);
    #[wasm_bindgen(js_name = watchEdits)]
    fn watch_edits(hear: JsValue);
    #[wasm_bindgen(js_name = reportFault)]
    pub fn report_fault(sentence: &str);
    #[wasm_bindgen(js_name = nowPlaying)]
    pub fn now_playing(path: &str);
    #[wasm_bindgen(js_name = nowSpeaking)]
    pub fn now_speaking(tag: &str);
    /// What a screen reader is to say now, and all that is on screen.
    pub fn speak(news: &str, screen: Vec<String>);
    /// The first call fetches it, and the game is woken once it is there.
    #[wasm_bindgen(js_name = wideFont)]
    pub fn packed_wide_font() -> Option<Vec<u8>>;
    /// Whether this copy of the game is in a Web Worker, to run an errand.
    #[wasm_bindgen(js_name = isAHelper)]
    pub fn is_a_helper() -> bool;
    /// Where a link to a room opens.
    pub fn site() -> Option<String>;
}

/// The page takes this as the sign that the game is up. Each request is JSON.
pub fn on_page_request(hear: impl Fn(PageRequest) + 'static) {
    let parse = move |text: String| serde_json::from_str(&text).map(&hear).is_ok();
    listen(Closure::<dyn Fn(String) -> bool>::new(parse).into_js_value());
}

/// A page gets no signals. It runs its timers early as it is hidden.
pub fn on_interrupt(_: impl Fn() + 'static) -> Result<(), String> {
    Ok(())
}

/// Only tells that something has happened, and reads nothing.
pub fn on_gamepad_event(hear: impl Fn() + 'static) {
    let Ok(mut pads) = GilrsBuilder::new().with_default_filters(false).build() else { return };
    let poll = move || {
        if std::iter::from_fn(|| pads.next_event()).count() > 0 {
            hear();
        }
    };
    poll_gamepads(Closure::<dyn FnMut()>::new(poll).into_js_value());
}

/// Only the page edits packs, and it tells the newest watch of each edit.
pub struct FolderWatch;

impl FolderWatch {
    pub fn new(on_change: impl Fn() + 'static) -> Result<Self, String> {
        watch_edits(Closure::<dyn Fn()>::new(on_change).into_js_value());
        Ok(Self)
    }

    pub fn cover(&mut self, _: &BTreeSet<PathBuf>) -> Result<(), String> {
        Ok(())
    }
}
