#include "core/formats/faces/FaceNodes.h"

#include "core/base/Text.h"
#include "core/formats/faces/FaceParts.h"
#include "core/formats/faces/MapOffset.h"
#include "core/formats/faces/Smoothing.h"

namespace diorama {
namespace {

void checkCorners(const IndexedModel& model) {
    const auto isWithin = [](quint32 index, const auto& list) {
        return index == noIndex || index < list.size();
    };
    for (const auto& [position, uv, normal, color] : model.corners) {
        if (position >= model.positions.size() || !isWithin(uv, model.uvs) ||
            !isWithin(normal, model.normals) || !isWithin(color, model.colors)) {
            giveUp(Text::tr("a vertex index is out of range"));
        }
        if (glm::vec3(model.positions[position]) * 0.0F != glm::vec3(0)) {
            giveUp(Text::tr("a vertex holds a number that is not finite"));
        }
    }
}

Bounds boundsOfFaces(const IndexedModel& model, const FaceGroup& group) {
    Bounds bounds;
    for (const IndexedFace& face : group.faces) {
        for (const IndexedCorner& corner : model.cornersOf(face)) {
            bounds.include(model.positions[corner.position]);
        }
    }
    return bounds;
}

/// One part for each material.
std::vector<StoredPart> partsOfGroup(const IndexedModel& model, std::vector<IndexedFace>& faces,
                                     const FileToMesh& space, const ApplyMaterial& applyMaterial) {
    if (!std::ranges::is_sorted(faces, {}, &IndexedFace::material)) {
        std::ranges::stable_sort(faces, {}, &IndexedFace::material);
    }
    std::vector<StoredPart> parts;
    for (auto first = faces.begin(); first != faces.end();) {
        const auto end = std::ranges::upper_bound(faces, first->material, {}, &IndexedFace::material);
        applyMaterial(parts.emplace_back(partOfFaces(model, {first, end}, space)), first->material);
        first = end;
    }
    return parts;
}

} // namespace

bool admitFace(qsizetype cornerCount, PackageBuilder& builder) {
    if (cornerCount > maxFaceCorners) {
        giveUp(Text::tr("a face has more than %L1 corners").arg(maxFaceCorners));
    }
    if (cornerCount < 3) {
        builder.leaveOut(Text::tr("points and lines"));
        return false;
    }
    builder.countTriangles(cornerCount - 2);
    return true;
}

void addFaceNodes(IndexedModel model, const ApplyMaterial& applyMaterial, PackageBuilder& builder) {
    std::erase_if(model.groups, [](const FaceGroup& group) { return group.faces.empty(); });
    if (model.groups.empty()) {
        giveUp(model.positions.empty() ? Text::tr("it has no triangles")
                                       : Text::tr("it has no triangles, only points or lines"));
    }
    checkCorners(model);
    addSmoothNormals(model);

    const auto [unit, isZUp] = builder.options().space;
    const glm::dmat3 matrix = (isZUp ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(1)) * double{unit};
    std::vector<Bounds> bounds;
    Bounds whole;
    for (const FaceGroup& group : model.groups) {
        whole.include(bounds.emplace_back(boundsOfFaces(model, group)));
    }
    const glm::dvec3 offset = farOffsetOf(whole, unit);
    const Properties properties = offset == glm::dvec3(0) ? Properties() : noticeMapOffset(offset, builder);

    for (size_t index = 0; index < model.groups.size(); ++index) {
        auto& [name, faces] = model.groups[index];
        Node node{.kind = Kind::Mesh,
                  .name = name.isEmpty() ? QFileInfo(builder.path()).completeBaseName() : name};
        node.transform.position =
            matrix * farOffsetOf({bounds[index].min - offset, bounds[index].max - offset}, unit) + 0.0;
        const FileToMesh space{offset + glm::inverse(matrix) * glm::dvec3(node.transform.position), matrix};
        node.set(Field::Mesh, builder.addMesh({node.name.left(maxTextLength),
                                               partsOfGroup(model, faces, space, applyMaterial)}));
        node.set(Field::Properties, properties);
        builder.addNode(std::move(node));
        builder.options().progress(0.6 + 0.4 * double(index + 1) / double(model.groups.size()));
    }
}

} // namespace diorama
