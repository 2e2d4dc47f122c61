// What a person is told when their work does not stand.
#pragma once

namespace diorama {

class Workspace;
struct Outcome;

/// Tells of one's own Edit that was refused, and tells both people when one takes back the other's step.
void reportOutcome(Workspace& workspace, const Outcome& outcome);

} // namespace diorama
