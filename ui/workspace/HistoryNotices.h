// What a person is told when their work does not stand.
#pragma once

namespace diorama {

class Workspace;
struct Outcome;

/// Tells of one's own Edit that was refused, and of one's own step that someone else took back.
void reportOutcome(Workspace& workspace, const Outcome& outcome);

} // namespace diorama
