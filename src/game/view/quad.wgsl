// One instance for each quad. `drawing.rs` fills it in.

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) in_image: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var image_sampler: sampler;

@vertex
fn place(
    @builtin(vertex_index) index: u32,
    @location(0) area: vec4<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) corner: vec2<f32>,
    @location(3) across: vec2<f32>,
    @location(4) down: vec2<f32>,
) -> Corner {
    let which = vec2(f32(index & 1u), f32(index >> 1u));
    let at = select(area.xy, area.zw, which > vec2(0.5));
    return Corner(vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), corner + across * which.x + down * which.y, colour);
}

fn tinted(in: Corner) -> vec4<f32> {
    return textureSampleLevel(image, image_sampler, in.in_image, 0.0) * in.colour;
}

@fragment
fn plain(in: Corner) -> @location(0) vec4<f32> {
    return in.colour;
}

// As if over black.
@fragment
fn solid(in: Corner) -> @location(0) vec4<f32> {
    let colour = tinted(in);
    return vec4(colour.rgb * colour.a, 1.0);
}

@fragment
fn blended(in: Corner) -> @location(0) vec4<f32> {
    return tinted(in);
}
