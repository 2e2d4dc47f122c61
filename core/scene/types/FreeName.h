// Tells apart two fields or values that would have one name.
#pragma once

#include <QString>

#include <functional>

namespace diorama {

/// `hp`, or if that is taken `hp_2`, `hp_3` and so on. A number follows at most `longestStem` characters.
inline QString freeValueName(const QString& wanted, const std::function<bool(const QString&)>& isTaken,
                             qsizetype longestStem = -1) {
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = wanted.left(longestStem) + u'_' + QString::number(number);
    }
    return name;
}

} // namespace diorama
