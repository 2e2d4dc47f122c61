#include "core/edit/edits/Travel.h"

#include "core/edit/Model.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {
namespace {

qsizetype costOfStep(const History& history, StepId step) {
    const History::Entry* entry = history.find(step);
    return entry ? entry->step->patch.size() + entry->bridge.patch.size() : 0;
}

} // namespace

Undo Undo::read(const Json& object) {
    return {readStep(object["step"])};
}

void Undo::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
}

Label Undo::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Undo::cost(const Model& model) const {
    return costOfStep(model.history, step);
}

Redo Redo::read(const Json& object) {
    return {readStep(object["step"])};
}

void Redo::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
}

Label Redo::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Redo::cost(const Model& model) const {
    return costOfStep(model.history, step);
}

Jump Jump::read(const Json& object) {
    return {readStep(object["step"])};
}

void Jump::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
}

Label Jump::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Jump::cost(const Model& /*model*/) const {
    return manyNodes;
}

Checkpoint Checkpoint::read(const Json& object) {
    return {readStep(object["step"]), object["title"].toString()};
}

void Checkpoint::write(JsonWriter& out) const {
    writeStep(out.name("step"), step);
    out.name("title").text(title);
}

Label Checkpoint::label(const Patch& /*patch*/) const {
    return {};
}

qsizetype Checkpoint::cost(const Model& /*model*/) const {
    return manyNodes;
}

Undo undoing(const History& history) {
    return {history.current()};
}

Redo redoing(const History& history) {
    return {history.next()};
}

} // namespace diorama
