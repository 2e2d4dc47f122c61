#include "core/formats/fbx/FbxMesh.h"

#include "core/formats/faces/Smoothing.h"
#include "core/formats/fbx/FbxLayer.h"

namespace diorama {
namespace {

class FbxMeshReader {
public:
    FbxMeshReader(const FbxObject& geometry, const FbxObject& model, FbxMaterials& materials,
                  PackageBuilder& builder)
        : m_geometry(geometry.record), m_library(materials), m_builder(builder),
          m_materials(model.sourcesOf("Material")), m_textures(model.sourcesOf("Texture")),
          m_polygons(m_geometry["PolygonVertexIndex"].indices()) {
        m_mesh.name = model.name;
        const std::vector<double> numbers = m_geometry["Vertices"].numbers();
        for (size_t place = 0; place + 2 < numbers.size(); place += 3) {
            m_mesh.model.positions.emplace_back(numbers[place], numbers[place + 1], numbers[place + 2]);
        }
        // The last corner of each polygon has its bits flipped.
        if (!m_polygons.empty() && m_polygons.back() >= 0) {
            m_polygons.back() = ~m_polygons.back();
        }
        const auto polygons = std::ranges::count_if(m_polygons, [](qint32 index) { return index < 0; });
        m_counts = {m_polygons.size(), m_mesh.model.positions.size(), size_t(polygons)};
    }

    ParsedMesh read() {
        readLayers();
        FbxCorner corner;
        for (; corner.corner < m_polygons.size(); ++corner.corner) {
            const qint32 index = m_polygons[corner.corner];
            corner.position = size_t(index < 0 ? ~index : index);
            // One that is out of range is refused before a layer is asked for its value.
            m_mesh.positionAt(quint32(corner.position));
            const Look& look = lookAt(corner);
            m_mesh.addCorner({quint32(corner.position), uvAt(look.uvSets[0], corner),
                              m_normals.indexAt(corner), m_colors.indexAt(corner)},
                             uvAt(look.uvSets[1], corner));
            if (index < 0) {
                m_mesh.closeFace(look.material, m_builder,
                                 quint32(std::max(m_smoothing.wholeNumberAt(corner), 0)));
                ++corner.polygon;
            }
        }
        addSmoothNormals(m_mesh.model);
        return std::move(m_mesh);
    }

private:
    struct UvSet {
        QString name;
        FbxLayer layer;
        /// Where its values begin among those of all sets.
        quint32 first = 0;
    };

    struct Look {
        quint32 material = noIndex;
        std::array<size_t, 2> uvSets{0, 1};
    };

    FbxLayer firstLayer(std::string_view name, std::string_view values, std::string_view indices,
                        size_t width) {
        const std::vector<const FbxRecord*> elements = fbxElementsOf(m_geometry, name);
        return elements.empty() ? FbxLayer()
                                : FbxLayer(*elements.front(), values, indices, width, m_counts, m_builder);
    }

    void readLayers() {
        IndexedModel& model = m_mesh.model;
        m_normals = firstLayer("LayerElementNormal", "Normals", "NormalsIndex", 3);
        for (size_t index = 0; index < m_normals.size(); ++index) {
            model.normals.emplace_back(m_normals.value(index));
        }
        m_colors = firstLayer("LayerElementColor", "Colors", "ColorIndex", 4);
        for (size_t index = 0; index < m_colors.size(); ++index) {
            model.colors.emplace_back(glm::dvec3(m_colors.value(index)), 1);
        }
        // Maya fills a set that nobody has painted with black.
        if (std::ranges::count(model.colors, glm::vec4(0, 0, 0, 1)) == std::ssize(model.colors)) {
            m_colors = {};
        }
        for (const FbxRecord* element : fbxElementsOf(m_geometry, "LayerElementUV")) {
            m_uvSets.push_back({textFromFbx((*element)["Name"].text()),
                                {*element, "UV", "UVIndex", 2, m_counts, m_builder},
                                quint32(model.uvs.size())});
            for (size_t index = 0; index < m_uvSets.back().layer.size(); ++index) {
                model.uvs.emplace_back(m_uvSets.back().layer.value(index));
            }
        }
        m_materialLayer = firstLayer("LayerElementMaterial", "Materials", {}, 1);
        m_textureLayer = firstLayer("LayerElementTexture", "TextureId", {}, 1);
        m_smoothing = firstLayer("LayerElementSmoothing", "Smoothing", {}, 1);
    }

    quint32 uvAt(size_t set, const FbxCorner& corner) const {
        const quint32 index = set < m_uvSets.size() ? m_uvSets[set].layer.indexAt(corner) : noIndex;
        return index == noIndex ? noIndex : m_uvSets[set].first + index;
    }

    const Look& lookAt(const FbxCorner& corner) {
        const auto chosen = [](const std::vector<const FbxObject*>& list, qint32 index) {
            return index >= 0 && index < std::ssize(list) ? list[size_t(index)] : nullptr;
        };
        const FbxObject* stated = chosen(m_materials, m_materialLayer.wholeNumberAt(corner));
        const FbxObject* material = stated ? stated : chosen(m_materials, 0);
        const FbxObject* texture = chosen(m_textures, m_textureLayer.wholeNumberAt(corner));
        const auto [found, isNew] = m_looks.try_emplace({material, texture});
        if (isNew && (material || texture)) {
            const auto placeOf = [&](const QString& name) {
                const auto set = std::ranges::find(m_uvSets, name, &UvSet::name);
                return name.isEmpty() || set == m_uvSets.end() ? 0 : size_t(set - m_uvSets.begin());
            };
            MappedMaterial mapped = m_library.read(material, texture);
            found->second = {quint32(m_mesh.materials.size()), mapped.chooseUvSets(placeOf, m_builder)};
            m_mesh.materials.push_back(mapped.material);
        }
        return found->second;
    }

    const FbxRecord& m_geometry;
    FbxMaterials& m_library;
    PackageBuilder& m_builder;
    std::vector<const FbxObject*> m_materials;
    std::vector<const FbxObject*> m_textures;
    std::vector<qint32> m_polygons;
    FbxCorner m_counts;
    FbxLayer m_normals;
    FbxLayer m_colors;
    FbxLayer m_materialLayer;
    FbxLayer m_textureLayer;
    FbxLayer m_smoothing;
    std::vector<UvSet> m_uvSets;
    /// By a material and a texture.
    std::map<std::pair<const FbxObject*, const FbxObject*>, Look> m_looks;
    ParsedMesh m_mesh;
};

} // namespace

ParsedMesh readFbxMesh(const FbxObject& geometry, const FbxObject& model, FbxMaterials& materials,
                       PackageBuilder& builder) {
    return FbxMeshReader(geometry, model, materials, builder).read();
}

} // namespace diorama
