#include "ui/dialogs/ConflictWords.h"

#include "core/base/Text.h"
#include "core/import/ImportOrigin.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

qsizetype objectsCoveredBy(const Conflict& conflict, const Scene& scene) {
    if (conflict.cause == Conflict::Cause::DeletedInRoom) {
        return 1 + std::ranges::count_if(conflict.below, [](const Change& change) { return !change.before; });
    }
    return conflict.mine ? 1 : withDescendants(scene, {conflict.node().key}).size();
}

const Node* modelAround(const Node& part, const Scene& scene) {
    const Node* root = isModelRoot(part) ? nullptr : scene.find(part.parent);
    while (root && !isModelRoot(*root)) {
        root = scene.find(root->parent);
    }
    return root;
}

} // namespace

ConflictWords wordsFor(const QList<Conflict>& conflicts) {
    const int count = int(conflicts.size());
    const qsizetype offline = std::ranges::count(conflicts, Verb::Merge, &Conflict::source);
    if (offline == count) {
        return {Text::tr("Your offline work was merged, with %n conflict(s).", nullptr, count),
                Text::tr("Your offline work is in the room, except where someone else changed the same "
                         "thing. There the "
                         "room's version was kept."),
                Text::tr("Keep the Room's"),
                Text::tr("Use Mine"),
                Text::tr("Kept the room's"),
                Text::tr("Used mine"),
                Text::tr("Use All Mine")};
    }
    if (offline == 0) {
        return {
            Text::tr("The file's changes were taken, with %n conflict(s).", nullptr, count),
            Text::tr(
                "The file's changes are in the scene, except where the same thing was changed here. There "
                "the scene's version was kept."),
            Text::tr("Keep the Scene's"),
            Text::tr("Use the File's"),
            Text::tr("Kept the scene's"),
            Text::tr("Used the file's"),
            Text::tr("Use All the File's")};
    }
    return {.summary = Text::tr("Your offline work and a file's changes were merged, with %n conflict(s).",
                                nullptr, count),
            .explanation =
                Text::tr("Where the same thing had been changed in the room, the room's version was kept."),
            .useAll = Text::tr("Use All Mine and the File's")};
}

QString detailsOf(const Conflict& conflict, const Scene& scene) {
    QStringList details;
    if (!conflict.otherAuthor.isEmpty()) {
        details.append((conflict.theirs ? Text::tr("Changed by %1") : Text::tr("Deleted by %1"))
                           .arg(conflict.otherAuthor));
    }
    if (const qsizetype count = objectsCoveredBy(conflict, scene); count > 1) {
        details.append(Text::tr("%Ln object(s) in all", nullptr, int(count)));
    }
    // The copies of a model have parts of the same names.
    if (const Node* model = modelAround(conflict.node(), scene)) {
        details.append(Text::tr("Part of “%1”").arg(displayName(*model)));
    }
    return details.join(u8" · ");
}

} // namespace diorama
