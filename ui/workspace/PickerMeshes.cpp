// Finds the meshes in a part of the scene, for walking among them and for cutting through them.
#include "core/geometry/Section.h"
#include "ui/workspace/OnScreen.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/ViewState.h"

namespace diorama {

std::vector<PlacedMesh> Picker::meshesIn(const Bounds& box) {
    std::vector<PlacedMesh> meshes;
    for (const Entry& entry : shapesIn(box)) {
        meshes.push_back(meshFor(entry.key));
    }
    return meshes;
}

std::vector<PlacedMesh> Picker::meshesAtCut(size_t limit) {
    const std::optional<double> height = m_view.cutAway();
    if (!height) {
        return {};
    }
    const OnScreen onScreen(m_view.camera());
    const QRectF view({}, m_view.camera().size());
    constexpr double endless = std::numeric_limits<double>::max();
    std::vector<std::pair<double, Key>> found;
    for (const Entry& entry : shapesIn({{-endless, *height, -endless}, {endless, *height, endless}})) {
        if (const QRectF seen = onScreen(entry.bounds) & view; !seen.isEmpty()) {
            found.emplace_back(-seen.width() - seen.height(), entry.key);
        }
    }
    std::ranges::sort(found);
    std::vector<PlacedMesh> meshes;
    for (size_t index = 0; index < std::min(found.size(), limit); ++index) {
        meshes.push_back(meshFor(found[index].second));
    }
    return meshes;
}

std::optional<NodeHit> Picker::surfaceBeyondCut(const Ray& ray) {
    return m_index.cast(
        scene(), ray, [&](const Entry& entry) { return isTangible(entry); },
        [&](Key key) { return meshFor(key); });
}

std::vector<Picker::Entry> Picker::shapesIn(const Bounds& box) {
    return shapesWhere([&](const Bounds& other) {
        return glm::max(other.min, box.max) == box.max && glm::min(other.max, box.min) == box.min;
    });
}

std::vector<Picker::Entry> Picker::shapesWhere(const std::function<bool(const Bounds&)>& reaches) {
    std::vector<Entry> shapes;
    m_index.search(scene(), reaches, [&](const Entry& entry) {
        if (entry.isShape && isTangible(entry)) {
            shapes.push_back(entry);
        }
    });
    return shapes;
}

std::optional<NodeHit> Picker::sectionAlong(const Ray& ray) {
    const std::optional<double> height = m_view.cutAway();
    const auto point =
        height && ray.origin.y > *height ? meetPlane(ray, {0, *height, 0}, {0, 1, 0}) : std::nullopt;
    if (!point) {
        return {};
    }
    for (const Entry& entry : shapesIn({*point, *point})) {
        const PlacedMesh placed = meshFor(entry.key);
        if (isPickable(entry) && encloses(*placed.mesh, placed.matrix, *point)) {
            return NodeHit{{glm::distance(ray.origin, *point), *point}, entry.owner};
        }
    }
    return {};
}

} // namespace diorama
