// Finds the meshes and pictures that a folder lacks. One that is not there may still be on its way, so it is
// *awaited* at first, and becomes a problem only when it is given up.
#pragma once

#include "core/assets/Blobs.h"
#include "core/problems/ProblemList.h"

#include <map>
#include <set>

namespace diorama {

class AssetChecks {
public:
    explicit AssetChecks(Blobs blobs) : m_blobs(std::move(blobs)) {}

    void follow(ProblemList& list);

    /// These have come, or are coming. It takes effect at the next `follow`, as `giveUp` does.
    void await(const QSet<AssetName>& names);
    void giveUp(const QList<AssetName>& names);
    /// Looks once more for all that lack anything, and gives up those that still do.
    void giveUpAll();
    QList<AssetName> awaited() const { return m_awaited.values(); }
    bool lacks(const AssetName& name) const { return m_lacking.contains(name); }

private:
    struct Use {
        std::set<Key> users;
        std::optional<Problem::Id> problem;
    };

    void lookFor(const AssetName& name);
    void report(const AssetName& name, ProblemList& list);

    Blobs m_blobs;
    Scene m_stored;
    std::map<AssetName, Use> m_uses;
    /// For each, what is not there: itself, or some of its pictures.
    QHash<AssetName, QList<AssetName>> m_lacking;
    QSet<AssetName> m_awaited;
    QSet<AssetName> m_changed;
};

} // namespace diorama
