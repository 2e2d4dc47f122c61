// A checkpoint's title, with the Edit that gave it. A step has more than one if people named it while apart.
//
// Naming a step replaces all the namings that its author saw. So when two sides meet, a naming that one side
// lacks although it has seen its Edit was replaced there, and goes. Every other naming stays.
#pragma once

#include "core/edit/EditId.h"

#include <QList>

namespace diorama {

class Seen;

/// Of one step. Any more would not show in its title.
inline constexpr qsizetype maxNamings = 64;

struct Naming {
    QString title;
    /// Null in a history of the first version, which did not record it.
    EditId edit;

    bool isNewTo(const Seen& seen) const;
    bool operator==(const Naming&) const = default;
};

QList<Naming> joinedNamings(const QList<Naming>& ours, const Seen& seenByOurs, const QList<Naming>& other,
                            const Seen& seenByOther);
bool hasNamingNewTo(const QList<Naming>& namings, const Seen& seen);
/// `Noon / Before lunch`.
QString titleOf(const QList<Naming>& namings);

} // namespace diorama
