#include "core/edit/merge/Conflict.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

QString entryText(const Node& node, const QString& entry) {
    const std::optional<QByteArray> json = node.get<Properties>(Field::Properties).jsonOf(entry);
    return json ? QString::fromUtf8(*json) : Text::tr("not set");
}

/// Short enough for a row of a list.
QString valueText(const Conflict& conflict, const Node& node) {
    constexpr qsizetype longestValue = 200;
    const QString text =
        conflict.entry ? entryText(node, *conflict.entry) : displayText(node.value(*conflict.field));
    return text.size() > longestValue ? text.left(longestValue - 1) + u'…' : text;
}

QString textForOfflineWork(const Conflict& conflict, const QString& name) {
    using enum Conflict::Cause;
    switch (conflict.cause) {
    case BothChanged:
        break;
    case CannotReparent:
        return Text::tr("%1: the parent that it got here is gone, or is now inside it").arg(name);
    case DeletedInRoom:
        return Text::tr("%1: was deleted in the room, and changed here").arg(name);
    case DeletedOffline:
        return Text::tr("%1: was changed in the room, and deleted here").arg(name);
    case DifferentKinds:
        return Text::tr("%1: was \"%2\" here, an object of another kind")
            .arg(name, displayName(*conflict.mine));
    }
    if (conflict.field == Field::Parent) {
        return Text::tr("%1: was moved both in the room and here, under different parents").arg(name);
    }
    if (conflict.field == Field::Order) {
        return Text::tr("%1: was moved to another place in the outliner, both in the room and here")
            .arg(name);
    }
    return (conflict.entry ? Text::tr("%1: property \"%2\" is %3 in the room, and was %4 here")
                           : Text::tr("%1: %2 is %3 in the room, and was %4 here"))
        .arg(name, conflict.entry.value_or(labelOf(*conflict.field)), valueText(conflict, *conflict.theirs),
             valueText(conflict, *conflict.mine));
}

QString textForFile(const Conflict& conflict, const QString& name) {
    using enum Conflict::Cause;
    switch (conflict.cause) {
    case BothChanged:
        break;
    case CannotReparent:
        return Text::tr("%1: the parent that it has in the file is gone, or is now inside it").arg(name);
    case DeletedInRoom:
        return Text::tr("%1: was deleted here, and changed in the file").arg(name);
    case DeletedOffline:
        return Text::tr("%1: was changed here, and is no longer in the file").arg(name);
    case DifferentKinds:
        return Text::tr("%1: is \"%2\" in the file, an object of another kind")
            .arg(name, displayName(*conflict.mine));
    }
    if (conflict.field == Field::Parent || conflict.field == Field::Order) {
        return Text::tr("%1: was moved both here and in the file").arg(name);
    }
    return (conflict.entry ? Text::tr("%1: property \"%2\" is %3 here, and %4 in the file")
                           : Text::tr("%1: %2 is %3 here, and %4 in the file"))
        .arg(name, conflict.entry.value_or(labelOf(*conflict.field)), valueText(conflict, *conflict.theirs),
             valueText(conflict, *conflict.mine));
}

} // namespace

QString Conflict::text() const {
    const QString name = displayName(node());
    if (source == Verb::Open && !mine) {
        return Text::tr("%1: is not in the file that was opened, and may have been deleted there").arg(name);
    }
    return source == Verb::Merge ? textForOfflineWork(*this, name) : textForFile(*this, name);
}

} // namespace diorama
