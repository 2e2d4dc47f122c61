#include "app/cli/git/Wording.h"

#include "core/base/Text.h"
#include "core/edit/merge/ThreeWay.h"
#include "core/scene/NodeJson.h"

namespace diorama {
namespace {

/// A name in someone's file must not break the line, nor steer the terminal.
QString withoutControls(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control || letter.category() == QChar::Separator_Line) {
            letter = u' ';
        }
    }
    return text;
}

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
    return std::holds_alternative<QString>(value) ? asInFile(value) : displayText(value);
}

/// Where the words are the same, as for two close numbers, it gives what the files hold.
std::pair<QString, QString> bothValues(const Scene& one, const Scene& other, Key key, Field field) {
    const QString first = valueInWords(one, *one.find(key), field);
    const QString second = valueInWords(other, *other.find(key), field);
    if (first == second) {
        return {asInFile(one.find(key)->value(field)), asInFile(other.find(key)->value(field))};
    }
    return {first, second};
}

QString entryInWords(const Node& node, const QString& entry) {
    const std::optional<QByteArray> json = node.get<Properties>(Field::Properties).jsonOf(entry);
    return json ? QString::fromUtf8(*json) : Text::tr("not set");
}

QString entryLabel(const QString& entry) {
    return Text::tr("property \"%1\"").arg(entry);
}

QString whatItIs(const Node& node) {
    const QString kind = midSentence(labelOf(node.kind));
    return node.kind == Kind::Note ? kind + u' ' + asInFile(node.value(Field::Text)) : kind;
}

QStringList describeChange(const Change& change, const NodeNamer& before, const NodeNamer& after) {
    if (!change.before) {
        return {Text::tr("%1: added (%2)").arg(after(*change.after), whatItIs(*change.after))};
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
            field == Field::Properties
                ? change.before->get<Properties>(field).differingEntries(change.after->get<Properties>(field))
                : QStringList();
        for (const QString& entry : entries) {
            lines.append(pattern.arg(name, entryLabel(entry), entryInWords(*change.before, entry),
                                     entryInWords(*change.after, entry)));
        }
        if (entries.isEmpty()) {
            const auto [from, to] = bothValues(before.scene(), after.scene(), change.key(), field);
            lines.append(pattern.arg(name, midSentence(labelOf(field)), from, to));
        }
    }
    return lines;
}

QString conflictInWords(const Conflict& conflict, const NodeNamer& ours, const NodeNamer& theirs) {
    const Key key = conflict.node().key;
    const Node* own = ours.scene().find(key);
    const QString name = own ? ours(*own) : theirs(*theirs.scene().find(key));
    switch (conflict.cause) {
    case Conflict::Cause::BothChanged: {
        if (conflict.field == Field::Parent) {
            return Text::tr("%1: both moved it, and it is under different parents").arg(name);
        }
        if (const std::optional<QString>& entry = conflict.entry) {
            return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
                .arg(name, entryLabel(*entry), entryInWords(*conflict.theirs, *entry),
                     entryInWords(*conflict.mine, *entry));
        }
        const auto [kept, lost] = bothValues(ours.scene(), theirs.scene(), key, *conflict.field);
        return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
            .arg(name, midSentence(labelOf(*conflict.field)), kept, lost);
    }
    case Conflict::Cause::CannotReparent:
        return Text::tr("%1: theirs puts it in %2, which is gone or is inside it")
            .arg(name, valueInWords(theirs.scene(), *conflict.mine, Field::Parent));
    case Conflict::Cause::DeletedInRoom:
        return Text::tr("%1: deleted in ours, and theirs changed it or what is in it").arg(name);
    case Conflict::Cause::DeletedOffline:
        return Text::tr("%1: deleted in theirs, and ours changed it or what is in it").arg(name);
    case Conflict::Cause::DifferentKinds:
        break;
    }
    return Text::tr("%1: %2 is %3 in ours, and %4 in theirs")
        .arg(name, Text::tr("kind"), whatItIs(*conflict.theirs), whatItIs(*conflict.mine));
}

} // namespace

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
