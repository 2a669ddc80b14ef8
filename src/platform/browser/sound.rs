//! Sound through the browser, which decodes and mixes off the page's thread.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = speaker)]
    fn load(bytes: &[u8]) -> u32;
    #[wasm_bindgen(js_namespace = speaker)]
    fn play(clip: u32, volume: f32, speed: f32);
    #[wasm_bindgen(js_namespace = speaker)]
    fn ambience(clip: Option<u32>, volume: f32);
    #[wasm_bindgen(js_namespace = speaker)]
    fn music(file: Option<Vec<u8>>, volume: f32);
}

/// Its number in the page.
#[derive(Clone)]
pub struct Clip(u32);

impl Clip {
    pub fn decode(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(load(&bytes)))
    }
}

pub struct SoundDevice;

impl SoundDevice {
    pub fn start(_: fn(String)) -> Self {
        Self
    }

    pub fn play(&self, clip: Clip, volume: f32, speed: f32) {
        play(clip.0, volume, speed);
    }

    pub fn set_ambience(&self, clip: Option<Clip>, volume: f32) {
        ambience(clip.map(|clip| clip.0), volume);
    }

    pub fn set_music(&self, file: Option<Vec<u8>>, volume: f32) {
        music(file, volume);
    }
}
