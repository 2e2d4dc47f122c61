#include "core/import/materials/ImportMaterials.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/materials/Assigning.h"
#include "core/import/ConverterProcess.h"

#include <QDir>
#include <QTemporaryDir>

namespace diorama {

Result<ImportedMaterials> importMaterials(const QStringList& paths, const ConversionWatch& watch) {
    const QString name = QFileInfo(QDir::cleanPath(paths.value(0))).fileName();
    return runConverter("materials", QStringList{"--"} + paths, name, QTemporaryDir(), watch)
        .map([](const ConverterReport& report) {
            return ImportedMaterials{report.materials, report.materialNotices};
        });
}

Edit addingImported(const Scene& scene, const QList<NodeRef>& materials, const QList<Key>& surfaces,
                    const std::optional<QString>& part) {
    const bool isForModels = !surfaces.isEmpty() && std::ranges::all_of(surfaces, [&](Key key) {
        return scene.find(key, Kind::Mesh) != nullptr;
    });
    AddResources added;
    Scene named = scene;
    for (const NodeRef& imported : materials) {
        Node material = *imported;
        material.name = freeResourceName(named, Kind::Material, material.name);
        if (isForModels && added.nodes.isEmpty()) {
            material.set(Field::Tiling, defaultOf(Kind::Material, Field::Tiling));
            material.set(Field::TextureScale, defaultOf(Kind::Material, Field::TextureScale));
        }
        added.nodes.append(share(std::move(material)));
        if (!named.contains(imported->key)) {
            named.put(added.nodes.last());
        }
    }
    if (surfaces.isEmpty()) {
        return added;
    }
    return withAdded(assigningMaterial(scene, surfaces, materials.first()->key, part), added.nodes);
}

} // namespace diorama
