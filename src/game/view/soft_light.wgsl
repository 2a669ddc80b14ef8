// A tile's four corners, each in its own light, so that light fades smoothly across cells.
// It draws what the game uses of a tilemap: square tiles from one sheet, never flipped or animated.

#import bevy_ecs_tilemap::common::{VertexInput, tilemap_data}
#import bevy_ecs_tilemap::square::get_mesh
#import bevy_ecs_tilemap::vertex_output::MeshVertexOutput
#import bevy_sprite::mesh2d_view_bindings::view

@vertex
fn vertex(in: VertexInput) -> MeshVertexOutput {
    // Clockwise from the bottom left.
    let corner = in.v_index % 4u;
    let within = vec2(f32(corner >= 2u), f32(corner == 0u || corner == 3u));
    let tile = u32(in.uv.z);
    let columns = u32(round(tilemap_data.texture_size.x / tilemap_data.tile_size.x));
    let place = vec2(f32(tile % columns), f32(tile / columns));
    // `packed_light` in `lighting.rs` makes these.
    let packed = u32(in.color[corner]);
    let light = vec3(f32(packed & 255u), f32((packed >> 8u) & 255u), f32(packed >> 16u)) / 128.0;

    var out: MeshVertexOutput;
    out.position = view.clip_from_world * get_mesh(in.v_index, vec3(in.position.xy, 0.0)).world_position;
    out.uv = vec4((place + within) * tilemap_data.tile_size / tilemap_data.texture_size, within);
    out.color = vec4(pow(light, vec3(2.2)), 1.0);
    out.tile_id = i32(tile);
    out.storage_position = vec2<u32>(in.position.xy);
    return out;
}
