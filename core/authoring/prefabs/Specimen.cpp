#include "core/authoring/prefabs/Specimen.h"

#include "core/authoring/Adoption.h"
#include "core/authoring/Extent.h"
#include "core/evaluate/Evaluator.h"

namespace diorama {

Scene specimenOf(const Scene& stored, Key prefab) {
    Scene alone;
    alone.put(share(Node{KeySource().next(), Kind::Instance}.with(Field::Prefab, prefab)));
    return shownScene(withResources(alone, stored));
}

Bounds extentOfPrefab(const Scene& stored, Key prefab) {
    const Scene specimen = specimenOf(stored, prefab);
    return withClearance(extentOf(specimen, specimen.children(noKey)));
}

} // namespace diorama
