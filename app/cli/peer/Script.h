// What one line of a script asks for. See docs/scripting.md.
#pragma once

#include "app/cli/peer/OwnerLines.h"
#include "app/cli/peer/PresenceLines.h"
#include "app/cli/peer/edits/EditReader.h"

namespace diorama {

struct Question {
    enum class Topic { Status, Scene, History, Save, Board, People, Problems };

    Topic topic = Topic::Status;
    QString path;
};

struct Rejection {
    QString reason;
};

struct ScriptLine {
    /// As JSON; empty if the line has none.
    QByteArray id;
    std::variant<Rejection, Question, Sending, ScriptEdit, OwnerLine> request;
};

/// An Edit is worked out from the model's draft.
ScriptLine readScriptLine(QByteArrayView line, SharedModel& model, Evaluator& evaluator,
                          const MeshLookup& meshes);

} // namespace diorama
