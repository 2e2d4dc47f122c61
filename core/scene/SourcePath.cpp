#include "core/scene/SourcePath.h"

#include "core/base/Ids.h"

#include <QRegularExpression>

namespace diorama {
namespace {

/// On any system, since the node may come from another.
bool isFullPath(QStringView path) {
    const auto hasSlashAt = [&](qsizetype place) {
        return place < path.size() && (path[place] == u'/' || path[place] == u'\\');
    };
    return hasSlashAt(0) || (hasSlashAt(2) && path[1] == u':') || path.startsWith(u"file:/");
}

QString lastNameIn(const QString& path) {
    return path.sliced(std::max(path.lastIndexOf(u'/'), path.lastIndexOf(u'\\')) + 1);
}

} // namespace

Node withoutPrivatePath(Node node) {
    const auto path = node.get<QString>(Field::Source);
    if (!isFullPath(path)) {
        return node;
    }
    // Enough to tell files of one name apart, and so few that countless folders share each id.
    constexpr qsizetype idDigits = 6;
    node.set(Field::Source, lastNameIn(path));
    node.set(Field::SourceId, toHex(digestOf(path.toUtf8())).left(idDigits));

    const auto part = node.get<QString>(Field::SourcePart);
    const QString given = part.left(part.lastIndexOf(u'#'));
    if (const QString name = nameWithoutFolders(given); name != given) {
        node.set(Field::SourcePart, name + part.sliced(given.size()));
        node.name = node.name.startsWith(given) ? name + node.name.sliced(given.size()) : node.name;
    }
    return node;
}

QString nameWithoutFolders(const QString& name) {
    // A name such as /World/Chair, from USD, is no file's.
    static const QRegularExpression onDisk(
        R"(^(?:[^/]|/(?:home|Users|Volumes|media|mnt|root|run|srv|tmp)/|.*\.[A-Za-z0-9]?[A-Za-z]\w{0,4}$))");
    return isFullPath(name) && onDisk.match(name).hasMatch() ? lastNameIn(name) : name;
}

} // namespace diorama
