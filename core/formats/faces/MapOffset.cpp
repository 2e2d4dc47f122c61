#include "core/formats/faces/MapOffset.h"

#include "core/base/Text.h"

namespace diorama {

glm::dvec3 farOffsetOf(const Bounds& bounds, double metresPerUnit) {
    constexpr double farMetres = 10'000;
    const double size = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    if (!(glm::length(bounds.center()) > std::max(farMetres / metresPerUnit, 10 * size))) {
        return glm::dvec3(0);
    }
    const double step = std::pow(10, std::floor(std::log10(std::max(size, 1.0))));
    return glm::round(bounds.center() / step) * step + 0.0;
}

Properties noticeMapOffset(glm::dvec3 offset, PackageBuilder& builder, const glm::dmat3& space) {
    const auto listed = [](glm::dvec3 point) {
        return QString("%1, %2, %3")
            .arg(point.x, 0, 'g', 15)
            .arg(point.y, 0, 'g', 15)
            .arg(point.z, 0, 'g', 15);
    };
    builder.notice(Text::tr("it lies far from the origin, so the file's point (%1) is made its origin")
                       .arg(listed(offset)));
    return orGiveUp(
        Properties::fromJson(R"({"mapOffset":[)" + listed(space * offset + 0.0).toLatin1() + "]}"));
}

} // namespace diorama
