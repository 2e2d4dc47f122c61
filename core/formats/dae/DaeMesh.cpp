#include "core/formats/dae/DaeMesh.h"

#include "core/base/Text.h"
#include "core/formats/dae/PolygonHoles.h"

#include <numeric>

namespace diorama {
namespace {

const XmlElement& daeChildWith(const XmlElement& parent, std::string_view attribute, const QString& value) {
    static const XmlElement none;
    const auto found = std::ranges::find(parent.children, value,
                                         [&](const XmlElement& child) { return child.attribute(attribute); });
    return found == parent.children.end() ? none : *found;
}

[[noreturn]] void giveUpOnDaeIndices() {
    giveUp(Text::tr("a list of faces has fewer indices than it states"));
}

std::vector<size_t> daeCornersFrom(size_t first, size_t count) {
    std::vector<size_t> corners(count);
    std::iota(corners.begin(), corners.end(), first);
    return corners;
}

/// SketchUp can write each face twice, once for each side, and each with its own material. If both showed
/// from both sides they would flicker, so a material whose faces are mostly such is made to show from one.
void showTwinFacesFromOneSide(ParsedMesh& mesh) {
    // The sum is the same wherever the list of a face's corners begins.
    const auto hashOf = [&](const IndexedFace& face, bool isReversed) {
        const auto corners = mesh.model.cornersOf(face);
        size_t sum = 0;
        for (size_t place = 0; place < corners.size(); ++place) {
            std::array<glm::dvec3, 2> edge;
            edge[isReversed ? 1 : 0] = mesh.model.positions[corners[place].position] + 0.0;
            edge[isReversed ? 0 : 1] =
                mesh.model.positions[corners[(place + 1) % corners.size()].position] + 0.0;
            sum += qHashBits(edge.data(), sizeof(edge));
        }
        return sum;
    };
    std::vector<size_t> hashes;
    for (const IndexedFace& face : mesh.faces()) {
        hashes.push_back(hashOf(face, false));
    }
    std::ranges::sort(hashes);
    std::vector<qint64> balances(mesh.materials.size());
    for (const IndexedFace& face : mesh.faces()) {
        balances[face.material] += std::ranges::binary_search(hashes, hashOf(face, true)) ? 1 : -1;
    }
    for (size_t index = 0; index < balances.size(); ++index) {
        mesh.materials[index].isDoubleSided = mesh.materials[index].isDoubleSided && balances[index] <= 0;
    }
}

} // namespace

void DaeMesh::add(const XmlElement& geometry, const XmlElement& instance) {
    static const QStringList kindsOfFaces{"triangles", "polylist", "polygons", "tristrips", "trifans"};
    const XmlElement& mesh = geometry["mesh"];
    if (!mesh) {
        m_builder.leaveOut(Text::tr("curves and NURBS surfaces"));
    }
    m_mesh.name = m_mesh.name.isEmpty() ? daeNameOf(geometry) : m_mesh.name;
    m_conversion = m_document.conversionOf(geometry);
    for (const XmlElement& faces : mesh.children) {
        if (faces.name.starts_with("line")) {
            m_builder.leaveOut(Text::tr("points and lines"));
        } else if (kindsOfFaces.contains(QLatin1String(faces.name)) && faces.attribute("count") != u"0") {
            Layout layout = layoutOf(faces, mesh["vertices"]);
            const XmlElement& bindings = instance["bind_material"]["technique_common"];
            const QString material = faces.attribute("material");
            const XmlElement& binding = daeChildWith(bindings, "symbol", material);
            // Some programs bind nothing, and name the material itself.
            const XmlElement direct{"instance_material", {{"target", material}}};
            bindMaterial(layout, binding ? binding : direct,
                         isDaeDoubleSided(geometry["extra"]).value_or(false));
            addFaces(faces, layout);
        }
    }
}

ParsedMesh DaeMesh::finish() {
    showTwinFacesFromOneSide(m_mesh);
    return std::move(m_mesh);
}

DaeMesh::Layout DaeMesh::layoutOf(const XmlElement& faces, const XmlElement& vertices) {
    Layout layout;
    for (const XmlElement* input : faces.childrenNamed("input")) {
        const size_t offset = input->indexAttribute("offset", 0);
        layout.indicesPerCorner = std::max(layout.indicesPerCorner, offset + 1);
        const bool isVertex = input->attribute("semantic") == u"VERTEX";
        for (const XmlElement* one : isVertex ? vertices.childrenNamed("input") : std::vector{input}) {
            addInput(layout, *one, offset);
        }
    }
    return layout;
}

void DaeMesh::addInput(Layout& layout, const XmlElement& input, size_t offset) {
    const QString semantic = input.attribute("semantic");
    const bool isSpatial = semantic == u"POSITION" || semantic == u"NORMAL";
    const auto appended = [&]<typename Vector>(std::vector<Vector>& list) {
        const DaeRows& rows = m_document.rowsOf(input);
        const auto [found, isNew] = m_firsts.try_emplace({&rows, semantic}, quint32(list.size()));
        for (size_t index = 0; isNew && index < rows.size(); ++index) {
            const glm::dvec3 row = rows.row(qint64(index));
            list.emplace_back(glm::dvec4(isSpatial ? m_conversion * row : row, 1));
        }
        return Input{offset, found->second, rows.size(), input.attribute("set")};
    };
    if (semantic == u"POSITION") {
        layout.position = appended(m_mesh.model.positions);
    } else if (semantic == u"NORMAL") {
        layout.normal = appended(m_mesh.model.normals);
    } else if (semantic == u"TEXCOORD") {
        layout.uvSets.push_back(appended(m_mesh.model.uvs));
    } else if (semantic == u"COLOR" && layout.color.count == 0) {
        layout.color = appended(m_mesh.model.colors);
    }
}

void DaeMesh::bindMaterial(Layout& layout, const XmlElement& binding, bool isDoubleSided) {
    const XmlElement& source = m_document.find("material", binding.attribute("target"));
    MappedMaterial mapped = source ? m_library.read(source) : MappedMaterial{plainMaterial({})};
    if (!source && layout.color.count > 0) {
        mapped.material.color = glm::vec4(1);
    }
    mapped.material.isDoubleSided = mapped.material.isDoubleSided || isDoubleSided;
    const auto placeOf = [&](const QString& name) {
        const QString set = daeChildWith(binding, "semantic", name).attribute("input_set");
        const auto found = std::ranges::find(layout.uvSets, set, &Input::set);
        return found == layout.uvSets.end() ? 0 : size_t(found - layout.uvSets.begin());
    };
    layout.keptUvSets = mapped.chooseUvSets(placeOf, m_builder);
    layout.material =
        quint32(std::ranges::find(m_mesh.materials, mapped.material) - m_mesh.materials.begin());
    if (layout.material == m_mesh.materials.size()) {
        m_mesh.materials.push_back(mapped.material);
    }
}

void DaeMesh::addFaces(const XmlElement& faces, const Layout& layout) {
    if (faces.name == "triangles" || faces.name == "polylist") {
        addListedFaces(faces, layout);
        return;
    }
    for (const XmlElement* face : faces.childrenNamed("ph")) {
        addFaceWithHoles(*face, layout);
    }
    for (const XmlElement* list : faces.childrenNamed("p")) {
        const std::vector<qint32> indices = list->indices();
        const size_t count = indices.size() / layout.indicesPerCorner;
        if (faces.name == "polygons") {
            addFace(layout, indices, daeCornersFrom(0, count));
            continue;
        }
        for (size_t last = 2; last < count; ++last) {
            // Every other triangle of a strip runs the other way round.
            const std::array inStrip{last - 2 + last % 2, last - 1 - last % 2, last};
            addFace(layout, indices,
                    faces.name == "trifans" ? std::array<size_t, 3>{0, last - 1, last} : inStrip);
        }
    }
}

void DaeMesh::addListedFaces(const XmlElement& faces, const Layout& layout) {
    std::vector<qint32> indices;
    for (const XmlElement* list : faces.childrenNamed("p")) {
        const std::vector<qint32> more = list->indices();
        indices.insert(indices.end(), more.begin(), more.end());
    }
    const size_t corners = indices.size() / layout.indicesPerCorner;
    const std::vector<qint32> sizes =
        faces["vcount"] ? faces["vcount"].indices() : std::vector(corners / 3, 3);
    if (sizes.size() < faces.indexAttribute("count", 0)) {
        giveUpOnDaeIndices();
    }
    size_t first = 0;
    for (const qint32 size : sizes) {
        if (size_t(size) > corners - first) {
            giveUpOnDaeIndices();
        }
        addFace(layout, indices, daeCornersFrom(first, size_t(size)));
        first += size_t(size);
    }
}

void DaeMesh::addFaceWithHoles(const XmlElement& face, const Layout& layout) {
    std::vector<qint32> indices;
    std::vector<std::vector<glm::dvec3>> loops;
    for (const XmlElement& loop : face.children) {
        std::vector<qint32> own = loop.indices();
        own.resize(own.size() - own.size() % layout.indicesPerCorner);
        if (own.size() < 3 * layout.indicesPerCorner) {
            continue;
        }
        loops.emplace_back();
        for (size_t place = layout.position.offset; place < own.size(); place += layout.indicesPerCorner) {
            loops.back().push_back(m_mesh.positionAt(layout.position.indexIn(own[place])));
        }
        indices.insert(indices.end(), own.begin(), own.end());
    }
    if (indices.size() / layout.indicesPerCorner > maxCornersWithHoles) {
        giveUp(Text::tr("a face with holes has more than %L1 corners").arg(maxCornersWithHoles));
    }
    addFace(layout, indices, loops.empty() ? std::vector<size_t>() : joinHoles(loops));
}

quint32 DaeMesh::Input::indexIn(qint32 stated) const {
    if (stated >= 0 && size_t(stated) >= count) {
        giveUp(Text::tr("a vertex index is out of range"));
    }
    return stated < 0 ? noIndex : first + quint32(stated);
}

void DaeMesh::addFace(const Layout& layout, std::span<const qint32> indices,
                      std::span<const size_t> corners) {
    for (const size_t corner : corners) {
        const auto indexOf = [&](const Input& input) {
            return input.indexIn(indices[corner * layout.indicesPerCorner + input.offset]);
        };
        // Exporters list attributes whose source is empty.
        const auto optionalIndexOf = [&](const Input& input) {
            return input.count == 0 ? noIndex : indexOf(input);
        };
        const auto uvOf = [&](size_t set) {
            return set < layout.uvSets.size() ? optionalIndexOf(layout.uvSets[set]) : noIndex;
        };
        m_mesh.addCorner({indexOf(layout.position), uvOf(layout.keptUvSets[0]),
                          optionalIndexOf(layout.normal), optionalIndexOf(layout.color)},
                         uvOf(layout.keptUvSets[1]));
    }
    m_mesh.closeFace(layout.material, m_builder);
}

} // namespace diorama
