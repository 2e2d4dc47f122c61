// Turns a script's `edit` line into an Edit. The function for each name is in ScriptCommands.cpp, and asks
// this for the scene, for fresh keys and for meshes.
#pragma once

#include "core/authoring/Authored.h"
#include "core/authoring/CopyCount.h"
#include "core/authoring/Extent.h"
#include "core/base/Json.h"
#include "core/evaluate/Evaluator.h"
#include "core/session/SharedModel.h"

namespace diorama {

/// What a window would tell the person who gave the command.
struct ScriptNotice {
    QString topic;
    QString text;
    QList<Key> keys;
};

struct ScriptEdit {
    Edit edit;
    /// As the line spells it.
    QByteArray name;
    QList<ScriptNotice> notices;
};

class EditReader {
public:
    /// The evaluator is kept from line to line, and is left at any scene.
    static ScriptEdit readLine(const Json& line, SharedModel& model, Evaluator& evaluator,
                               const MeshLookup& meshes);

    const Model& draft() const { return m_model.draft(); }
    /// The draft's. Within a batch, with the parts so far applied.
    const Scene& stored() const { return m_batchScene ? *m_batchScene : draft().scene; }
    const Evaluator& evaluated() const;
    /// The shown scene, with the nodes of the definitions.
    const Scene& scene() const { return evaluated().shown(); }
    KeySource& freshKeys() { return m_model.freshKeys(); }
    const MeshLookup& meshes() const { return m_meshes; }
    const Person& author() const { return m_model.me(); }

    /// The line's `keys`. Fails if it names nodes and all are gone.
    QList<Key> presentKeys(const Json& line) const;
    /// The same without the environment, and without those under another. Fails if that leaves too few.
    QList<Key> objects(const Json& line, int atLeast = 1) const;
    /// The line's `key`, or else a fresh one.
    Key newKey(const Json& line);

    void tell(ScriptNotice notice) { m_notices.append(std::move(notice)); }
    /// Tells of any node that it distorts.
    Edit accept(Authored authored);

    Edit readBatch(const Json& line);

    /// Copies of copies double with each part, so a short batch can ask for millions. Such a line is first
    /// read just to count them, and its Edits are then of no use. Null at any other time.
    CopyCount* copyCount() { return m_copyCount ? &*m_copyCount : nullptr; }

private:
    EditReader(SharedModel& model, Evaluator& evaluator, MeshLookup meshes)
        : m_model(model), m_evaluator(evaluator), m_meshes(std::move(meshes)) {}

    /// It gives an Edit of the stored scene.
    Edit read(const Json& line);

    SharedModel& m_model;
    Evaluator& m_evaluator;
    MeshLookup m_meshes;
    QList<ScriptNotice> m_notices;
    std::optional<Scene> m_batchScene;
    /// By all the parts of the batch so far.
    qsizetype m_nodesMade = 0;
    std::optional<CopyCount> m_copyCount;
};

/// Fails for any other member than these, `edit` and `id`, so that a misspelt option is not silently left
/// out.
void allowOnly(const Json& line, std::initializer_list<std::string_view> members);

/// Fails with the result's error.
template <typename T>
T valueOrFail(const Json& line, Result<T> result) {
    if (!result) {
        line.fail(result.error());
    }
    return std::move(*result);
}

} // namespace diorama
