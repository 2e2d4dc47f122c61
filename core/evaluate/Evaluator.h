// Stored scene in, shown scene out.
//
// The *stored* scene is the Model's, and holds only what people decided. The *shown* scene has all that
// follows from that, such as the parts of instances. Drawing, picking, panels and exports read it, and Edits
// are worked out from it. Each machine makes its own, outside the digest.
//
// The shown scene has the materials and the prefabs, but not the nodes under a prefab.
#pragma once

#include "core/evaluate/land/Landscaper.h"
#include "core/evaluate/prefabs/Expander.h"
#include "core/evaluate/solids/Cutter.h"

namespace diorama {

/// It is cheap to copy, so a preview follows its scene with a copy.
class Evaluator {
public:
    explicit Evaluator(Definitions definitions = Definitions::LeftOut) : m_expander(definitions) {}
    explicit Evaluator(const Scene& stored) : Evaluator() { follow(stored); }

    /// Without this, a terrain lacks the heights of its picture. Call it again when a picture has arrived.
    void readHeightsFrom(HeightPictureSource source);

    /// Where the scene began as a copy of the last one, the cost follows what has changed.
    void follow(const Scene& stored);

    /// For editing a prefab in place. Each of these stored instances is shown as a group that holds the nodes
    /// of its definition, with their own keys, in place of its parts and children. Each lies in the
    /// definition of the one before. One that is gone, or does not, is closed with all that come after it.
    void open(const QList<Key>& instances);
    const QList<Key>& opened() const { return m_expander.opened(); }

    const Scene& stored() const { return m_expander.stored(); }
    const Scene& shown() const { return m_cutter.shown(); }
    const Expander& prefabs() const { return m_expander; }
    const Landscaper& land() const { return m_landscaper; }

private:
    void run(const Scene& stored, const QList<Key>& opened);

    Expander m_expander;
    Landscaper m_landscaper;
    Cutter m_cutter;
};

inline Scene shownScene(const Scene& stored) {
    return Evaluator(stored).shown();
}

} // namespace diorama
