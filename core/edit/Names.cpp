#include "core/edit/Names.h"

#include <array>

namespace diorama {
namespace {

struct NameParts {
    QStringView stem;
    qint64 number = 1;
    QStringView suffix;

    QString family() const { return stem.toString().append(suffix); }
};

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

} // namespace

QString Names::claim(const QString& wanted) {
    if (wanted.isEmpty()) {
        return wanted;
    }
    if (!m_highest) {
        m_highest.emplace();
        for (const NodeRef& node : m_scene.nodes()) {
            const NameParts parts = partsOf(node->name);
            qint64& highest = (*m_highest)[parts.family()];
            highest = std::max(highest, parts.number);
        }
    }
    const NameParts parts = partsOf(wanted);
    qint64& highest = (*m_highest)[parts.family()];
    if (parts.number > highest) {
        highest = parts.number;
        return wanted;
    }
    const QString ending = u' ' + QString::number(++highest) + parts.suffix.toString();
    return parts.stem.left(maxTextLength - ending.size()).toString() + ending;
}

} // namespace diorama
