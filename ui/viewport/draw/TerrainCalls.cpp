// The draw calls that a ShapePass makes for terrains.
#include "ui/viewport/draw/ShapePass.h"
#include "ui/viewport/draw/TerrainLook.h"

namespace diorama::drawing {

void ShapePass::drawChunks(const ChunkBatches& batches, Style style) {
    const bool isSurface = style.fragment == "surface.frag";
    const Primitive primitive = style.fragment == "wire.frag" ? Primitive::Lines : Primitive::Triangles;
    style.vertex = "terrain.vert";
    style.sides = Sides::Both;
    style.define("WIRE", primitive == Primitive::Lines);
    for (const auto& [form, members] : batches) {
        const GpuTerrain& terrain = m_gpuScene.terrains().at(form.first);
        std::optional<TerrainLook> look;
        Style own = inView(style);
        if (isSurface) {
            look.emplace(m_gpuScene, terrain).addTo(own);
        }
        Uniforms& call =
            draw(own, m_gpuScene.gpuAssets().chunkGrid(form.second, primitive), int(members.size()))
                .set("firstMember", int(m_members.size()))
                .set("chunkLevel", form.second)
                .set("modelPaint", terrain.looks().front().material.color);
        terrain.addShapeTo(call, m_origin);
        if (look) {
            look->addTo(call);
        }
        for (const ChunkMember& member : members) {
            m_members.insert(m_members.end(), {member.chunk, member.rimLevels});
        }
    }
}

} // namespace diorama::drawing
