// Lets objects of a scene fall and come to rest, and gives where they are as one Edit. Only its author
// simulates, so the result need not be the same on two machines.
#pragma once

#include "core/edit/Edit.h"
#include "core/evaluate/Evaluator.h"
#include "core/physics/settle/Heap.h"

namespace diorama {

inline constexpr int maxSettledProps = 500;
/// Of all the props together.
inline constexpr int maxSettledHulls = 5000;
inline constexpr int maxSettlingSeconds = 20;

class Settling {
public:
    /// Says which of the visible objects are in the way. If it is empty, all are.
    using Filter = std::function<bool(Key)>;

    /// The props are those of the objects that are visible, have a surface, are not locked and hold no land.
    static Result<Settling> begin(const Scene& shown, const QList<Key>& keys, const MeshLookup& meshes,
                                  const Filter& isObstacle = {});

    /// A small piece of work. After a failure there is no result.
    Result<> step();
    /// Steps until it is over.
    Result<> run();
    double seconds() const { return m_heap->seconds(); }
    bool isAtRest() const { return m_heap->isAtRest(); }
    bool isOver() const { return isAtRest() || seconds() >= maxSettlingSeconds; }
    /// For when it is over but not at rest.
    static QString unfinishedNotice();

    /// Lets go of the props that have been deleted, moved, hidden or locked since. They stay as that left
    /// them.
    void follow(const Scene& shown);
    /// Puts the props where they are now. The draft is the one that was last followed.
    Edit edit(const Evaluator& draft) const;
    bool hasMovedAny() const;

private:
    struct Falling {
        Key key = noKey;
        /// Its place in the Heap.
        size_t index = 0;
        glm::dmat4 start{1};
        bool mayTurn = true;
    };

    Settling() = default;
    SurfaceFinder surfacesAround(const Scene& shown) const;

    MeshLookup m_meshes;
    Filter m_isObstacle;
    std::vector<Falling> m_props;
    std::unique_ptr<Heap> m_heap;
};

} // namespace diorama
