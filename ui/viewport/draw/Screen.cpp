#include "ui/viewport/draw/Screen.h"

#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/People.h"

#include <Qt3DCore/QBuffer>

namespace diorama::drawing {
namespace {

/// In logical pixels.
constexpr double outlineWidth = 2;

Qt3DCore::QGeometry* makeOverlayGeometry(Qt3DCore::QNode* owner, Qt3DCore::QBuffer* corners) {
    using Corner = OverlayGeometry::Corner;
    const std::array<Attribute, 3> attributes{
        {{"vertexPosition", corners, 3, offsetof(Corner, position), sizeof(Corner)},
         {"vertexShape", corners, 4, offsetof(Corner, shape), sizeof(Corner)},
         {"vertexColor", corners, 4, offsetof(Corner, color), sizeof(Corner)}}};
    return makeGeometry(owner, attributes);
}

glm::vec4 withAlpha(const QColor& color, float alpha) {
    return {color.redF(), color.greenF(), color.blueF(), alpha};
}

} // namespace

Screen::Screen(Engine& engine, GpuScene& gpuScene, GpuTexture* picture)
    : m_gpuScene(gpuScene), m_picture(picture),
      m_mask(engine, gpuScene, makeTexture(engine.owner(), Texels::ExactBytes),
             makeTexture(engine.owner(), Texels::Depths)),
      m_surface(engine),
      m_atlasTexture(makeTexture(engine.owner(), Texels::ExactBytes, {Atlas::side, Atlas::side})),
      m_corners(makeBuffer(engine.owner(), QByteArray(sizeof(OverlayGeometry::Corner), 0))),
      m_overlayGeometry(makeOverlayGeometry(engine.owner(), m_corners)) {}

void Screen::findOutlines(const RenderParams& params) {
    const Frustum frustum =
        Frustum::of(params.viewpoint, params.size, params.tile, m_gpuScene.instances().bounds());
    const Culling culling = m_gpuScene.culling(frustum, params.quality);
    Bounds bounds;
    const Batches selected = culling.marked(Mark::Selected, bounds);
    const Batches hovered = culling.marked(Mark::Hovered, bounds);
    const Batches tinted = culling.tinted(bounds);
    const auto chunksWith = [&](const GpuScene::TerrainTags& tagOf) {
        for (const auto& [key, terrain] : m_gpuScene.instances().terrains()) {
            bounds.include(tagOf(terrain.marks) ? terrain.bounds : Bounds());
        }
        return m_gpuScene.chunksInView(frustum, params.quality, tagOf);
    };
    const auto chunksMarked = [&](Mark mark) {
        return chunksWith(
            [mark](Marks marks) { return marks.has(mark) ? std::optional(marks.outline) : std::nullopt; });
    };
    const ChunkBatches selectedChunks = chunksMarked(Mark::Selected);
    const ChunkBatches hoveredChunks = chunksMarked(Mark::Hovered);
    const ChunkBatches tintedChunks =
        chunksWith([](Marks marks) { return marks.tint != 0 ? std::optional(marks.tint) : std::nullopt; });
    m_outlinedArea.reset();
    if (bounds.isEmpty()) {
        return;
    }
    const Style mask{"shape.vert", "mask.frag", Blend::None, Depth::Written};
    const auto drawMask = [&](const Batches& shapes, const ChunkBatches& chunks, const Style& style) {
        m_mask.drawSilhouettes(shapes, style);
        m_mask.drawChunks(chunks, style);
    };
    m_mask.begin(frustum, params.origin());
    drawMask(selected, selectedChunks, Style(mask).define("IN_FRONT"));
    drawMask(hovered, hoveredChunks, Style(mask).define("BEHIND"));
    drawMask(tinted, tintedChunks, Style(mask).define("BEHIND").define("TINTED"));
    m_mask.finish();
    m_outlinedArea = frustum.areaOf(bounds, (outlineWidth + 4) * params.pixelRatio);
}

void Screen::show(const RenderParams& params, const OverlayGeometry& overlayGeometry) {
    const glm::vec2 size(params.size.width(), params.size.height());
    m_surface.begin(params.size, false);
    m_surface.fill({.fragment = "copy.frag"}).set("source", m_picture);
    if (m_outlinedArea) {
        std::array<glm::vec4, personColors.size()> tints{};
        std::ranges::transform(personColors, tints.begin(), [](QRgb color) { return withAlpha(color, 1); });
        m_surface.fill({.fragment = "outline.frag", .blend = Blend::Over}, *m_outlinedArea)
            .set("mask", m_mask.color())
            .set("width", float(outlineWidth * params.pixelRatio) / size)
            .set("selectionColor", withAlpha(selectionColor, 1))
            .set("tints", tints)
            .set("hoverColor", withAlpha(hoverColor, 0.7F));
    }
    if (const QRect painted = m_atlas.takePainted(); !painted.isEmpty()) {
        writeImage(m_atlasTexture, painted.topLeft(), m_atlas.sheet().copy(painted));
    }
    if (!overlayGeometry.corners().empty()) {
        m_corners->setData(bytesOf(overlayGeometry.corners()));
        m_surface
            .draw({"overlay.vert", "overlay.frag", Blend::Over},
                  {m_overlayGeometry, int(overlayGeometry.corners().size())})
            .set("atlas", m_atlasTexture)
            .set("targetSize", size);
    }
}

} // namespace diorama::drawing
