// Tells which part in a new version of a model's file is which part of the old. No format gives its parts ids
// that last, so this goes by what has stayed the same, and takes the surest evidence first:
//
// 1. Among the children of two parts that match, starting from the roots: the same name with the same shape
//    or place; the same shape and place under another name; then the name alone, where namesakes pair off in
//    order if there are as many as before, and otherwise by distance.
// 2. Anywhere in the file, for a part that has a new parent: the same, where only one part fits.
// 3. A group is the one that its children have gone to.
// 4. A shape, or else a place, that no other part has or had.
//
// Each new pair starts rule 1 among its children. What is left over has been removed or added.
#pragma once

#include "core/import/PartList.h"

#include <QHash>

namespace diorama {

/// From the id of each old part that is still there to its new id.
QHash<quint64, quint64> matchParts(const PartList& old, const PartList& fresh);

} // namespace diorama
