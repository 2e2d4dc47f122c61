#include "core/formats/pbr/PbrMaterials.h"

#include "core/authoring/materials/Making.h"
#include "core/base/Text.h"
#include "core/formats/pbr/PbrMaterialBuilder.h"

#include <QDir>

namespace diorama {
namespace {

QString fileNamesOf(const QStringList& paths) {
    constexpr qsizetype mostNamed = 6;
    QStringList names = paths.mid(0, mostNamed);
    std::ranges::transform(names, names.begin(),
                           [](const QString& path) { return QFileInfo(path).fileName(); });
    return names.join(", ") + (paths.size() > mostNamed ? ", …" : "");
}

QStringList noticesAbout(const QList<PictureSet>& sets) {
    QStringList notices;
    QStringList unreadable;
    QStringList passedOver;
    for (const PictureSet& set : sets) {
        unreadable += set.unreadable;
        passedOver += set.passedOver;
        if (set.chosenResolution > 0 && !set.maps.isEmpty()) {
            notices.append(Text::tr("%1 comes in several sizes, and the one of %2 pixels was taken.")
                               .arg(set.name, QString::number(set.chosenResolution)));
        }
    }
    if (!unreadable.isEmpty()) {
        notices.prepend(Text::tr("Left out, as only PNG, JPEG, TGA, BMP and WebP can be read: %1")
                            .arg(fileNamesOf(unreadable)));
    }
    if (!passedOver.isEmpty()) {
        notices.append(
            Text::tr("Passed over, as a material has no use for them: %1").arg(fileNamesOf(passedOver)));
    }
    return notices;
}

} // namespace

Result<ImportedMaterials> readPbrMaterials(const QStringList& paths, const StorePicture& store,
                                           const std::function<void(double)>& progress) {
    const Result<QStringList> files = filesAmong(paths);
    if (!files) {
        return failure(files.error());
    }
    const QString given = QFileInfo(QDir::cleanPath(paths.value(0))).fileName();
    QList<PictureSet> sets = pictureSetsAmong(*files);
    const QStringList remarks = noticesAbout(sets);
    sets.removeIf([](const PictureSet& set) { return set.maps.isEmpty(); });
    if (sets.size() > maxMaterialsPerImport) {
        return failure(Text::tr("%1: these pictures make %2 materials, and the limit is %3 at a time")
                           .arg(given, QString::number(sets.size()), QString::number(maxMaterialsPerImport)));
    }
    // The fullest first, so that a stray picture beside a pack is not the one that is put on an object.
    std::ranges::stable_sort(sets, std::greater(), [](const PictureSet& set) { return set.maps.size(); });
    ImportedMaterials made;
    for (qsizetype index = 0; index < sets.size(); ++index) {
        progress(double(index) / double(sets.size()));
        std::optional<Node> material = PbrMaterialBuilder(sets[index], store, made.notices).build();
        if (material) {
            material->key = keyFromContent(*material);
        }
        // A pack may hold the same pictures twice.
        if (material && std::ranges::count(made.materials, material->key, &Node::key) == 0) {
            made.materials.append(share(std::move(*material)));
        }
    }
    made.notices += remarks;
    if (made.materials.isEmpty()) {
        const QString none = Text::tr("%1: there is no picture to make a material of").arg(given);
        return failure((QStringList{none} + made.notices.mid(0, 3)).join(u'\n'));
    }
    return made;
}

} // namespace diorama
