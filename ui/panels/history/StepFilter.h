// Which of the history's steps are listed.
#pragma once

#include "core/edit/history/History.h"
#include "core/scene/Overrides.h"

#include <QHash>
#include <QSet>

namespace diorama {

/// The stored nodes and the overrides that some shown objects come from, with all that lies under them.
class TracedObjects {
public:
    TracedObjects(const Scene& shown, const QList<Key>& keys);

    /// Whether that shown node is one of them.
    bool has(Key key) const { return m_shown.contains(key); }
    /// Ask from the newest step down. What a step took from under the objects counts in all before it.
    bool areChangedBy(const Patch& patch);

private:
    bool isOverrideChangedBy(const Change& change) const;

    QSet<Key> m_shown;
    QSet<Key> m_stored;
    /// For a part that is traced without its instance: the instances around it, which hold its overrides.
    QSet<Key> m_holders;
    /// The paths of those parts, by their last keys.
    QMultiHash<Key, PartPath> m_paths;
};

struct StepFilter {
    std::optional<Person> person;
    std::optional<TracedObjects> objects;

    bool isEmpty() const { return !person && !objects; }
    /// Ask from the newest step down.
    bool takes(const Step& step) {
        return (!objects || objects->areChangedBy(step.patch)) && (!person || step.author == *person);
    }
};

} // namespace diorama
