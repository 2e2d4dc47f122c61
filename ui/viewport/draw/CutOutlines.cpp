#include "ui/viewport/draw/CutOutlines.h"

#include "core/evaluate/solids/ShapeSurface.h"
#include "ui/viewport/batching/CutsInView.h"

#include <Qt3DCore/QBuffer>

namespace diorama::drawing {
namespace {

/// An outline lies on the edges of its opening, so it is brought this many pixels' worth towards the eye.
constexpr double outlineLift = 4;

struct LineEnd {
    glm::vec3 position;
    glm::vec3 light;
};

Qt3DCore::QGeometry* makeLineGeometry(Qt3DCore::QNode* owner, Qt3DCore::QBuffer* ends) {
    const std::array<Attribute, 2> attributes{
        {{"vertexPosition", ends, 3, offsetof(LineEnd, position), sizeof(LineEnd)},
         {"vertexLight", ends, 3, offsetof(LineEnd, light), sizeof(LineEnd)}}};
    return makeGeometry(owner, attributes);
}

} // namespace

CutOutlines::CutOutlines(Engine& engine)
    : m_ends(makeBuffer(engine.owner(), QByteArray(sizeof(LineEnd), 0))),
      m_geometry(makeLineGeometry(engine.owner(), m_ends)) {}

void CutOutlines::draw(Pass& pass, const GpuScene& scene, const RenderParams& params, const Frustum& frustum,
                       float gain) {
    const Instances& instances = scene.instances();
    const Viewpoint& view = params.viewpoint;
    const double lift = outlineLift / frustum.pixelsPerMetre();
    std::vector<LineEnd> ends;
    for (const MarkerNode* cut : cutsInView(instances, frustum)) {
        const glm::vec3 light =
            linearOf(Color::fromRgb(outlineColorOf(instances.scene(), *cut->node).rgb())) / gain;
        for (glm::dvec3 end : outlineOfCut(*cut->node, cut->world, scene.cutAway())) {
            end += (view.isOrthographic ? -view.forward() : view.eye() - end) * lift;
            ends.push_back({end - params.origin(), light});
        }
    }
    if (!ends.empty()) {
        m_ends->setData(bytesOf(ends));
        pass.draw({"line.vert", "line.frag", Blend::None, Depth::Tested},
                  {m_geometry, int(ends.size()), 0, Primitive::Lines});
    }
}

} // namespace diorama::drawing
