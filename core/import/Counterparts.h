// Ties the nodes of a scene that came from one file to the nodes of that file's new version. Copies may be of
// different versions, as when one was pasted from another scene, so each root's own list of parts is matched.
#pragma once

#include "core/import/ImportOrigin.h"
#include "core/import/ImportPlacement.h"
#include "core/import/PartList.h"

#include <QHash>
#include <QMap>

namespace diorama {

class Counterparts {
public:
    /// The scene must outlive it.
    Counterparts(const Scene& scene, const Origin& old, const ImportedFile& model);

    /// All that came from the file, with the parts that were duplicated or taken out of their model.
    const QList<const Node*>& placed() const { return m_placed; }
    /// Null if the file no longer has it, or never did.
    const Node* freshOf(const Node& node) const { return m_freshOf.value(node.key); }
    /// The parts that the file has gained since this copy was read, parents first.
    QList<const Node*> addedSince(const Node& root) const;

private:
    struct Version {
        /// By the id of each part that it had. Null for one that the file has lost.
        QHash<quint64, const Node*> freshOf;
        QList<const Node*> added;
    };

    Version match(const PartList& parts) const;
    void tie(const Node& part, const Version& version);
    void tieUnlisted(const Scene& scene);

    Scene m_fresh;
    QList<const Node*> m_freshParts;
    PartList m_freshTraits;
    QList<const Node*> m_placed;
    QHash<Key, const Node*> m_freshOf;
    /// By the text of its list. Under the empty text are the parts in use that no root lists.
    QMap<QString, Version> m_versions;
};

} // namespace diorama
