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

#include <QHash>
#include <QSet>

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

    /// Every object has one, so it holds only what neither the node nor its Branch can tell.
    struct Entry {
        /// Of its geometry and its place. Zero if it is not seen.
        quint64 own = 0;
        Signature signature = 0;
    };

    /// Only parents and instances have one. For the others, it would be all zero.
    struct Branch {
        Content children;
        /// What `children` was when the node last gave its content to its parent.
        Content passedOn;
        /// It matters only to an instance.
        Signature shapeAbove = 0;
    };

    static Content contentOf(const Node& node, quint64 own, const Content& children);

    void withdraw(const Node& node);
    Surroundings surroundingsUnder(Key parent) const;
    Content renew(const Node& node, Surroundings around);
    /// Works out its signature, and returns what it gives to its parent.
    Content conclude(const Node& node, const Branch& branch);
    void passUpwards(Key key);

    void sign(Key key, Signature signature);
    QList<Key> twinsWith(Signature signature, qsizetype most) const;
    std::optional<Problem> problemWith(Signature signature) const;
    void report(ProblemList& list);

    Scene m_scene;
    QHash<Key, Entry> m_entries;
    QHash<Key, Branch> m_branches;
    /// It takes half the memory of a `std::set`.
    SharedMap<std::pair<Signature, Key>, std::monostate> m_signed;
    QHash<Signature, Problem::Id> m_reported;

    // These are empty between two calls.
    QSet<Key> m_changedParents;
    QSet<Signature> m_changedTwins;
    /// The nodes that have gained or lost a twin.
    QSet<Key> m_retwinned;
};

} // namespace diorama
