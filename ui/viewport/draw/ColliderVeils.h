// Draws colliders into the picture, where what stands in front hides them: tinted faces, and edges.
#pragma once

#include "ui/viewport/batching/CollidersInView.h"
#include "ui/viewport/draw/RenderParams.h"
#include "ui/viewport/gpu/Pass.h"

namespace diorama::drawing {

class ColliderVeils {
public:
    explicit ColliderVeils(Engine& engine);

    /// Once for all of a picture's samples. `origin` is that of the passes that will draw them.
    void fill(const CollidersInView& colliders, glm::dvec3 origin);
    /// `gain` is what the exposure will multiply them by.
    void draw(Pass& pass, const RenderParams& params, const Frustum& frustum, std::optional<double> cutAway,
              float gain) const;

private:
    struct Layer {
        Collision form;
        Qt3DCore::QBuffer* buffer;
        DrawRange range;
    };

    /// The faces of each form, and then the edges.
    std::vector<Layer> m_layers;
};

} // namespace diorama::drawing
