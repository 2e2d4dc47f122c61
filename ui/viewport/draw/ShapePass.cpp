#include "ui/viewport/draw/ShapePass.h"

#include "ui/viewport/draw/Materials.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

const Style solidStyle{"shape.vert", "surface.frag", Blend::None, Depth::Written};
const Style glassStyle{"shape.vert",  "surface.frag", Blend::Veil,
                       Depth::Tested, Sides::Both,    "#define GLASS\n"};
const Style depthStyle{"shape.vert", "depth.frag", Blend::None, Depth::Written};
const Style lampDepthStyle{"shape.vert", "depth.frag",         Blend::None, Depth::Written,
                           Sides::Both,  "#define LAMP_MAP\n", true};
const Style outlineStyle{"shape.vert",  "edge.frag", Blend::Veil,
                         Depth::Tested, Sides::Both, "#define EDGE\n"};
const Style wireStyle{"shape.vert", "wire.frag", Blend::None, Depth::Written};

/// A blended part is solid where its alpha is at least `blendCutoff`.
float cutoffOf(const Material& material, float blendCutoff) {
    const float alpha = std::max(material.color.a, 1e-6F);
    return material.alphaMode == AlphaMode::Opaque ? 0
           : material.alphaMode == AlphaMode::Mask ? material.alphaCutoff / alpha
                                                   : blendCutoff / alpha;
}

/// Of the dot or the block that stands for a mesh.
float plainOpacityOf(GpuScene& gpuScene, quint32 keyIndex) {
    return gpuScene.traitsOfBatch(keyIndex).isAllGlass ? gpuScene.meanColorOfBatch(keyIndex).paint.a : 1;
}

std::shared_ptr<const Mesh> unitBox() {
    return {std::shared_ptr<const Mesh>(), meshOf(Kind::Box)};
}

Style asDots(Style style) {
    if (style.fragment == solidStyle.fragment) {
        style.fragment = "dot.frag";
        style.define("SHADED_DOTS");
    }
    return style.define("DOTS");
}

Style litBy(Style style, const std::string& lighting, const Material& material) {
    style.defines +=
        lighting.empty() || material.isUnlit ? "#define UNLIT\n#define SHADOW_MAPS 0\n" : lighting;
    return style;
}

} // namespace

ShapePass::ShapePass(Engine& engine, GpuScene& gpuScene, GpuTexture* color, GpuTexture* depth)
    : Pass(engine, color, depth), m_gpuScene(gpuScene), m_table(engine.owner(), Texels::ExactBytes) {
    uniforms().set("instances", gpuScene.table()).set("members", m_table.texture());
}

void ShapePass::begin(const Frustum& frustum, glm::dvec3 origin, bool clears) {
    Pass::begin({int(frustum.size.x), int(frustum.size.y)}, clears);
    m_members.clear();
    m_origin = origin;
    m_hasFog = false;
    uniforms()
        .set("origin", glm::vec3(origin))
        .set("cutAway", m_gpuScene.cutAway().value_or(0) - origin.y)
        .set("toClip", glm::translate(frustum.matrix(), origin))
        .set("pixelsPerMetre", frustum.pixelsPerMetre());
}

void ShapePass::setFog(glm::dvec3 eye, double distance) {
    m_hasFog = true;
    uniforms().set("fog", glm::vec4(eye - m_origin, 1 / std::max(distance, 1e-3)));
}

template <typename Visit>
void ShapePass::forEachPart(const Listed& batch, Visit visit) {
    for (size_t part = 0; batch.mesh && !batch.isPlain() && part < batch.mesh->parts.size(); ++part) {
        visit(part, m_gpuScene.materialsOfBatch(batch.form.keyIndex)[part]);
    }
}

void ShapePass::drawSolids(const Batches& batches, const std::string& lighting) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (batch.isPlain() && !m_gpuScene.traitsOfBatch(batch.form.keyIndex).isAllGlass) {
            drawPlain(batch, litBy(solidStyle, lighting, {}));
        }
        forEachPart(batch, [&](size_t part, const ResolvedMaterial& resolved) {
            const Material& material = resolved.material;
            drawPart(batch, part, resolved, litBy(solidStyle, lighting, material), cutoffOf(material, 0.99F),
                     !lighting.empty());
        });
    }
}

void ShapePass::drawGlass(const Batches& batches, const std::string& lighting) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (!batch.mesh) {
            drawStandIn(batch);
        } else if (batch.isPlain() &&
                   (batch.form.isFaded || m_gpuScene.traitsOfBatch(batch.form.keyIndex).isAllGlass)) {
            drawPlain(batch, litBy(glassStyle, lighting, {}));
        }
        forEachPart(batch, [&](size_t part, const ResolvedMaterial& resolved) {
            const Material& material = resolved.material;
            const bool isBlended = material.alphaMode == AlphaMode::Blend;
            if (isBlended || batch.form.isFaded) {
                drawPart(batch, part, resolved,
                         litBy(glassStyle, lighting, material).define("BLENDED", isBlended),
                         cutoffOf(material, 0), !lighting.empty());
            }
        });
    }
}

void ShapePass::drawDepths(const Batches& batches) {
    drawCasters(batches, depthStyle);
}

void ShapePass::drawLampDepths(const Batches& batches) {
    drawCasters(batches, lampDepthStyle);
}

void ShapePass::drawCasters(const Batches& batches, const Style& style) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (batch.isPlain() && plainOpacityOf(m_gpuScene, batch.form.keyIndex) > 0.5F) {
            drawPlain(batch, style);
        }
        forEachPart(batch, [&](size_t part, const ResolvedMaterial& resolved) {
            const Material& material = resolved.material;
            // Light is stopped by either side of a model's face.
            ResolvedMaterial caster = material.alphaMode == AlphaMode::Opaque ? ResolvedMaterial() : resolved;
            caster.material.isDoubleSided = !isShape(batch.key.kind) || material.isDoubleSided;
            drawPart(batch, part, caster, style, cutoffOf(material, 0.5F), false);
        });
    }
}

void ShapePass::drawEdges(const Batches& batches) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (!batch.mesh) {
            drawStandIn(batch);
        } else if (batch.isPlain()) {
            drawPlain(batch, wireStyle);
        } else if (const DrawRange lines =
                       m_gpuScene.gpuAssets().edges(batch.mesh, batch.key.kind, batch.form.level);
                   lines.count > 0) {
            drawMembers(batch, Style(wireStyle).define("MODEL"), lines, true)
                .set("modelPaint", m_gpuScene.meanColorOfBatch(batch.form.keyIndex).paint);
        }
    }
}

void ShapePass::drawOutlines(const Batches& batches, glm::vec3 lift, glm::vec3 light) {
    uniforms().set("edgeLift", lift).set("edgeLight", light);
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (!batch.mesh || batch.isPlain()) {
            continue;
        }
        const DrawRange lines = m_gpuScene.gpuAssets().outline(batch.mesh, batch.key.kind, batch.form.level);
        if (lines.count > 0) {
            drawMembers(batch, outlineStyle, lines, true);
        }
    }
}

void ShapePass::drawSilhouettes(const Batches& batches, const Style& style) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (!batch.mesh) {
            drawBox(batch, style, Primitive::Triangles, {});
        } else if (batch.isPlain()) {
            drawPlain(batch, style);
        }
        forEachPart(batch, [&](size_t part, const ResolvedMaterial&) {
            const DrawRange range =
                m_gpuScene.gpuAssets().part(batch.mesh, batch.key.kind, batch.form.level, part);
            if (range.count > 0) {
                drawMembers(batch, style, range, true);
            }
        });
    }
}

void ShapePass::drawSolids(const ChunkBatches& batches, const std::string& lighting) {
    drawChunks(batches, litBy(solidStyle, lighting, {}));
}

void ShapePass::drawDepths(const ChunkBatches& batches) {
    drawChunks(batches, depthStyle);
}

void ShapePass::drawLampDepths(const ChunkBatches& batches) {
    drawChunks(batches, lampDepthStyle);
}

void ShapePass::drawEdges(const ChunkBatches& batches) {
    drawChunks(batches, wireStyle);
}

void ShapePass::finish() {
    if (m_members != m_uploadedMembers) {
        const QByteArray bytes = bytesOf(m_members);
        m_table.reserve(size_t(bytes.size()));
        m_table.write(bytes, 0, size_t(bytes.size()));
        m_uploadedMembers = m_members;
    }
}

ShapePass::Listed ShapePass::list(const Batch& batch) {
    const auto first = int(m_members.size());
    m_members.insert(m_members.end(), batch.members.begin(), batch.members.end());
    return {batch.form, m_gpuScene.instances().batchKeys().all()[batch.form.keyIndex],
            m_gpuScene.meshOfBatch(batch.form.keyIndex), first, int(batch.members.size())};
}

void ShapePass::drawPart(const Listed& batch, size_t part, const ResolvedMaterial& resolved, Style style,
                         float cutoff, bool isLit) {
    const Material& material = resolved.material;
    GpuAssets& gpu = m_gpuScene.gpuAssets();
    const DrawRange range = resolved.isTiledByMetre
                                ? gpu.guidedPart(batch.mesh, batch.key.kind, batch.form.level, part)
                                : gpu.part(batch.mesh, batch.key.kind, batch.form.level, part);
    if (range.count == 0 || cutoff > 1) {
        return;
    }

    const BoundMaterial bound(m_gpuScene, resolved, isLit && !material.isUnlit);
    bound.addTo(style);
    style.define("MODEL", !isShape(batch.key.kind) || batch.key.namesMaterials())
        .define("VERTEX_COLORS", !batch.mesh->colors.empty())
        .define("STRETCHED", !batch.mesh->uvAxes.empty() && !resolved.isTiledByMetre)
        .define("CUTOUT", cutoff > 0);
    bound.addTo(drawMembers(batch, std::move(style), range, material.isDoubleSided).set("cutoff", cutoff));
}

void ShapePass::drawPlain(const Listed& batch, Style style) {
    const Bounds& box = batch.mesh->bounds;
    const Material& material = m_gpuScene.materialsOfBatch(batch.form.keyIndex).front().material;
    const MeanColor mean = m_gpuScene.meanColorOfBatch(batch.form.keyIndex);
    GpuAssets& gpu = m_gpuScene.gpuAssets();
    style.define("MODEL").define("IN_BOX");
    // Dots are the vertices of one instance, which a software renderer gets through far sooner.
    Uniforms& own = batch.form.level == Level::Dot
                        ? draw(asDots(inView(style)), gpu.dots(batch.count))
                        : drawMembers(batch, style, gpu.part(unitBox(), Kind::Box, Level::Full, 0), false);
    own.set("firstMember", batch.first)
        .set("boxSize", glm::vec3(box.size()))
        .set("boxMiddle", glm::vec3(box.center()))
        .set("modelPaint", glm::vec4(glm::vec3(mean.paint), plainOpacityOf(m_gpuScene, batch.form.keyIndex)))
        .set("modelFinish", glm::vec2(material.metallic, material.roughness))
        .set("modelGlow", mean.glow);
}

void ShapePass::drawStandIn(const Listed& batch) {
    const AssetName& name = batch.key.mesh.name;
    const AssetCache::State state = m_gpuScene.assets().state(name);
    const glm::vec3 color =
        state == AssetCache::State::Missing ? glm::vec3(0.9, 0.3, 0.02) : glm::vec3(0.1, 0.35, 0.9);
    const Style veil = litBy(glassStyle, {}, {});
    if (state == AssetCache::State::Arriving) {
        drawBox(batch, veil, Primitive::Triangles, {color, 0.6}, float(m_gpuScene.assets().progress(name)));
    }
    drawBox(batch, veil, Primitive::Triangles, {color, 0.3});
    drawBox(batch, wireStyle, Primitive::Lines, {color, 1});
}

void ShapePass::drawBox(const Listed& batch, Style style, Primitive primitive, glm::vec4 paint,
                        float height) {
    const std::shared_ptr<const Mesh> box = unitBox();
    GpuAssets& gpu = m_gpuScene.gpuAssets();
    const DrawRange range = primitive == Primitive::Lines ? gpu.edges(box, Kind::Box, Level::Full)
                                                          : gpu.part(box, Kind::Box, Level::Full, 0);
    const glm::vec3 size = (batch.key.mesh.max - batch.key.mesh.min) * glm::vec3(1, height, 1);
    drawMembers(batch, style.define("MODEL").define("IN_BOX").define("STAND_IN"), range, false)
        .set("boxMiddle", batch.key.mesh.min + size / 2.0F)
        .set("boxSize", size)
        .set("modelPaint", paint);
}

Uniforms& ShapePass::drawMembers(const Listed& batch, Style style, DrawRange range, bool isDoubleSided) {
    style.sides = isDoubleSided ? Sides::Both : batch.form.isMirrored ? Sides::Mirrored : Sides::Outside;
    return draw(inView(std::move(style)), range, batch.count).set("firstMember", batch.first);
}

Style ShapePass::inView(Style style) const {
    // Only the lamps' maps come clipped already, and they hold what is cut away too.
    if (style.isClipped) {
        return style;
    }
    style.isClipped = m_gpuScene.cutAway().has_value();
    // Light that falls into a shape that is cut open is stopped by its far side, and an outline goes round
    // it.
    if (style.isClipped && (style.fragment == depthStyle.fragment || style.fragment == "mask.frag")) {
        style.sides = Sides::Both;
    }
    return style.define("CUT_AWAY", style.isClipped)
        .define("FOG", m_hasFog && style.fragment == solidStyle.fragment);
}

} // namespace diorama::drawing
