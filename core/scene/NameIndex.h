// Which numbers a scene's names use, so that finding a free one takes no pass over the scene.
#pragma once

#include "core/base/SharedMap.h"

#include <QHashFunctions>
#include <QString>

namespace diorama {

/// `Wall 2-col` is `Wall`, 2 and `-col`. It views the name that it was taken from.
struct NameParts {
    QStringView stem;
    qint64 number = 1;
    /// A hint that a game engine reads.
    QStringView suffix;

    /// Equal for names that differ only in their number. If two families collide, a number is skipped.
    quint64 family() const;
};

NameParts partsOf(QStringView name);

class NameIndex {
public:
    void add(const QString& name) { count(name, 1); }
    void remove(const QString& name) { count(name, -1); }

    /// Zero if no name belongs to the family.
    qint64 highestIn(quint64 family) const;

private:
    void count(const QString& name, int change);

    /// How many nodes have each family and number.
    SharedMap<std::pair<quint64, qint64>, int> m_counts;
};

} // namespace diorama
