#include "core/edit/merge/ConflictText.h"

#include "core/base/Text.h"
#include "core/edit/AddressWords.h"

namespace diorama {
namespace {

/// Short enough for a row of a list.
QString valueText(const Conflict& conflict, const Scene& scene, const Node& node) {
    constexpr qsizetype longestValue = 200;
    const NodeRef& other = &node == conflict.mine.get() ? conflict.theirs : conflict.mine;
    const QString text = valueInWords(scene, node, {*conflict.field, conflict.entry}, other.get());
    return text.size() > longestValue ? text.left(longestValue - 1) + u'…' : text;
}

QString textForOfflineWork(const Conflict& conflict, const Scene& scene, const QString& name) {
    using enum Conflict::Cause;
    switch (conflict.cause) {
    case BothChanged:
        break;
    case CannotReparent:
        return Text::tr("%1: the parent that it got here is gone, or is now inside it").arg(name);
    case DeletedInRoom:
        return (isResource(conflict.node().kind)
                    ? Text::tr("%1: was deleted in the room, and used or changed here")
                    : Text::tr("%1: was deleted in the room, and changed here"))
            .arg(name);
    case DeletedOffline:
        return (isResource(conflict.node().kind)
                    ? Text::tr("%1: was used or changed in the room, and deleted here")
                    : Text::tr("%1: was changed in the room, and deleted here"))
            .arg(name);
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
    return Text::tr("%1: %2 is %3 in the room, and was %4 here")
        .arg(name, addressInWords(scene, *conflict.theirs, {*conflict.field, conflict.entry}),
             valueText(conflict, scene, *conflict.theirs), valueText(conflict, scene, *conflict.mine));
}

QString textForFile(const Conflict& conflict, const Scene& scene, const QString& name) {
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
    return Text::tr("%1: %2 is %3 here, and %4 in the file")
        .arg(name, addressInWords(scene, *conflict.theirs, {*conflict.field, conflict.entry}),
             valueText(conflict, scene, *conflict.theirs), valueText(conflict, scene, *conflict.mine));
}

} // namespace

QString conflictText(const Conflict& conflict, const Scene& scene) {
    const QString name = displayName(conflict.node());
    if (conflict.source == Verb::Open && !conflict.mine) {
        return Text::tr("%1: is not in the file that was opened, and may have been deleted there").arg(name);
    }
    return conflict.source == Verb::Merge ? textForOfflineWork(conflict, scene, name)
                                          : textForFile(conflict, scene, name);
}

QString Conflict::text() const {
    return conflictText(*this, {});
}

} // namespace diorama
