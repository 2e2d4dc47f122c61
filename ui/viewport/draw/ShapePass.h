// A pass that draws batches of instances, and of the chunks of terrains.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

class ShapePass : public Pass {
public:
    ShapePass(Engine& engine, GpuScene& gpuScene, GpuTexture* color, GpuTexture* depth);

    void begin(const Frustum& frustum, glm::dvec3 origin, bool clears = true);
    /// Until the next `begin`, surfaces have nearly vanished at that distance from the eye.
    void setFog(glm::dvec3 eye, double distance);
    bool hasFog() const { return m_hasFog; }
    /// `lighting` is a Style's defines, and empty for no light.
    void drawSolids(const Batches& batches, const std::string& lighting);
    void drawGlass(const Batches& batches, const std::string& lighting);
    void drawDepths(const Batches& batches);
    /// Into the squares of the lamps' shadow map that the members name.
    void drawLampDepths(const Batches& batches);
    void drawEdges(const Batches& batches);
    /// Over shapes that have been drawn: their sharp edges, moved by `lift` so as to lie in front of them.
    void drawOutlines(const Batches& batches, glm::vec3 lift, glm::vec3 light);
    /// The whole of each mesh, whatever its materials.
    void drawSilhouettes(const Batches& batches, const Style& style);

    void drawSolids(const ChunkBatches& batches, const std::string& lighting);
    void drawDepths(const ChunkBatches& batches);
    void drawLampDepths(const ChunkBatches& batches);
    void drawEdges(const ChunkBatches& batches);
    /// In a style that is made for shapes.
    void drawChunks(const ChunkBatches& batches, Style style);

    /// Call after the last batch.
    void finish();

private:
    /// A batch whose members have their place in the table.
    struct Listed {
        Batch::Form form;
        const BatchKey& key;
        const std::shared_ptr<const Mesh>& mesh;
        int first;
        int count;

        /// Dots or blocks, of one colour.
        bool isPlain() const { return mesh && form.level <= Level::Block; }
    };

    Listed list(const Batch& batch);
    template <typename Visit>
    void forEachPart(const Listed& batch, Visit visit);
    void drawCasters(const Batches& batches, const Style& style);
    /// Texels whose alpha is below `cutoff` are left out.
    void drawPart(const Listed& batch, size_t part, const ResolvedMaterial& resolved, Style style,
                  float cutoff, bool isLit);
    void drawPlain(const Listed& batch, Style style);
    void drawStandIn(const Listed& batch);
    void drawBox(const Listed& batch, Style style, Primitive primitive, glm::vec4 paint, float height = 1);
    Uniforms& drawMembers(const Listed& batch, Style style, DrawRange range, bool isDoubleSided);
    /// With the cut-away and the fog.
    Style inView(Style style) const;

    GpuScene& m_gpuScene;
    TexelTable m_table;
    glm::dvec3 m_origin{0};
    bool m_hasFog = false;
    std::vector<quint32> m_members;
    std::vector<quint32> m_uploadedMembers;
};

} // namespace diorama::drawing
