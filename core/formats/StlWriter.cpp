#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/evaluate/Credits.h"
#include "core/evaluate/NodeGeometry.h"
#include "core/formats/Writers.h"
#include "core/geometry/Mesh.h"

#include <QFileInfo>

namespace diorama {
namespace {

bool fitsInFloats(const Bounds& bounds) {
    const glm::dvec3 largest(std::numeric_limits<float>::max());
    return glm::all(glm::lessThanEqual(glm::abs(bounds.min), largest)) &&
           glm::all(glm::lessThanEqual(glm::abs(bounds.max), largest));
}

} // namespace

Result<qint64> countFlattened(const QString& path, Package& package) {
    qint64 count = 0;
    const Node* tooFar = nullptr;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        const StoredMesh* mesh = package.mesh(node);
        count += mesh ? mesh->triangleCount() : 0;
        if (mesh && !fitsInFloats(boundsOf(node).transformed(world))) {
            tooFar = &node;
        }
        if (isLight(node.kind) || node.kind == Kind::Camera) {
            package.notice(Text::tr("lights and cameras are left out, as only GLB and glTF hold them"));
        }
    });
    const QString name = QFileInfo(path).fileName();
    if (count == 0) {
        return failure(Text::tr("Cannot write %1: there are no triangles to put in it").arg(name));
    }
    if (tooFar) {
        return failure(Text::tr("Cannot write %1: \"%2\" is too large or too far away for its numbers")
                           .arg(name, displayName(*tooFar).left(80)));
    }
    if (count > maxFlattenedTriangles) {
        return failure(
            Text::tr("Cannot write %1: it would have more than %2 million triangles. GLB stores copies once")
                .arg(name, QString::number(maxFlattenedTriangles / 1'000'000)));
    }
    return count;
}

namespace {

void writeFacets(ByteWriter& out, const StoredPart& part, const glm::dmat4& world) {
    const auto order = cornerOrder(world);
    for (size_t first = 0; first < part.indices.size(); first += 3) {
        const auto at = [&](size_t corner) {
            return glm::dvec3(world * glm::dvec4(part.positions[part.indices[first + order[corner]]], 1));
        };
        const std::array corners{at(0), at(1), at(2)};
        const glm::dvec3 facing = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const glm::dvec3 normal = glm::length(facing) > 0 ? glm::normalize(facing) : facing;
        for (glm::dvec3 vector : {normal, corners[0], corners[1], corners[2]}) {
            out.fixed(float(vector.x));
            out.fixed(float(vector.y));
            out.fixed(float(vector.z));
        }
        out.fixed(quint16{0});
    }
}

} // namespace

Result<> writeStl(ExportFiles& files, Package& package) {
    return countFlattened(files.path(), package).and_then([&](qint64 count) {
        QByteArray header = "Diorama: metres, Y up";
        if (const QStringList credits = creditsInUse(package.scene); !credits.isEmpty()) {
            const QByteArray text = credits.join(u'\n').toUtf8() + '\n';
            header += "; receipt " + files.addSideFile(files.stem() + "-credits", ".txt", text).receipt;
        }
        ByteWriter out;
        for (char letter : header.leftJustified(80, ' ')) {
            out.fixed(quint8(letter));
        }
        out.fixed(quint32(count));
        package.forEachShown([&](const Node& node, const glm::dmat4& world) {
            if (const StoredMesh* mesh = package.mesh(node)) {
                for (const StoredPart& part : mesh->parts) {
                    writeFacets(out, part, world);
                }
            }
        });
        return files.write(out.view());
    });
}

} // namespace diorama
