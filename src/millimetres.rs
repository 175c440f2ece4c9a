//! Lengths are in millimetres throughout. These convert the other units.

pub const MM_PER_INCH: f32 = 25.4;
pub const MM_PER_POINT: f32 = MM_PER_INCH / 72.0;
