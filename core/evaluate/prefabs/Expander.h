// The stage of evaluation that gives instances their parts. See Parts.h for the rules.
#pragma once

#include "core/evaluate/prefabs/Parts.h"

namespace diorama {

/// Whether the nodes under a definition are in the shown scene too, as they are stored. Nothing may draw such
/// a scene, but a script can name them.
enum class Definitions { LeftOut, Kept };

class Expander {
public:
    explicit Expander(Definitions definitions) : m_definitions(definitions) {}

    /// See `Evaluator::open`.
    void follow(const Scene& stored, const QList<Key>& opened);

    const Scene& stored() const { return m_stored; }
    const Scene& shown() const { return m_shown; }
    /// Less those that are gone.
    const QList<Key>& opened() const { return m_opened; }
    const Nesting& nesting() const { return m_nesting; }

    /// Of a stored instance that has parts, without its overrides. Empty for any other node.
    std::shared_ptr<const Parts> plainPartsOf(Key instance) const;
    /// For each of those, or `noKey` where it is not shown.
    QList<Key> keysOfParts(Key instance) const;

private:
    class Update;

    struct Template {
        std::shared_ptr<const Parts> parts;
        Digest version{};
    };

    struct Expansion {
        Key prefab = noKey;
        /// For each row of its prefab's parts, or `noKey` where that is not shown.
        QList<Key> keys;
    };

    Definitions m_definitions;
    Scene m_stored;
    Scene m_shown;
    QList<Key> m_opened;
    Nesting m_nesting;
    /// Of prefabs whose instances have parts.
    QHash<Key, Template> m_templates;
    SharedMap<Key, Expansion> m_expansions;
    /// The instances of which a part found its key taken.
    QSet<Key> m_displaced;
};

} // namespace diorama
