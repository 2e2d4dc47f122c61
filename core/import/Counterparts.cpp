#include "core/import/Counterparts.h"

#include "core/import/PartMatching.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

namespace diorama {

Counterparts::Counterparts(const Scene& scene, const Origin& old, const ImportedFile& model) {
    // So the importer's machine still finds the file after someone else has reloaded it from their own copy.
    for (const NodeRef& node : model.scene.nodes()) {
        m_fresh.put(old.file.id.isEmpty() ? node : share(node->with(Field::SourceId, old.file.id)));
    }
    for (Key key : withDescendants(m_fresh, m_fresh.children(model.root().key))) {
        m_freshParts.append(m_fresh.find(key));
        m_freshTraits.append(traitsOf(m_fresh, *m_freshParts.last()));
    }
    for (const NodeRef& node : scene.nodes()) {
        if (Origin::of(*node) == old) {
            m_placed.append(node.get());
        }
    }
    for (const Node* root : std::as_const(m_placed)) {
        if (!isModelRoot(*root)) {
            continue;
        }
        m_freshOf.insert(root->key, m_fresh.find(model.root().key));
        if (const auto list = root->get<QString>(Field::SourceParts); !list.isEmpty()) {
            if (!m_versions.contains(list)) {
                m_versions.insert(list, match(partListFromText(list)));
            }
            const Version version = m_versions.value(list);
            for (const Node* part : ownPartsOf(scene, *root)) {
                tie(*part, version);
            }
        }
    }
    tieUnlisted(scene);
}

QList<const Node*> Counterparts::addedSince(const Node& root) const {
    return m_versions.value(root.get<QString>(Field::SourceParts)).added;
}

Counterparts::Version Counterparts::match(const PartList& parts) const {
    const QHash<quint64, quint64> matches = matchParts(parts, m_freshTraits);
    const QSet<quint64> matched(matches.cbegin(), matches.cend());
    Version version;
    QHash<quint64, const Node*> byId;
    for (qsizetype index = 0; index < m_freshParts.size(); ++index) {
        byId.insert(m_freshTraits[index].id, m_freshParts[index]);
        if (!matched.contains(m_freshTraits[index].id)) {
            version.added.append(m_freshParts[index]);
        }
    }
    for (const PartTraits& part : parts) {
        version.freshOf.insert(part.id, matches.contains(part.id) ? byId[matches[part.id]] : nullptr);
    }
    return version;
}

void Counterparts::tie(const Node& part, const Version& version) {
    const quint64 id = digestOfPartId(partIdOf(part));
    if (!m_freshOf.contains(part.key) && version.freshOf.contains(id)) {
        m_freshOf.insert(part.key, version.freshOf.value(id));
    }
}

void Counterparts::tieUnlisted(const Scene& scene) {
    QSet<Key> inUnlistedCopies;
    for (const Node* root : std::as_const(m_placed)) {
        if (isModelRoot(*root) && root->get<QString>(Field::SourceParts).isEmpty()) {
            for (const Node* part : ownPartsOf(scene, *root)) {
                inUnlistedCopies.insert(part->key);
            }
        }
    }
    PartList inUse;
    QSet<QString> ids;
    for (const Node* part : std::as_const(m_placed)) {
        for (const Version& version : std::as_const(m_versions)) {
            if (!inUnlistedCopies.contains(part->key)) {
                tie(*part, version);
            }
        }
        if (!m_freshOf.contains(part->key) && !ids.contains(partIdOf(*part))) {
            ids.insert(partIdOf(*part));
            inUse.append(traitsOf(scene, *part));
        }
    }
    const Version& unlisted = m_versions[QString()] = match(inUse);
    for (const Node* part : std::as_const(m_placed)) {
        tie(*part, unlisted);
    }
}

} // namespace diorama
