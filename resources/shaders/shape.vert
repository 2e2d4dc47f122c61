// Places one vertex of one instance. Positions are relative to `origin`, to stay exact far from the middle.

#pragma include tiling.glsl
#pragma include member.glsl

in vec3 vertexPosition;
in vec3 vertexNormal;

// As ui/viewport/batching/Instance.h lays them out. A member's first three bytes are its slot here.
uniform sampler2D instances;
uniform vec3 origin;
uniform float pixelsPerMetre;

out vec3 place;
out vec3 smoothNormal;
flat out vec4 paint;
// Metallic, roughness, glow, and -1 if it is mirrored.
flat out vec4 finish;

#ifdef MODEL
uniform vec4 modelPaint;
uniform vec2 modelFinish;
#endif
#ifdef IN_BOX
// The box that a unit cube is stretched to.
uniform vec3 boxMiddle;
uniform vec3 boxSize;
#endif
#ifdef EDGE
// Towards the eye, so that an edge is not lost in its own faces.
uniform vec3 edgeLift;
#endif
#ifdef VERTEX_COLORS
in vec4 vertexColor;
out vec4 tint;
#endif
#ifdef MAPPED
in vec2 vertexUv;
in vec2 vertexSecondUv;
out vec4 uvs;
#ifdef BY_THE_METRE
in vec4 vertexGuide;
#endif
#ifdef STRETCHED
in vec3 vertexAcross;
in vec3 vertexUp;
#endif
#endif

#ifdef SHADED_DOTS
#pragma include shading.glsl

flat out vec4 dotLight;
#endif

void main() {
#ifdef DOTS
    vec4 member = texelAt(members, firstMember + gl_VertexID);
#else
    vec4 member = texelAt(members, firstMember + gl_InstanceID);
#endif
    ivec3 bytes = ivec3(member.rgb * 255.0 + 0.5);
    int first = 6 * (bytes.r + (bytes.g << 8) + (bytes.b << 16));
    mat3x4 rows = mat3x4(texelAt(instances, first), texelAt(instances, first + 1), texelAt(instances, first + 2));
    mat3 axes = transpose(mat3(rows));
    vec3 position = vertexPosition;
#ifdef IN_BOX
    position = boxMiddle + position * boxSize;
#endif
    place = axes * position + (vec3(rows[0].w, rows[1].w, rows[2].w) - origin);
    gl_Position = toClip * vec4(place, 1.0);
    paint = texelAt(instances, first + 3);
    finish = texelAt(instances, first + 4);

#ifdef EDGE
    gl_Position = toClip * vec4(place + edgeLift, 1.0);
    // A shape of a few pixels would be all edge.
    paint.a = smoothstep(3.0, 10.0, finish.w * pixelsPerMetre);
#endif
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
    // Negative where the node does not override its model or its material.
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
#ifdef BY_THE_METRE
    uvs = metreUv(place + origin, vertexGuide, transpose(mat3(rows)), cofactors, finish.w).xyxy;
#endif
#ifdef STRETCHED
    // As `repeatedUv` in core/geometry/Mesh.h.
    vec3 size = texelAt(instances, first + 5).xyz;
    uvs = vec2(vertexUv.x * length(vertexAcross * size), 1.0 + (vertexUv.y - 1.0) * length(vertexUp * size)).xyxy;
#endif
#endif
    finishVertex(place, member.a);
#ifdef SHADED_DOTS
    dotLight = shaded();
#endif
}
