// Takes a person to a problem.
#pragma once

namespace diorama {

class ProblemList;
class Workspace;
struct Problem;

/// Selects and frames its objects. Where they lie in a definition, it opens an instance of that prefab.
void showProblem(Workspace& workspace, const ProblemList& list, const Problem& problem);

} // namespace diorama
