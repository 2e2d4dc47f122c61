#include "app/cli/peer/edits/PrefabCommands.h"

#include "core/authoring/DeletingResources.h"
#include "core/authoring/prefabs/LinkCopies.h"
#include "core/authoring/prefabs/OverrideCommands.h"
#include "core/authoring/prefabs/Prefabs.h"
#include "core/base/Text.h"
#include "core/scene/Hierarchy.h"

namespace diorama {
namespace {

std::optional<QString> readName(const Json& line) {
    const auto name = line.find("name");
    return name ? std::optional(std::get<QString>(readValue(*name, Field::Name, Rotations::Exact)))
                : std::nullopt;
}

QList<ListedOverride> readListedOverrides(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "field"});
    QList<ListedOverride> listed;
    for (Key key : reader.presentKeys(line)) {
        listed += overridesAt(reader.evaluated(), key);
    }
    if (const auto name = line.find("field")) {
        listed.removeIf(
            [field = readField(*name)](const ListedOverride& each) { return each.override.field != field; });
    }
    return listed;
}

} // namespace

Edit readMakePrefab(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "name", "key"});
    return reader.accept(valueOrFail(line, makingPrefab(reader.evaluated(), reader.objects(line),
                                                        {readName(line), reader.newKey(line)},
                                                        reader.meshes(), reader.freshKeys())));
}

Edit readUnpack(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "completely"});
    const auto completely = line.find("completely");
    const Unpacking depth = completely && completely->toBool() ? Unpacking::Completely : Unpacking::OneLevel;
    return valueOrFail(line,
                       unpacking(reader.evaluated(), reader.presentKeys(line), depth, reader.freshKeys()));
}

Edit readMakeUnique(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys"});
    return valueOrFail(line, makingUnique(reader.evaluated(), reader.presentKeys(line), reader.freshKeys()));
}

Edit readReplaceWith(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "prefab"});
    return valueOrFail(line, replacingWithPrefab(reader.evaluated(), reader.objects(line),
                                                 readKey(line["prefab"]), reader.freshKeys()));
}

Edit readLinkCopies(EditReader& reader, const Json& line) {
    allowOnly(line, {"keys", "name"});
    const LinkedCopies linked =
        valueOrFail(line, linkingCopies(reader.evaluated(), reader.objects(line, 2), readName(line),
                                        reader.meshes(), reader.freshKeys()));
    if (!linked.unlike.isEmpty()) {
        reader.tell({"unlike", linked.notice(), linked.unlike});
    }
    return linked.edit;
}

Edit readRevertOverrides(EditReader& reader, const Json& line) {
    return reverting(readListedOverrides(reader, line));
}

Edit readApplyOverrides(EditReader& reader, const Json& line) {
    const QList<ListedOverride> listed = readListedOverrides(reader, line);
    QList<Key> children;
    for (Key key : line.find("field") ? QList<Key>() : reader.presentKeys(line)) {
        const Node* node = reader.scene().find(key);
        children +=
            node && node->kind == Kind::Instance ? childrenAddedTo(reader.evaluated(), key) : QList{key};
    }
    return Batch{{applyingChildren(reader.evaluated(), children, reader.freshKeys()),
                  applying(reader.evaluated(), listed)},
                 Verb::ApplyOverride};
}

Edit readRemoveUnused(EditReader& reader, const Json& line) {
    allowOnly(line, {"kind"});
    const Kind kind = readKind(line["kind"]);
    if (kind != Kind::Material && kind != Kind::Prefab && kind != Kind::Type) {
        line["kind"].needs(Text::tr("one of these: %1").arg("material, prefab, type"));
    }
    return DeleteUnused{unusedResources(reader.stored(), kind)};
}

} // namespace diorama
