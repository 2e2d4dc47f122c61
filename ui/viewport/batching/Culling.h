// Chooses the instances that a pass draws, and gathers those that can share a draw call.
#pragma once

#include "ui/assets/LevelOfDetail.h"
#include "ui/viewport/batching/Frustum.h"
#include "ui/viewport/batching/Instances.h"
#include "ui/viewport/batching/Lamps.h"
#include "ui/viewport/batching/Quality.h"

namespace diorama::drawing {

/// What culling needs to know of a BatchKey's mesh and materials.
struct MeshTraits {
    qsizetype triangles = 0;
    bool hasGlass = false;
    bool glows = false;
    /// Then even its dot is see-through.
    bool isAllGlass = false;
};

/// One draw call for each part of its mesh.
struct Batch {
    struct Form {
        quint32 keyIndex = 0;
        Level level = Level::Full;
        bool isMirrored = false;
        /// Its nodes' own opacity is below 1, which makes glass of every part.
        bool isFaded = false;

        bool operator==(const Form&) const = default;
    };

    Form form;
    /// Slots in the order of drawing, each with its `Marks::outline` in the highest byte.
    std::vector<quint32> members;
};

using Batches = std::vector<Batch>;

/// Beyond this many changes of BatchKey from back to front, glass is in order only within each batch.
inline constexpr size_t maxGlassBatches = 64;

struct Visible {
    Batches solid;
    /// From back to front.
    Batches glass;
    bool glows = false;
    /// About as many as it takes to draw.
    qsizetype triangles = 0;
};

/// One of `count` parts of the batches, which between them have every member once.
Batches sliceOf(const Batches& batches, int index, int count);

/// Adds each of `more` to the batch of its form.
void merge(Batches& batches, const Batches& more);

struct Culling {
    const Instances& instances;
    /// One for each BatchKey.
    std::span<const MeshTraits> traits;
    Frustum frustum;
    Quality quality;

    /// Those that are dimmed have 255, which is no outline, in their highest byte.
    Visible visible() const;
    Batches shadowCasters() const;
    /// For one face of the lamp's map. Each has the number of that `square` in place of its outline.
    Batches lampCasters(const Lamp& lamp, quint8 square) const;
    /// Grows `bounds` around those that it finds.
    Batches marked(Mark mark, Bounds& bounds) const;
    /// The same for those that others have claimed, each with its `Marks::tint` in place of its outline.
    Batches tinted(Bounds& bounds) const;
};

} // namespace diorama::drawing
