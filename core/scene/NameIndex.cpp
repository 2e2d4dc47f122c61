#include "core/scene/NameIndex.h"

#include <array>
#include <limits>

namespace diorama {

quint64 NameParts::family() const {
    return qHashMulti(0, stem, suffix);
}

NameParts partsOf(QStringView name) {
    // The import hints of Godot, which are the ones that reach an engine through glTF names.
    static constexpr std::array<QStringView, 12> hints{u"col",     u"colonly", u"convcol", u"convcolonly",
                                                       u"navmesh", u"noimp",   u"occ",     u"occonly",
                                                       u"rigid",   u"vehicle", u"wheel",   u"alpha"};
    NameParts parts{name};
    const qsizetype dash = std::max(name.lastIndexOf(u'-'), name.lastIndexOf(u'_'));
    const auto isHint = [&](QStringView hint) {
        return name.sliced(dash + 1).compare(hint, Qt::CaseInsensitive) == 0;
    };
    if (dash > 0 && std::ranges::any_of(hints, isHint)) {
        parts = {name.first(dash), 1, name.sliced(dash)};
    }
    const qsizetype space = parts.stem.lastIndexOf(u' ');
    if (const uint number = space > 0 ? parts.stem.sliced(space + 1).toUInt() : 0; number > 0) {
        parts.number = number;
        parts.stem.truncate(space);
    }
    return parts;
}

qint64 NameIndex::highestIn(quint64 family) const {
    const qsizetype after = m_counts.rankOf({family, std::numeric_limits<qint64>::max()});
    if (after == 0) {
        return 0;
    }
    const auto [found, number] = m_counts.at(after - 1).key();
    return found == family ? number : 0;
}

void NameIndex::count(const QString& name, int change) {
    if (name.isEmpty()) {
        return;
    }
    const NameParts parts = partsOf(name);
    const std::pair key(parts.family(), parts.number);
    const int* present = m_counts.find(key);
    const int count = (present ? *present : 0) + change;
    count > 0 ? m_counts.insert(key, count) : m_counts.remove(key);
}

} // namespace diorama
