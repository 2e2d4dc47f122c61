#include "ui/viewport/draw/ShapePass.h"

#include "ui/viewport/draw/Materials.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::drawing {
namespace {

const Style solidStyle{"shape.vert", "surface.frag", Blend::None, Depth::Written};
const Style glassStyle{"shape.vert",  "surface.frag", Blend::Veil,
                       Depth::Tested, Sides::Both,    "#define GLASS\n"};
const Style depthStyle{"shape.vert", "depth.frag", Blend::None, Depth::Written};
const Style wireStyle{"shape.vert", "wire.frag", Blend::None, Depth::Written};

/// A blended part is solid where its alpha is at least `blendCutoff`.
float cutoffOf(const Material& material, float blendCutoff) {
    const float alpha = std::max(material.color.a, 1e-6F);
    return material.alphaMode == AlphaMode::Opaque ? 0
           : material.alphaMode == AlphaMode::Mask ? material.alphaCutoff / alpha
                                                   : blendCutoff / alpha;
}

std::shared_ptr<const Mesh> unitBox() {
    return {std::shared_ptr<const Mesh>(), meshOf(Kind::Box)};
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
    uniforms()
        .set("origin", glm::vec3(origin))
        .set("toClip", glm::translate(frustum.matrix(), origin))
        .set("pixelsPerMetre", frustum.pixelsPerMetre());
}

template <typename Visit>
void ShapePass::forEachPart(const Listed& batch, Visit visit) {
    for (size_t part = 0; batch.mesh && !batch.isPlain() && part < batch.mesh->parts.size(); ++part) {
        Material material = batch.mesh->parts[part].material;
        if (!batch.key.picture.isNull()) {
            material.setColorPicture(batch.key.picture);
        }
        visit(part, material);
    }
}

void ShapePass::drawSolids(const Batches& batches, const std::string& lighting) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (batch.isPlain()) {
            drawPlain(batch, litBy(solidStyle, lighting, {}));
        }
        forEachPart(batch, [&](size_t part, const Material& material) {
            drawPart(batch, part, material, litBy(solidStyle, lighting, material), cutoffOf(material, 0.99F),
                     !lighting.empty());
        });
    }
}

void ShapePass::drawGlass(const Batches& batches, const std::string& lighting) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (!batch.mesh) {
            drawStandIn(batch);
        } else if (batch.isPlain() && batch.form.isFaded) {
            drawPlain(batch, litBy(glassStyle, lighting, {}));
        }
        forEachPart(batch, [&](size_t part, const Material& material) {
            const bool isBlended = material.alphaMode == AlphaMode::Blend;
            if (isBlended || batch.form.isFaded) {
                drawPart(batch, part, material,
                         litBy(glassStyle, lighting, material).define("BLENDED", isBlended),
                         cutoffOf(material, 0), !lighting.empty());
            }
        });
    }
}

void ShapePass::drawDepths(const Batches& batches) {
    for (const Batch& each : batches) {
        const Listed batch = list(each);
        if (batch.isPlain()) {
            drawPlain(batch, depthStyle);
        }
        forEachPart(batch, [&](size_t part, const Material& material) {
            // The sun is stopped by either side of a face.
            Material caster = material.alphaMode == AlphaMode::Opaque ? Material() : material;
            caster.isDoubleSided = !isShape(batch.key.kind) || material.isDoubleSided;
            drawPart(batch, part, caster, depthStyle, cutoffOf(material, 0.5F), false);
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
                .set("modelPaint", glm::vec4(m_gpuScene.meanColorOfBatch(batch.form.keyIndex), 1));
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
        forEachPart(batch, [&](size_t part, const Material&) {
            const DrawRange range =
                m_gpuScene.gpuAssets().part(batch.mesh, batch.key.kind, batch.form.level, part);
            if (range.count > 0) {
                drawMembers(batch, style, range, true);
            }
        });
    }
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

void ShapePass::drawPart(const Listed& batch, size_t part, const Material& material, Style style,
                         float cutoff, bool isLit) {
    const DrawRange range = m_gpuScene.gpuAssets().part(batch.mesh, batch.key.kind, batch.form.level, part);
    if (range.count == 0 || cutoff > 1) {
        return;
    }

    const BoundMaterial bound(m_gpuScene, material, isLit && !material.isUnlit);
    bound.addTo(style);
    style.define("MODEL", !isShape(batch.key.kind))
        .define("VERTEX_COLORS", !batch.mesh->colors.empty())
        .define("CUTOUT", cutoff > 0);
    bound.addTo(drawMembers(batch, std::move(style), range, material.isDoubleSided).set("cutoff", cutoff));
}

void ShapePass::drawPlain(const Listed& batch, Style style) {
    const Bounds& box = batch.mesh->bounds;
    const Material& material = batch.mesh->parts.front().material;
    GpuAssets& gpu = m_gpuScene.gpuAssets();
    style.define("MODEL").define("IN_BOX");
    // Dots are the vertices of one instance, which a software renderer gets through far sooner.
    Uniforms& own = batch.form.level == Level::Dot
                        ? draw(style.define("DOTS"), gpu.dots(batch.count))
                        : drawMembers(batch, style, gpu.part(unitBox(), Kind::Box, Level::Full, 0), false);
    own.set("firstMember", batch.first)
        .set("boxSize", glm::vec3(box.size()))
        .set("boxMiddle", glm::vec3(box.center()))
        .set("modelPaint", glm::vec4(m_gpuScene.meanColorOfBatch(batch.form.keyIndex), 1))
        .set("modelFinish", glm::vec2(material.metallic, material.roughness))
        .set("modelGlow", glm::vec3(0));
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
    return draw(style, range, batch.count).set("firstMember", batch.first);
}

} // namespace diorama::drawing
