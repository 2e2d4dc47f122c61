// Places one vertex of one chunk of a terrain: see ui/viewport/batching/TerrainLevels.h. Each chunk is two
// members, as `ChunkMember` lays them out.

#pragma include member.glsl

// X and Z within the chunk, in samples.
in vec3 vertexPosition;

uniform int chunkLevel;
uniform sampler2D heights;
uniform sampler2D cellErrors;
// From one sample to the next, and the place of the first.
uniform vec4 sampleGrid;
// From the terrain's own space to one that is relative to the pass's origin.
uniform mat4 toPlace;
uniform vec4 modelPaint;

out vec3 place;
// X and Z in the terrain's own metres, and across its surface texture.
out vec4 onGround;
flat out vec4 paint;
// As for a shape, of which only the last is used.
flat out vec4 finish;

const int chunkSide = 64;

// On a side or at a corner, it is that of the coarsest chunk there, so that they all agree and leave no crack.
int levelAt(ivec2 within) {
    ivec2 side = 1 + ivec2(equal(within, ivec2(chunkSide))) - ivec2(equal(within, ivec2(0)));
    int index = 3 * side.y + side.x;
    ivec4 bytes = ivec4(texelAt(members, firstMember + 2 * gl_InstanceID + 1) * 255.0 + 0.5);
    int levels = bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
    return index == 4 ? chunkLevel : levels >> 4 * (index > 4 ? index - 1 : index) & 15;
}

vec2 errorOfCell(ivec2 cell, int level) {
    ivec2 chunk = cell >> (6 - level);
    ivec2 corner = chunk * ivec2(chunkSide, chunkSide / 2) + ivec2(chunkSide - (2 * chunkSide >> level), 0);
    return texelFetch(cellErrors, corner + cell - (chunk << (6 - level)), 0).rg;
}

// How far the cells around a vertex lie above the true ground, and below it.
vec2 errorAround(ivec2 vertex, int level, ivec2 lastSample) {
    int coarse = max(level, 1);
    ivec2 lastCell = (lastSample - 1) >> coarse;
    ivec2 low = clamp((vertex >> coarse) - 1, ivec2(0), lastCell);
    ivec2 high = min(vertex >> coarse, lastCell);
    vec2 error = max(max(errorOfCell(low, coarse), errorOfCell(high, coarse)),
                     max(errorOfCell(ivec2(low.x, high.y), coarse), errorOfCell(ivec2(high.x, low.y), coarse)));
    return level == 0 ? vec2(0.0) : error;
}

void main() {
    vec4 member = texelAt(members, firstMember + 2 * gl_InstanceID);
    ivec2 within = ivec2(vertexPosition.xz);
    int level = levelAt(within);
    // A vertex that the coarser side lacks joins the one before it, which may be a corner.
    within = within >> level << level;
    level = levelAt(within);

    ivec2 lastSample = textureSize(heights, 0) - 1;
    ivec2 vertex = ivec2(member.rg * 255.0 + 0.5) * chunkSide + within;
    ivec2 taken = min(vertex, lastSample);
    onGround = vec4(vec2(taken) * sampleGrid.xy + sampleGrid.zw, (vec2(taken) + 0.5) / vec2(lastSample + 1));
    vec3 exact = (toPlace * vec4(onGround.x, texelFetch(heights, taken, 0).r, onGround.y, 1.0)).xyz;
#ifdef WIRE
    vec2 error = vec2(0.0);
#else
    vec2 error = errorAround(vertex, level, lastSample);
#endif
    // It is drawn at or below the true ground, and lit at or above it, where no level's shadow reaches.
    vec3 drawn = exact - toPlace[1].xyz * error.x;
    place = exact + toPlace[1].xyz * error.y;
    paint = modelPaint;
    finish = vec4(0.0, 1.0, 0.0, determinant(mat3(toPlace)) < 0.0 ? -1.0 : 1.0);

    gl_Position = toClip * vec4(drawn, 1.0);
    // Far off, depths are too coarse to tell a road from the ground beneath it, so the ground gives way.
    gl_Position.z += 6e-7 * gl_Position.w;
    finishVertex(drawn, member.a);
}
