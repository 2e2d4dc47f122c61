#include "ui/viewport/draw/VolumeVeils.h"

#include "core/evaluate/markers/Volumes.h"
#include "core/evaluate/solids/ShapeSurface.h"
#include "core/scene/types/TypedValues.h"

#include <Qt3DCore/QBuffer>

#include <algorithm>

namespace diorama::drawing {
namespace {

/// A volume's sides often lie in a floor or a wall, so it is brought this many pixels' worth towards the eye.
constexpr double veilLift = 3;
constexpr double smallestDrawnVolume = 6;
/// The largest volumes come first, and once they have this many the spheres are coarse.
constexpr size_t maxDetailedCorners = 30'000;
constexpr float veilOpacity = 0.1F;
constexpr float dimmedVeilShare = 0.3F;

struct VeilCorner {
    glm::vec3 position;
    /// Premultiplied.
    glm::vec4 light;
};

Qt3DCore::QGeometry* makeVeilGeometry(Qt3DCore::QNode* owner, Qt3DCore::QBuffer* corners) {
    const std::array<Attribute, 2> attributes{
        {{"vertexPosition", corners, 3, offsetof(VeilCorner, position), sizeof(VeilCorner)},
         {"vertexLight", corners, 4, offsetof(VeilCorner, light), sizeof(VeilCorner)}}};
    return makeGeometry(owner, attributes);
}

std::vector<const MarkerNode*> volumesInView(const GpuScene& scene, const Frustum& frustum) {
    std::vector<std::pair<double, const MarkerNode*>> found;
    const std::array<glm::dvec4, 6> planes = frustum.planes();
    const glm::dvec4 depthRow = glm::transpose(frustum.matrix())[3];
    for (const auto& [key, placed] : scene.instances().markerNodes()) {
        if (placed.node->kind != Kind::Volume || scene.instances().isIsolatedAway(placed.marks)) {
            continue;
        }
        const Bounds box = sizeBoxOf(*placed.node).transformed(placed.world);
        const glm::dvec4 middle(box.center(), 1);
        const double radius = glm::length(box.size()) / 2;
        const double pixels =
            2 * radius * frustum.pixelsPerMetre() / std::max(glm::dot(depthRow, middle), 1e-9);
        if (pixels >= smallestDrawnVolume && box.min.y <= scene.cutAway().value_or(box.min.y) &&
            std::ranges::none_of(planes,
                                 [&](glm::dvec4 plane) { return glm::dot(plane, middle) < -radius; })) {
            found.emplace_back(pixels, &placed);
        }
    }
    std::ranges::stable_sort(found, std::greater(), &std::pair<double, const MarkerNode*>::first);
    std::vector<const MarkerNode*> volumes;
    for (size_t index = 0; index < std::min(found.size(), maxDrawnVolumes); ++index) {
        volumes.push_back(found[index].second);
    }
    return volumes;
}

} // namespace

Bounds boundsOfVolumes(const Instances& instances) {
    Bounds bounds;
    for (const auto& [key, placed] : instances.markerNodes()) {
        if (placed.node->kind == Kind::Volume) {
            bounds.include(sizeBoxOf(*placed.node).transformed(placed.world));
        }
    }
    return bounds;
}

VolumeVeils::VeilBuffer::VeilBuffer(Engine& engine)
    : corners(makeBuffer(engine.owner(), QByteArray(sizeof(VeilCorner), 0))),
      geometry(makeVeilGeometry(engine.owner(), corners)) {}

VolumeVeils::VolumeVeils(Engine& engine) : m_faces(engine), m_edges(engine) {}

void VolumeVeils::draw(Pass& pass, const GpuScene& scene, const RenderParams& params, const Frustum& frustum,
                       float gain) {
    const Viewpoint& view = params.viewpoint;
    const glm::dvec3 eye = view.eye();
    const glm::dvec3 back = -view.forward();
    const double lift = veilLift / frustum.pixelsPerMetre();
    const auto append = [&](std::vector<VeilCorner>& corners, const std::vector<glm::dvec3>& points,
                            glm::vec4 light) {
        for (const glm::dvec3& point : points) {
            corners.push_back(
                {point + (view.isOrthographic ? back : eye - point) * lift - params.origin(), light});
        }
    };
    std::vector<VeilCorner> faces;
    std::vector<VeilCorner> edges;
    for (const MarkerNode* volume : volumesInView(scene, frustum)) {
        const Node& node = *volume->node;
        const Detail detail = faces.size() < maxDetailedCorners ? Detail::Full : Detail::Coarse;
        const glm::vec4 light =
            glm::vec4(linearOf(markerColorOf(scene.instances().scene(), node)) / gain, 1) *
            (scene.instances().isDimmed(volume->marks) ? dimmedVeilShare : 1.0F);
        append(edges, outlineOfVolume(node, volume->world, scene.cutAway()), light);
        if (params.shading != Shading::Wireframe) {
            append(faces, facesOfVolume(node, volume->world, detail, scene.cutAway()), light * veilOpacity);
        }
    }
    const auto show = [&](const VeilBuffer& buffer, const std::vector<VeilCorner>& corners,
                          Primitive primitive) {
        if (!corners.empty()) {
            buffer.corners->setData(bytesOf(corners));
            pass.draw({"veil.vert", "veil.frag", Blend::Veil, Depth::Tested},
                      {buffer.geometry, int(corners.size()), 0, primitive});
        }
    };
    show(m_faces, faces, Primitive::Triangles);
    show(m_edges, edges, Primitive::Lines);
}

} // namespace diorama::drawing
