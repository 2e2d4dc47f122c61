// Git merges NAME.assets by itself, and deletes a file that one side has deleted and the other left alone.
// The merged scene may need that file, if the other side has found a new use for it.
#pragma once

#include "app/cli/git/CrissCross.h"
#include "core/assets/Blobs.h"

#include <QSet>

namespace diorama {

/// If a mesh that is new cannot be found, any picture that git deletes counts as needed.
QSet<AssetName> assetsThatGitDeletes(const Scene& merged, const Ancestor& base, const Scene& ours,
                                     const Scene& theirs, const Blobs& inWorkTree);

/// Copies into NAME.assets what the scene needs and lacks, from this machine's store or any commit.
Result<> restoreAssets(const QString& path, const Scene& scene);

} // namespace diorama
