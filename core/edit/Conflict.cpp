#include "core/edit/Conflict.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

QString entryText(const Node& node, const QString& entry) {
    const std::optional<QByteArray> json = node.get<Properties>(Field::Properties).jsonOf(entry);
    return json ? QString::fromUtf8(*json) : Text::tr("not set");
}

} // namespace

QString Conflict::text() const {
    const QString name = displayName(node());
    switch (cause) {
    case Cause::BothChanged:
        if (field == Field::Parent) {
            return Text::tr("%1: was moved both in the room and here, under different parents").arg(name);
        }
        if (field == Field::Order) {
            return Text::tr("%1: was moved to another place in the outliner, both in the room and here")
                .arg(name);
        }
        if (entry) {
            return Text::tr("%1: property \"%2\" is %3 in the room, and was %4 here")
                .arg(name, *entry, entryText(*theirs, *entry), entryText(*mine, *entry));
        }
        return Text::tr("%1: %2 is %3 in the room, and was %4 here")
            .arg(name, labelOf(*field), displayText(theirs->value(*field)), displayText(mine->value(*field)));
    case Cause::CannotReparent:
        return Text::tr("%1: the parent that it got here is gone, or is now inside it").arg(name);
    case Cause::DeletedInRoom:
        return Text::tr("%1: was deleted in the room, and changed here").arg(name);
    case Cause::DeletedOffline:
        return Text::tr("%1: was changed in the room, and deleted here").arg(name);
    case Cause::DifferentKinds:
        break;
    }
    return Text::tr("%1: was \"%2\" here, an object of another kind").arg(name, displayName(*mine));
}

} // namespace diorama
