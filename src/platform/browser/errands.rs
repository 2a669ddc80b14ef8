//! Long work, in a Web Worker with a copy of the game. `web/site/errands.js` carries the texts to and fro.

use std::{any::type_name, time::Duration};

use wasm_bindgen::prelude::*;

use crate::platform::{Errand, Instant};

/// The worker hears of a rest only between two calls.
const SLICE: Duration = Duration::from_millis(4);

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = sendErrand)]
    fn send_errand(kind: &str, errand: &str, reads: Vec<String>, hear: JsValue) -> u32;
    #[wasm_bindgen(js_name = restErrand)]
    fn rest_errand(number: u32, milliseconds: f64);
    #[wasm_bindgen(js_name = callOffErrand)]
    fn call_off_errand(number: u32);
}

/// An errand that is being run. Dropping this calls it off.
pub struct Running(u32);

impl Running {
    pub fn start<E: Errand>(errand: E, post: impl FnOnce(E::Answer) + Send + 'static) -> Self {
        let reads = errand.reads().iter().map(|path| path.to_string_lossy().into()).collect();
        let hear = move |answer: Option<String>| {
            post(answer.and_then(|text| ron::from_str(&text).ok()).unwrap_or_else(E::given_up))
        };
        let text = ron::to_string(&errand).expect("an errand is plain data");
        Self(send_errand(type_name::<E>(), &text, reads, Closure::once_into_js(hear)))
    }

    pub fn rest(&self, time: Duration) {
        rest_errand(self.0, time.as_secs_f64() * 1000.0);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        call_off_errand(self.0);
    }
}

/// In the worker, if the errand is of this kind: a function that works for a moment, and at last gives the answer.
pub fn serve<E: Errand>(kind: &str, errand: &str) -> Option<JsValue> {
    let errand: E = (kind == type_name::<E>()).then(|| ron::from_str(errand).expect("the same build wrote it"))?;
    let mut steps = errand.steps();
    let slice = move || {
        let began = Instant::now();
        let answer = steps.find(|step| step.is_some() || began.elapsed() > SLICE).flatten()?;
        ron::to_string(&answer).ok()
    };
    Some(Closure::<dyn FnMut() -> Option<String>>::new(slice).into_js_value())
}
