#include "core/edit/merge/OpenConflicts.h"

#include "core/base/Text.h"
#include "core/edit/PlacementFields.h"
#include "core/edit/bytes/ModelWriter.h"

namespace diorama {

Result<> checkRoomForConflicts(const Model& model, const QList<Conflict>& more) {
    ModelWriter writer;
    writer.openConflicts(model.conflicts);
    for (const Conflict& conflict : more) {
        writer.conflict(conflict);
    }
    if (writer.out.view().size() > maxConflictBytes) {
        return failure(Text::tr("the conflicts would take more than %1 MiB").arg(maxConflictBytes >> 20));
    }
    return {};
}

QList<Conflict> openConflicts(Model& model, QList<Conflict> conflicts, const Submission& cause) {
    for (Conflict& conflict : conflicts) {
        ByteWriter identity;
        writeEditId(identity, cause.id);
        identity.id(conflict.node().key);
        identity.count(quint64(conflict.cause));
        identity.count(conflict.field ? quint64(*conflict.field) + 1 : 0);
        identity.text(conflict.entry.value_or(QString()));
        conflict.id = ConflictId{quint64(digestOf(identity.view()))};
        model.conflicts.append({conflict, cause.author.id, cause.id, model.lineage.tip()});
    }
    return conflicts;
}

Edit changesForMine(const QList<Conflict>& conflicts) {
    Amend amend;
    Delete deletion;
    for (const Conflict& conflict : conflicts) {
        const NodeRef& theirs = conflict.theirs;
        const NodeRef& mine = conflict.mine;
        if (!mine) {
            deletion.keys.append(theirs->key);
        } else if (!conflict.field) {
            amend.patch.append({theirs, mine});
            amend.patch.append(conflict.below);
        } else if (conflict.field == Field::Parent) {
            amend.patch.append({theirs, share(placedLike(*theirs, *mine))});
        } else {
            // Mine with just that value as the room had it. It leads to mine, and touches nothing else.
            const Address address{*conflict.field, conflict.entry};
            const Result<Node> before = withValuesOf(*mine, *theirs, {address});
            amend.patch.append(
                before ? Change{share(*before), mine}
                       : Change{theirs, share(theirs->with(address.field, mine->value(address.field)))});
        }
    }
    return Batch{{amend, deletion}};
}

bool hasTakenMine(const Conflict& conflict, const Scene& scene) {
    const Key key = conflict.node().key;
    const Node* node = key == environmentKey ? &scene.environment() : scene.find(key);
    if (!conflict.mine || !node) {
        return !conflict.mine;
    }
    const bool needsItsParent = conflict.field == Field::Parent || conflict.field == Field::Order;
    return !needsItsParent || node->parent == conflict.mine->parent;
}

QString whyMineWasNotTaken(const Conflict& conflict, const Scene& scene) {
    const QString name = displayName(conflict.node());
    if (!scene.contains(conflict.node().key)) {
        return Text::tr("%1 has been deleted since").arg(name);
    }
    return (conflict.field == Field::Order ? Text::tr("%1 has been given another parent since")
                                           : Text::tr("the parent that %1 had is gone, or is now inside it"))
        .arg(name);
}

} // namespace diorama
