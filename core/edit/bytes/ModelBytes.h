// The whole Model in the binary layout of snapshots, compressed.
#pragma once

#include "core/edit/Model.h"

namespace diorama {

/// Unpacked. The limits of the scene, the history and the conflicts add up to less, with room for the stamps,
/// and it packs into what a journal's record can hold.
inline constexpr qsizetype maxSnapshotBytes = qsizetype{4000} << 20;

/// Fails rather than write what `fromSnapshot` would refuse.
Result<QByteArray> toSnapshot(const Model& model);
Result<Model> fromSnapshot(QByteArrayView snapshot);

Result<QByteArray> packedIfReadable(QByteArrayView bytes);

} // namespace diorama
