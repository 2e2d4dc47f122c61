#include "core/import/PartMatching.h"

#include <QSet>
#include <glm/geometric.hpp>

#include <cfloat>
#include <map>

namespace diorama {
namespace {

enum Trait : unsigned { ByName = 1, ByShape = 2, ByPose = 4 };

using PartRefs = QList<const PartTraits*>;

struct Candidates {
    PartRefs old;
    PartRefs fresh;
};

/// One version of the file.
struct PartTree {
    explicit PartTree(const PartList& list) : parts(list) {
        // Groups all have one shape, so what they hold is counted into it.
        QHash<quint64, quint32> contents;
        for (const PartTraits& part : list) {
            contents[part.parent] += quint32(qHashMulti(0, part.shape, part.pose));
        }
        for (PartTraits& part : parts) {
            part.shape += contents.value(part.id);
            all.append(&part);
            byId.insert(part.id, &part);
            children[part.parent].append(&part);
        }
    }

    Q_DISABLE_COPY_MOVE(PartTree)
    ~PartTree() = default;

    PartList parts;
    PartRefs all;
    QHash<quint64, const PartTraits*> byId;
    QHash<quint64, PartRefs> children;
};

class PartMatcher {
public:
    PartMatcher(const PartList& old, const PartList& fresh) : m_old(old), m_fresh(fresh) {}

    QHash<quint64, quint64> run() {
        const Candidates all{m_old.all, m_fresh.all};
        const quint64 root = digestOfPartId({});
        m_waiting.append({root, root});
        matchChildren();
        for (unsigned traits : std::initializer_list<unsigned>{ByName | ByShape | ByPose, ByName | ByShape,
                                                               ByShape | ByPose, ByName}) {
            pairSingles(unmatched(all), traits);
            matchChildren();
        }
        matchParents();
        for (unsigned traits : {ByShape, ByPose}) {
            pairSingles(all, traits);
            matchChildren();
            matchParents();
        }
        return m_matches;
    }

private:
    static QList<Candidates> alike(const Candidates& candidates, unsigned traits) {
        const auto keyOf = [&](const PartTraits* part) {
            const auto counted = [&](Trait trait, quint32 value) {
                return (traits & trait) != 0 ? value : 0;
            };
            return std::tuple(counted(ByName, part->name), counted(ByShape, part->shape),
                              counted(ByPose, part->pose));
        };
        std::map<std::tuple<quint32, quint32, quint32>, Candidates> sets;
        for (const PartTraits* part : candidates.old) {
            sets[keyOf(part)].old.append(part);
        }
        for (const PartTraits* part : candidates.fresh) {
            sets[keyOf(part)].fresh.append(part);
        }
        QList<Candidates> shared;
        for (const auto& [key, set] : sets) {
            if (!set.old.isEmpty() && !set.fresh.isEmpty()) {
                shared.append(set);
            }
        }
        return shared;
    }

    Candidates unmatched(Candidates candidates) const {
        candidates.old.removeIf([&](const PartTraits* part) { return m_matches.contains(part->id); });
        candidates.fresh.removeIf([&](const PartTraits* part) { return m_taken.contains(part->id); });
        return candidates;
    }

    /// Unless either has a partner.
    void pair(const PartTraits* old, const PartTraits* fresh) {
        if (old && fresh && !m_matches.contains(old->id) && !m_taken.contains(fresh->id)) {
            m_matches.insert(old->id, fresh->id);
            m_taken.insert(fresh->id);
            m_waiting.append({old->id, fresh->id});
            m_parents.append({old->parent, fresh->parent});
        }
    }

    void pairSingles(const Candidates& candidates, unsigned traits) {
        for (const auto& [old, fresh] : alike(candidates, traits)) {
            if (old.size() == 1 && fresh.size() == 1) {
                pair(old.first(), fresh.first());
            }
        }
    }

    void pairAll(const Candidates& candidates, unsigned traits) {
        constexpr qsizetype mostPairsMeasured = 250'000;
        for (const auto& [old, fresh] : alike(candidates, traits)) {
            if (old.size() != fresh.size() && old.size() * fresh.size() <= mostPairsMeasured) {
                pairNearest(old, fresh);
            }
            for (qsizetype index = 0; index < std::min(old.size(), fresh.size()); ++index) {
                pair(old[index], fresh[index]);
            }
        }
    }

    void pairNearest(const PartRefs& old, const PartRefs& fresh) {
        std::multimap<float, std::pair<const PartTraits*, const PartTraits*>> byDistance;
        for (const PartTraits* one : old) {
            for (const PartTraits* other : fresh) {
                byDistance.insert(
                    {std::fmin(glm::distance(one->centre, other->centre), FLT_MAX), {one, other}});
            }
        }
        for (const auto& [distance, both] : byDistance) {
            pair(both.first, both.second);
        }
    }

    void matchChildren() {
        while (!m_waiting.isEmpty()) {
            const auto [old, fresh] = m_waiting.takeFirst();
            const Candidates children{m_old.children.value(old), m_fresh.children.value(fresh)};
            pairAll(unmatched(children), ByName | ByShape | ByPose);
            pairSingles(unmatched(children), ByName | ByShape);
            pairSingles(unmatched(children), ByShape | ByPose);
            pairSingles(unmatched(children), ByName | ByPose);
            pairAll(unmatched(children), ByName);
        }
    }

    void matchParents() {
        while (!m_parents.isEmpty()) {
            const auto [old, fresh] = m_parents.takeFirst();
            pair(m_old.byId.value(old), m_fresh.byId.value(fresh));
            matchChildren();
        }
    }

    const PartTree m_old;
    const PartTree m_fresh;
    QHash<quint64, quint64> m_matches;
    QSet<quint64> m_taken;
    /// Pairs whose children are still to be matched.
    QList<std::pair<quint64, quint64>> m_waiting;
    /// The parents of each pair.
    QList<std::pair<quint64, quint64>> m_parents;
};

} // namespace

QHash<quint64, quint64> matchParts(const PartList& old, const PartList& fresh) {
    return PartMatcher(old, fresh).run();
}

} // namespace diorama
