// A pass that draws batches of instances.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

class ShapePass : public Pass {
public:
    ShapePass(Engine& engine, GpuScene& gpuScene, GpuTexture* color, GpuTexture* depth);

    void begin(const Frustum& frustum, glm::dvec3 origin, bool clears = true);
    /// `lighting` is a Style's defines, and empty for no light.
    void drawSolids(const Batches& batches, const std::string& lighting);
    void drawGlass(const Batches& batches, const std::string& lighting);
    void drawDepths(const Batches& batches);
    void drawEdges(const Batches& batches);
    /// The whole of each mesh, whatever its materials.
    void drawSilhouettes(const Batches& batches, const Style& style);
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
    /// Texels whose alpha is below `cutoff` are left out.
    void drawPart(const Listed& batch, size_t part, const Material& material, Style style, float cutoff,
                  bool isLit);
    void drawPlain(const Listed& batch, Style style);
    void drawStandIn(const Listed& batch);
    void drawBox(const Listed& batch, Style style, Primitive primitive, glm::vec4 paint, float height = 1);
    Uniforms& drawMembers(const Listed& batch, Style style, DrawRange range, bool isDoubleSided);

    GpuScene& m_gpuScene;
    TexelTable m_table;
    std::vector<quint32> m_members;
    std::vector<quint32> m_uploadedMembers;
};

} // namespace diorama::drawing
