// Two triangles for each quad. `drawing.rs` lists their corners.

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) in_image: vec2<f32>,
    @location(1) @interpolate(flat) colour: vec4<f32>,
}

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var image_sampler: sampler;

@vertex
fn place(@location(0) at: vec2<f32>, @location(1) in_image: vec2<f32>, @location(2) colour: vec4<f32>) -> Corner {
    return Corner(vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), in_image, colour);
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
