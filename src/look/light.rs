/// How much of each of red, green and blue a cell keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tint(pub [f32; 3]);

impl Tint {
    pub const FULL: Self = Self([1.0; 3]);
    /// Dim and cold.
    pub const REMEMBERED: Self = Self([0.47, 0.51, 0.66]);
    /// Rock that no floor touches, which only authors get to see.
    pub const BURIED: Self = Self([0.36, 0.34, 0.40]);

    /// The player's lamp: warm, and falling off to a rim that is still brighter than memory.
    pub fn lamp(distance_squared: i32, radius: i32) -> Self {
        let far = (distance_squared as f32 / (radius * radius) as f32).min(1.0).powf(0.75);
        Self([1.0 - 0.24 * far, 0.97 - 0.28 * far, 0.86 - 0.22 * far].map(|part| part * 1.12))
    }
}
