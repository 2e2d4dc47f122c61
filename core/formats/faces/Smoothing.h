// Gives normals to the faces that an OBJ puts in smoothing groups.
#pragma once

namespace diorama {

struct IndexedModel;

/// Faces of one group share a normal at each vertex that they share: the mean of their own, weighted by their
/// angles there. A corner that has a normal keeps it.
void addSmoothNormals(IndexedModel& model);

} // namespace diorama
