// Tells the surface shaders about one part of a mesh.
#pragma once

#include "ui/viewport/draw/GpuScene.h"
#include "ui/viewport/gpu/Style.h"

namespace diorama::drawing {

class BoundMaterial {
public:
    /// Unless it `isLit` it needs only its colour. Pictures that have not come yet are left out.
    BoundMaterial(GpuScene& gpuScene, const ResolvedMaterial& resolved, bool isLit);

    void addTo(Style& style) const;
    void addTo(Uniforms& uniforms) const;

private:
    const ResolvedMaterial& m_resolved;
    const Material& m_material = m_resolved.material;
    std::array<GpuTexture*, allSlots.size()> m_textures{};
};

} // namespace diorama::drawing
