// Names that tell things apart: `Crate`, `Crate 2`, and `Wall 2-col` after `Wall-col`.
#pragma once

#include "core/scene/Scene.h"

#include <QHash>

namespace diorama {

class Names {
public:
    /// The scene must outlive this.
    explicit Names(const Scene& scene) : m_scene(scene) {}

    /// `wanted` if nothing is called so, or else with the next number. A suffix that a game engine reads
    /// stays last.
    QString claim(const QString& wanted);

private:
    const Scene& m_scene;
    /// The highest number given out in each family.
    QHash<quint64, qint64> m_claimed;
};

} // namespace diorama
