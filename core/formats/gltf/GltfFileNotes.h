// Gathers what an export says of itself as a whole: the credits, and the extras of its models' files.
//
// A glTF file has one place for each of these, and a scene may have many models. `asset.copyright` gets all
// the credits, one to a line. If only one model's file had extras, they go back where they came from. Where
// that would lose which model has which, `asset.extras.diorama.models` lists them by node, for our reader.
#pragma once

#include "core/base/JsonWriter.h"
#include "core/scene/Scene.h"

#include <QSet>

namespace diorama {

class GltfFileNotes {
public:
    explicit GltfFileNotes(const Scene& scene);

    /// Whether the lights are to be written in candelas and lux. All are if any came that way, so that it
    /// goes back as it came and the others stay in proportion to it.
    bool isPhotometric() const { return m_isPhotometric; }

    /// Call it for each node that is written. `index` is its number in the file.
    void note(const Node& node, int index);
    /// The JSON of the member `diorama` of the scene's extras, or none.
    void setGameData(const QByteArray& json) { m_gameData = json; }

    /// These write members of `asset`, of the scene, and of the file's top object.
    void writeForAsset(JsonWriter& out) const;
    void writeForScene(JsonWriter& out) const;
    void writeForFile(JsonWriter& out) const;

private:
    bool needsModels() const;
    /// Empty unless exactly one file had extras.
    Properties onlyFile() const;

    QStringList m_credits;
    bool m_isPhotometric = false;
    bool m_hasUncredited = false;
    QByteArray m_gameData;
    QByteArrayList m_models;
    QSet<QByteArray> m_files;
};

} // namespace diorama
