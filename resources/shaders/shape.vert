// Places one vertex of one instance. Positions are relative to `origin`, to stay exact far from the middle.

in vec3 vertexPosition;
in vec3 vertexNormal;

// As ui/viewport/batching/Instance.h lays them out, in rows of 4096 texels.
uniform sampler2D instances;
// The instances that this pass draws: three bytes of slot, and one that tells outlines apart.
uniform sampler2D members;
uniform int firstMember;
uniform vec3 origin;
uniform mat4 toClip;
uniform float pixelsPerMetre;

out vec3 place;
out vec3 smoothNormal;
flat out vec4 paint;
// Metallic, roughness, glow, and -1 if it is mirrored.
flat out vec4 finish;
flat out float outlineId;

#ifdef MODEL
uniform vec4 modelPaint;
uniform vec2 modelFinish;
#endif
#ifdef IN_BOX
// The box that a unit cube is stretched to.
uniform vec3 boxMiddle;
uniform vec3 boxSize;
#endif
#ifdef VERTEX_COLORS
in vec4 vertexColor;
out vec4 tint;
#endif
#ifdef MAPPED
in vec2 vertexUv;
in vec2 vertexSecondUv;
out vec4 uvs;
#endif

vec4 texelAt(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 4095, index >> 12), 0);
}

void main() {
#ifdef DOTS
    vec4 member = texelAt(members, firstMember + gl_VertexID);
#else
    vec4 member = texelAt(members, firstMember + gl_InstanceID);
#endif
    ivec3 bytes = ivec3(member.rgb * 255.0 + 0.5);
    int first = 5 * (bytes.r + (bytes.g << 8) + (bytes.b << 16));
    mat3x4 rows = mat3x4(texelAt(instances, first), texelAt(instances, first + 1), texelAt(instances, first + 2));
    mat3 axes = transpose(mat3(rows));
    vec3 position = vertexPosition;
#ifdef IN_BOX
    position = boxMiddle + position * boxSize;
#endif
    place = axes * position + (vec3(rows[0].w, rows[1].w, rows[2].w) - origin);
    gl_Position = toClip * vec4(place, 1.0);
    outlineId = member.a;
    paint = texelAt(instances, first + 3);
    finish = texelAt(instances, first + 4);

#ifdef DOTS
    gl_PointSize = max(finish.w * pixelsPerMetre / gl_Position.w, 1.0);
#endif
    // Cofactors need no division, so a shape that is scaled flat keeps the normals of its flat sides.
    vec3 longest = max(max(abs(axes[0]), abs(axes[1])), abs(axes[2]));
    axes /= max(max(longest.x, longest.y), max(longest.z, 1e-30));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    finish.w = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    smoothNormal = cofactors * vertexNormal * finish.w;
    smoothNormal *= inversesqrt(max(dot(smoothNormal, smoothNormal), 1e-30));

#ifdef MODEL
    // Negative where the node does not override its model.
    paint = vec4(paint.r < 0.0 ? modelPaint.rgb : paint.rgb, paint.a * modelPaint.a);
    finish.xy = mix(finish.xy, modelFinish, lessThan(finish.xy, vec2(0.0)));
#endif
#ifdef STAND_IN
    paint = modelPaint;
#endif
#ifdef VERTEX_COLORS
    tint = vertexColor;
#endif
#ifdef MAPPED
    uvs = vec4(vertexUv, vertexSecondUv);
#endif
#ifdef BEHIND
    gl_Position.z = 0.5 * (gl_Position.z + gl_Position.w);
#endif
#ifdef IN_FRONT
    gl_Position.z = 0.5 * (gl_Position.z - gl_Position.w);
#endif
}
