#include "core/edit/edits/Override.h"

#include "core/base/Text.h"
#include "core/edit/Checks.h"
#include "core/edit/Model.h"
#include "core/edit/json/JsonParts.h"
#include "core/scene/Hierarchy.h"

#include <QSet>

#include <map>

namespace diorama {
namespace {

/// The node that a part has become, or else the nested instance that it now belongs to, and the rest of its
/// path from there.
std::pair<const Node*, PartPath> heirOf(const Scene& scene, Key instance, const PartPath& path) {
    for (PartPath start = path; !start.keys.isEmpty(); start.keys.removeLast()) {
        const Node* node = scene.find(partKey(instance, start));
        if (node && (start == path || node->kind == Kind::Instance)) {
            return {node, path.after(start)};
        }
    }
    return {};
}

Verdict applyToInstance(Transaction& transaction, const Node& instance, const Override& edit);

Verdict passToHeirs(Transaction& transaction, Key instance, const QList<PartOverride>& overrides) {
    const Scene& scene = transaction.scene();
    std::map<Key, Override> passedOn;
    for (const PartOverride& each : overrides) {
        const auto [node, rest] = heirOf(scene, instance, each.path);
        if (!node) {
            return Refusal{Text::tr("what it names is not in the scene; it may have been deleted")};
        }
        if (!rest.keys.isEmpty()) {
            passedOn[node->key].set.emplace_back(each).path = rest;
        } else if (each.field == Field::Removed) {
            for (Key key : each.value == Value(true) ? withDescendants(scene, {node->key}) : QList<Key>()) {
                transaction.remove(key);
            }
        } else if (Verdict refusal = putChecked(transaction, share(each.appliedTo(*node)))) {
            return refusal;
        }
    }
    for (const auto& [key, inner] : passedOn) {
        const NodeRef heir = scene.shared(key);
        if (Verdict refusal = heir ? applyToInstance(transaction, *heir, inner) : Verdict()) {
            return refusal;
        }
    }
    return {};
}

/// The paths of the parts that it has removed, and for which stored copies stand.
QSet<PartPath> takenOutOf(const Scene& scene, Key instance, const QList<PartOverride>& overrides) {
    QSet<PartPath> paths;
    for (const PartOverride& each : overrides) {
        if (each.field == Field::Removed && scene.contains(partKey(instance, each.path))) {
            paths.insert(each.path);
        }
    }
    return paths;
}

bool isAtOrUnder(PartPath path, const QSet<PartPath>& tops) {
    while (!path.keys.isEmpty() && !tops.contains(path)) {
        path.keys.removeLast();
    }
    return !path.keys.isEmpty();
}

Verdict applyToInstance(Transaction& transaction, const Node& instance, const Override& edit) {
    const Scene& scene = transaction.scene();
    const QList<PartOverride> present = overridesOf(instance);
    const QSet<PartPath> takenOut = takenOutOf(scene, instance.key, present);
    const auto hasHeir = [&](const PartOverride& each) {
        return isAtOrUnder(each.path, takenOut) && heirOf(scene, instance.key, each.path).first;
    };
    QHash<QString, Value> cleared;
    for (const PartOverride& each : edit.cleared) {
        cleared.insert(each.name(), each.value);
    }
    QStringList dropped;
    QList<PartOverride> passed;
    for (const PartOverride& each : present) {
        const bool isCleared = cleared.value(each.name(), Derived()) == each.value;
        const bool isPassed =
            !isCleared && hasHeir(each) && !(each.field == Field::Removed && takenOut.contains(each.path));
        dropped += isCleared || isPassed ? QStringList{each.name()} : QStringList();
        passed += isPassed ? QList{each} : QList<PartOverride>();
    }
    QList<PartOverride> own;
    for (const PartOverride& each : edit.set) {
        (hasHeir(each) ? passed : own).append(each);
    }
    const auto map = instance.get<Properties>(Field::Overrides);
    const Node changed =
        instance.with(Field::Overrides,
                      withOverrides(map.withEntriesOf({}, dropped, maxOverridesBytes).value_or(map), own));
    const Verdict refusal = changed == instance ? Verdict() : putChecked(transaction, share(changed));
    return refusal ? refusal : passToHeirs(transaction, instance.key, passed);
}

} // namespace

Override Override::read(const Json& object) {
    const auto readList = [&](std::string_view member) {
        const Value map = readValue(object[member], Field::Overrides, Rotations::Exact);
        return readOverrides(std::get<Properties>(map)).value_or(QList<PartOverride>());
    };
    return {readKey(object["instance"]), readList("set"), readList("cleared")};
}

void Override::write(JsonWriter& out) const {
    writeKey(out.name("instance"), instance);
    out.name("set").raw(withOverrides({}, set).toJson());
    out.name("cleared").raw(withOverrides({}, cleared).toJson());
}

Verdict Override::apply(Transaction& transaction, const History& /*history*/) const {
    // Its author must refuse just what the others cannot read.
    for (const QList<PartOverride>* overrides : {&set, &cleared}) {
        if (Verdict refusal = verdictOf(check(Field::Overrides, withOverrides({}, *overrides)))) {
            return refusal;
        }
    }
    const NodeRef node = transaction.scene().shared(instance);
    if (node && node->kind == Kind::Instance) {
        return applyToInstance(transaction, *node, *this);
    }
    if (!node && (set.isEmpty() || !heirOf(transaction.scene(), instance, set.first().path).first)) {
        return unlessAllGone(1, 0);
    }
    return set.isEmpty() ? Refusal{Text::tr("it has been unpacked meanwhile")}
                         : passToHeirs(transaction, instance, set);
}

Label Override::label(const Patch& /*patch*/) const {
    return {set.isEmpty() ? Verb::RevertOverride : Verb::Override};
}

qsizetype Override::cost(const Model& model) const {
    return model.scene.find(instance, Kind::Instance) ? 1 + set.size() + cleared.size() : manyNodes;
}

Targets Override::targets() const {
    return {};
}

} // namespace diorama
