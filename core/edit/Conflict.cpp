#include "core/edit/Conflict.h"

#include "core/base/Text.h"
#include "core/edit/Placing.h"

namespace diorama {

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

Edit usingMine(const QList<Conflict>& conflicts) {
    Amend amend;
    Delete deletion;
    for (const auto& [cause, theirs, mine, field] : conflicts) {
        if (!mine) {
            deletion.keys.append(theirs->key);
        } else if (!field) {
            amend.patch.append({theirs, mine});
        } else {
            const Node settled = field == Field::Parent ? placedLike(*theirs, *mine)
                                                        : theirs->with(*field, mine->value(*field));
            amend.patch.append({theirs, share(settled)});
        }
    }
    return Batch{{amend, deletion}, Verb::UseMine};
}

} // namespace diorama
