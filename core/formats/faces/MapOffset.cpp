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

Properties noticeMapOffset(glm::dvec3 offset, PackageBuilder& builder) {
    const QString numbers =
        QString("%1, %2, %3").arg(offset.x, 0, 'f', 0).arg(offset.y, 0, 'f', 0).arg(offset.z, 0, 'f', 0);
    builder.notice(
        Text::tr("it lies far from the origin, so the file's point (%1) is made its origin").arg(numbers));
    return orGiveUp(Properties::fromJson(R"({"mapOffset":[)" + numbers.toLatin1() + "]}"));
}

} // namespace diorama
