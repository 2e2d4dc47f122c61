#include "core/edit/edits/Set.h"

#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/edit/Checks.h"
#include "core/edit/json/JsonParts.h"

namespace diorama {
namespace {

QString lackOfEntries() {
    return Text::tr(R"(only a map, such as "properties", has entries)");
}

Verb verbForSetting(const Set& set) {
    const bool isOn = set.value == Value(true);
    switch (set.field) {
    case Field::Name:
        return Verb::Rename;
    case Field::Visible:
        return isOn ? Verb::Show : Verb::Hide;
    case Field::Locked:
        return isOn ? Verb::Lock : Verb::Unlock;
    default:
        return Verb::Set;
    }
}

} // namespace

Set Set::read(const Json& object, Rotations rotations) {
    const Field field = readField(object["field"]);
    const QList<Key> keys = readKeys(object);
    const auto entry = object.find("entry");
    if (!entry) {
        return {keys, field, readValue(object["value"], field, rotations)};
    }
    if (!isMap(field)) {
        entry->fail(lackOfEntries());
    }
    const QString name = entry->toString();
    const auto value = object.find("value");
    const Result<Properties> given =
        value ? Properties::fromJson('{' + entry->toJson() + ':' + value->toJson() + '}') : Properties();
    if (!given) {
        entry->fail(given.error());
    }
    return {keys, field, *given, name};
}

void Set::write(JsonWriter& out) const {
    writeKeys(out, keys);
    out.name("field").utf8(infoOf(field).name);
    const auto* map = entry ? std::get_if<Properties>(&value) : nullptr;
    if (entry) {
        out.name("entry").text(*entry);
    }
    if (!map) {
        writeValue(out.name("value"), value);
    } else if (const std::optional<QByteArray> json = map->jsonOf(*entry)) {
        out.name("value").raw(*json);
    }
}

Verdict Set::apply(Transaction& transaction, const History& /*history*/) const {
    if (field == Field::Parent) {
        return Refusal{Text::tr("a parent is changed by \"reparent\"")};
    }
    if (field == Field::Anchor) {
        return Refusal{Text::tr("an anchor is made by putting an object under a part")};
    }
    if (entry && !isMap(field)) {
        return Refusal{lackOfEntries()};
    }
    if (Verdict refusal = verdictOf(check(field, value))) {
        return refusal;
    }
    const Scene& scene = transaction.scene();
    std::optional<Kind> lacking;
    qsizetype found = 0;
    for (Key key : keys) {
        const Node* node = key == environmentKey ? &scene.environment() : scene.find(key);
        if (node && !hasField(node->kind, field)) {
            lacking = node->kind;
        } else if (node) {
            ++found;
            const Result<Node> changed =
                entry ? withValuesOf(*node, Node().with(field, value), {{field, entry}})
                      : node->with(field, value);
            if (!changed) {
                return Refusal{changed.error()};
            }
            if (Verdict refusal = *changed != *node ? putChecked(transaction, share(*changed)) : Verdict()) {
                return refusal;
            }
        }
    }
    return found == 0 && lacking ? Refusal{lackOf(*lacking, field)} : unlessAllGone(keys.size(), found);
}

Label Set::label(const Patch& patch) const {
    // Setting a note's replies reads as replying, which rewording or deleting one is not.
    const auto hadEntry = [this](const Change& change) {
        return change.before && change.before->get<Properties>(field).jsonOf(*entry).has_value();
    };
    if (field == Field::Replies && (!entry || std::ranges::any_of(patch, hadEntry))) {
        return {.verb = Verb::Change};
    }
    return {.verb = verbForSetting(*this), .field = field};
}

qsizetype Set::cost(const Model& /*model*/) const {
    return keys.size();
}

Targets Set::targets() const {
    // A new size moves its faces.
    const bool isMove =
        infoOf(field).section == Section::Transform || field == Field::Size || field == Field::Centre;
    return {.moved = isMove ? keys : QList<Key>()};
}

} // namespace diorama
