#include "tests/bench/Scenes.h"

#include "core/import/ImportPlacement.h"

#include <QDir>

#include <cmath>

namespace diorama::bench {

Scene crates(int count, int depth) {
    const int side = int(std::ceil(std::sqrt(count)));
    const auto placeOf = [side](int index) {
        const auto [row, column] = std::div(index, side);
        return glm::vec3(2 * column - side, 0.5, 2 * row - side);
    };
    Scene scene;
    for (int index = 0; index < count; ++index) {
        const bool isTop = index % depth == 0;
        Node crate{.key = Key(index + 1),
                   .kind = Kind::Box,
                   .name = "Crate " + QString::number(index + 1),
                   .parent = isTop ? noKey : Key(index),
                   .order = double(index),
                   .transform = {isTop ? placeOf(index) : placeOf(index) - placeOf(index - 1)}};
        crate.set(Field::Color, Color::fromRgb(0x806040 + 0x0c1018 * quint32(index % 7)));
        scene.put(share(std::move(crate)));
    }
    return scene;
}

Scene town(const QString& folder) {
    QList<ImportedFile> models;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.glb"})) {
        models.append(importModel({file.filePath()}).value());
    }
    if (models.isEmpty()) {
        qFatal("There is no GLB in %s.", qUtf8Printable(folder));
    }
    constexpr int side = 100;
    KeySource keys;
    Scene scene;
    for (int plot = 0; plot < side * side; ++plot) {
        const ImportedFile& model = models[plot * 7919 % models.size()];
        const auto [row, column] = std::div(plot, side);
        Node root = model.root();
        root.key = keys.next();
        root.transform.position = {column, 0, row};
        for (const NodeRef& node : QList{share(root)} + partsUnder(model, root.key, keys)) {
            scene.put(node);
        }
    }
    return scene;
}

} // namespace diorama::bench
