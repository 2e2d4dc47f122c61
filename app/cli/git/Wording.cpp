#include "app/cli/git/Wording.h"

#include "core/base/Text.h"
#include "core/edit/AddressWords.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/scene/Conversation.h"
#include "core/scene/NodeJson.h"

namespace diorama {
namespace {

QString midSentence(const QString& label) {
    //: Translate as "yes" if a noun keeps its capital in the middle of a sentence, and as "no" if not.
    const bool keepsCapital = Text::tr("no", "capitals") == u"yes";
    return keepsCapital ? label : label.first(1).toLower() + label.sliced(1);
}

QString asInFile(const Value& value) {
    JsonWriter out;
    writeValue(out, value);
    return QString::fromUtf8(out.bytes());
}

QString valueInWords(const Scene& scene, const Node& node, Field field) {
    if (field == Field::Parent) {
        const Node* parent = scene.find(node.parent);
        return parent ? displayName(*parent) : Text::tr("top level");
    }
    if (field == Field::Order) {
        return QString::number(scene.rowOf(node) + 1);
    }
    const Value value = node.value(field);
    return std::holds_alternative<QString>(value) ? asInFile(value)
                                                  : diorama::valueInWords(scene, node, {field, {}});
}

/// Where the words are the same, as for two close numbers, it gives what the files hold.
std::pair<QString, QString> bothValues(const Scene& one, const Node& inOne, const Scene& other,
                                       const Node& inOther, Field field) {
    const QString first = valueInWords(one, inOne, field);
    const QString second = valueInWords(other, inOther, field);
    if (first == second) {
        return {asInFile(inOne.value(field)), asInFile(inOther.value(field))};
    }
    return {first, second};
}

QString whatItIs(const Node& node) {
    const QString kind = midSentence(labelOf(node.kind));
    if (node.get<bool>(Field::Cut)) {
        return Text::tr("%1, cut out").arg(kind);
    }
    return node.kind == Kind::Note ? kind + u' ' + asInFile(node.value(Field::Text)) : kind;
}

std::optional<QString> replyThatCameOrWent(const Change& change, const Address& address,
                                           const QString& name) {
    const auto holds = [&](const NodeRef& note) {
        return note && note->get<Properties>(Field::Replies).jsonOf(*address.entry).has_value();
    };
    if (address.field != Field::Replies || holds(change.before) == holds(change.after)) {
        return std::nullopt;
    }
    return holds(change.after)
               ? Text::tr("%1: new reply %2").arg(name, valueInWords(Scene(), *change.after, address))
               : Text::tr("%1: deleted reply %2").arg(name, valueInWords(Scene(), *change.before, address));
}

QStringList describeChange(const Change& change, const NodeNamer& before, const NodeNamer& after) {
    if (!change.before) {
        const QString added = after(*change.after);
        QStringList lines{Text::tr("%1: added (%2)").arg(added, whatItIs(*change.after))};
        for (const NoteMessage& reply : conversationOf(*change.after).mid(1)) {
            lines.append(replyThatCameOrWent(change, {Field::Replies, reply.id}, added).value_or(QString()));
        }
        return lines;
    }
    if (!change.after) {
        return {Text::tr("%1: deleted (%2)").arg(before(*change.before), whatItIs(*change.before))};
    }
    const QString name = after(*change.after);
    const QString pattern = Text::tr("%1: %2 %3 → %4");
    QStringList lines;
    if (change.before->kind != change.after->kind) {
        lines.append(pattern.arg(name, Text::tr("kind"), whatItIs(*change.before), whatItIs(*change.after)));
    }
    for (Field field : fieldsOf(change.after->kind)) {
        const bool isImplied = field == Field::Order && change.before->parent != change.after->parent;
        if (isImplied || !hasField(change.before->kind, field) ||
            change.before->value(field) == change.after->value(field)) {
            continue;
        }
        const QStringList entries =
            isMap(field)
                ? change.before->get<Properties>(field).differingEntries(change.after->get<Properties>(field))
                : QStringList();
        for (const QString& entry : entries) {
            const Address address{field, entry};
            if (const auto line = replyThatCameOrWent(change, address, name)) {
                lines.append(*line);
                continue;
            }
            // A field that has been removed has its name only in the older version.
            const bool isKept = field != Field::Fields || change.after->get<Properties>(field).jsonOf(entry);
            const Node& named = isKept ? *change.after : *change.before;
            lines.append(
                pattern.arg(name, midSentence(addressInWords(after.scene(), named, address)),
                            valueInWords(before.scene(), *change.before, address, change.after.get()),
                            valueInWords(after.scene(), *change.after, address, change.before.get())));
        }
        if (entries.isEmpty()) {
            const auto [from, to] =
                bothValues(before.scene(), *change.before, after.scene(), *change.after, field);
            lines.append(pattern.arg(name, midSentence(labelOf(field)), from, to));
        }
    }
    return lines;
}

QString conflictInWords(const Conflict& conflict, const NodeNamer& ours, const NodeNamer& theirs) {
    const Key key = conflict.node().key;
    const Node* own = ours.scene().find(key);
    const QString name = own ? ours(*own) : theirs(conflict.node());
    const bool isUsed = isResource(conflict.node().kind);
    switch (conflict.cause) {
    case Conflict::Cause::BothChanged: {
        if (conflict.field == Field::Parent) {
            return Text::tr("%1: both moved it, and it is under different parents").arg(name);
        }
        if (const Address address{*conflict.field, conflict.entry}; address.entry) {
            return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
                .arg(name, midSentence(addressInWords(ours.scene(), *conflict.theirs, address)),
                     valueInWords(ours.scene(), *conflict.theirs, address, conflict.mine.get()),
                     valueInWords(theirs.scene(), *conflict.mine, address, conflict.theirs.get()));
        }
        const auto [kept, lost] =
            bothValues(ours.scene(), *conflict.theirs, theirs.scene(), *conflict.mine, *conflict.field);
        return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
            .arg(name, midSentence(labelOf(*conflict.field)), kept, lost);
    }
    case Conflict::Cause::CannotReparent:
        return Text::tr("%1: theirs puts it in %2, which is gone or is inside it")
            .arg(name, valueInWords(theirs.scene(), *conflict.mine, Field::Parent));
    case Conflict::Cause::DeletedInRoom:
        return (isUsed ? Text::tr("%1: deleted in ours, and theirs used or changed it")
                       : Text::tr("%1: deleted in ours, and theirs changed it or what is in it"))
            .arg(name);
    case Conflict::Cause::DeletedOffline:
        return (isUsed ? Text::tr("%1: deleted in theirs, and ours used or changed it")
                       : Text::tr("%1: deleted in theirs, and ours changed it or what is in it"))
            .arg(name);
    case Conflict::Cause::DifferentKinds:
        break;
    }
    return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
        .arg(name, Text::tr("kind"), whatItIs(*conflict.theirs), whatItIs(*conflict.mine));
}

} // namespace

QString withoutControls(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control || letter == QChar::LineSeparator ||
            letter == QChar::ParagraphSeparator) {
            letter = u' ';
        }
    }
    return text;
}

NodeNamer::NodeNamer(const Scene& scene) : m_scene(withEnvironment(scene)) {
    QSet<QString> names;
    for (const NodeRef& node : scene.nodes()) {
        const QString name = displayName(*node);
        (names.contains(name) ? m_ambiguous : names).insert(name);
    }
}

QString NodeNamer::operator()(const Node& node) const {
    const QString name = displayName(node);
    const Node* parent = m_ambiguous.contains(name) ? m_scene.find(node.parent) : nullptr;
    return withoutControls(parent ? Text::tr("%1 (in %2)").arg(name, displayName(*parent)) : name);
}

QStringList describeChanges(const Scene& before, const Scene& after) {
    const NodeNamer old(before);
    const NodeNamer fresh(after);
    QStringList lines;
    for (const Change& change : difference(old.scene(), fresh.scene())) {
        for (const QString& line : describeChange(change, old, fresh)) {
            lines.append(withoutControls(line));
        }
    }
    return lines;
}

QString describeConflict(const Conflict& conflict, const NodeNamer& ours, const NodeNamer& theirs) {
    return withoutControls(conflictInWords(conflict, ours, theirs));
}

} // namespace diorama
