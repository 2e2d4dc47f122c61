// Finds the objects that lie exactly on top of each other.
//
// Each object that is seen has a *signature*: a digest of its kind, its geometry and its place in the world,
// to the millimetre. Objects with one signature are *twins*.
//  - A group's signature covers all that is in it, so groups that only share an origin are no twins.
//  - An instance's covers its prefab. Parts of instances are no doubles of each other, since the pieces of a
//    kit are meant to share posts. A stored object on top of a part is one.
//  - A cut's covers the shape that it cuts, so one opening may go through two walls.
//  - Twins whose parents are twins too are left to their parents' problem.
#pragma once

#include "core/problems/ProblemList.h"

#include <set>
#include <unordered_map>

namespace diorama {

class Doubles {
public:
    /// The cost follows the nodes that have changed, and those under the ones that have moved.
    void follow(ProblemList& list);

    /// Those among the nodes of a definition, from scratch.
    static QList<Problem> within(const Scene& stored, Key prefab);

private:
    /// Zero is none.
    using Signature = quint64;

    /// Of a node with all under it. It is a sum, so one child's can be taken out again.
    struct Content {
        quint64 digest = 0;
        /// The objects in it that are no cuts.
        qint64 solids = 0;

        void add(const Content& other, int sign = 1);
        bool operator==(const Content&) const = default;
    };

    /// What a node gets from those above it.
    struct Surroundings {
        glm::dmat4 world{1};
        Signature shape = 0;
        bool isVisible = true;
    };

    struct Entry {
        Key parent = noKey;
        Kind kind = Kind::Group;
        bool isCut = false;
        /// Of its geometry and its place. Zero if it is not seen.
        quint64 own = 0;
        Signature shapeAbove = 0;
        Signature signature = 0;
        Content children;
        /// What it has added to its parent's `children`.
        Content given;
    };

    void withdraw(Key key);
    Surroundings surroundingsUnder(Key parent) const;
    Content renew(const Node& node, Surroundings around);
    /// Works out its signature and what it gives from the rest of its entry.
    void conclude(Key key, Entry& entry);
    void passUpwards(Key key);

    void sign(Key key, Entry& entry, Signature signature);
    QList<Key> twinsWith(Signature signature, qsizetype most) const;
    std::optional<Problem> problemWith(Signature signature) const;
    void report(ProblemList& list);

    Scene m_scene;
    std::unordered_map<Key, Entry> m_entries;
    std::set<std::pair<Signature, Key>> m_signed;
    QHash<Signature, Problem::Id> m_reported;

    // These are empty between two calls.
    QSet<Key> m_changedParents;
    QSet<Signature> m_changedTwins;
    /// The nodes that have gained or lost a twin.
    QSet<Key> m_retwinned;
};

} // namespace diorama
