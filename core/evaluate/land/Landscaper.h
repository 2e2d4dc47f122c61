// The stage of evaluation that makes the land. It comes after the parts of instances are made, and before
// cuts are taken out. Its steps each use only those before them:
//  1. Each terrain's strokes are applied to its base.
//  2. The paths that level the ground do that.
//  3. The nodes that stay on the ground are put on it.
//  4. Each path gets its line, its road or wall, and its copies.
#pragma once

#include "core/evaluate/land/Paths.h"
#include "core/evaluate/land/Riders.h"

#include <QSet>

namespace diorama {

/// It is cheap to copy.
class Landscaper {
public:
    /// Where the scene began as a copy of the last one, the cost follows what has changed.
    void follow(const Expander& prefabs);
    /// The next `follow` asks again for the pictures that were missing.
    void readHeightsFrom(HeightPictureSource source);

    const Scene& shown() const { return m_shown; }
    /// The height in the world of the finished ground, straight above or below a point.
    std::optional<double> groundAt(glm::dvec3 point) const {
        return m_terrains.groundAt(point, GroundStage::Levelled);
    }
    /// The terrains and paths of the shown scene.
    QList<Key> keys() const { return m_terrains.keys() + m_paths.keys(); }

private:
    class Update;

    Scene m_plain;
    Scene m_shown;
    Terrains m_terrains;
    Riders m_riders;
    Paths m_paths;
    HeightPictureSource m_pictures;
    bool m_mayHaveNewPictures = false;
};

} // namespace diorama
