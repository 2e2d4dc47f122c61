// Writes a node's `extras`: its values and, in a scene with any game data, the member `diorama` beside them.
// docs/engines.md has the layout.
#pragma once

#include "core/base/JsonWriter.h"
#include "core/formats/game/GameData.h"

namespace diorama {

class GltfExtrasWriter {
public:
    explicit GltfExtrasWriter(Package& package) : m_package(package), m_game(package) {}

    /// The mesh is null for a node with no triangles. It must stay where it is while this lives.
    void write(JsonWriter& out, const Node& node, const StoredMesh* mesh);
    /// The `diorama` of the scene's own extras. Empty without game data.
    QByteArray ofScene() const;

private:
    void writeValues(JsonWriter& out, const Node& node);
    void writeCollision(JsonWriter& out, const Node& node, const StoredMesh& mesh);

    Package& m_package;
    GameData m_game;
    /// Empty for a shape that is one convex piece.
    QHash<const StoredMesh*, QByteArray> m_hulls;
};

} // namespace diorama
