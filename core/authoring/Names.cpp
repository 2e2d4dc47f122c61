#include "core/authoring/Names.h"

namespace diorama {

QString Names::claim(const QString& wanted) {
    if (wanted.isEmpty()) {
        return wanted;
    }
    const NameParts parts = partsOf(wanted);
    qint64& highest = m_claimed[parts.family()];
    highest = std::max(highest, m_scene.names().highestIn(parts.family()));
    if (parts.number > highest) {
        highest = parts.number;
        return wanted;
    }
    const QString ending = u' ' + QString::number(++highest) + parts.suffix.toString();
    return parts.stem.left(maxTextLength - ending.size()).toString() + ending;
}

} // namespace diorama
