#include "core/edit/history/Naming.h"

#include "core/edit/merge/Stamps.h"

namespace diorama {

bool Naming::isNewTo(const Seen& seen) const {
    return edit.isNull() || !seen.has(edit);
}

QList<Naming> joinedNamings(const QList<Naming>& ours, const Seen& seenByOurs, const QList<Naming>& other,
                            const Seen& seenByOther) {
    QList<Naming> joined = ours;
    joined.removeIf(
        [&](const Naming& naming) { return !other.contains(naming) && !naming.isNewTo(seenByOther); });
    std::ranges::copy_if(other, std::back_inserter(joined), [&](const Naming& naming) {
        return !ours.contains(naming) && naming.isNewTo(seenByOurs);
    });
    return joined.mid(0, maxNamings);
}

bool hasNamingNewTo(const QList<Naming>& namings, const Seen& seen) {
    return std::ranges::any_of(namings, [&](const Naming& naming) { return naming.isNewTo(seen); });
}

QString titleOf(const QList<Naming>& namings) {
    QStringList titles;
    std::ranges::transform(namings, std::back_inserter(titles), &Naming::title);
    titles.removeDuplicates();
    return titles.join(u" / ").left(maxTextLength);
}

} // namespace diorama
