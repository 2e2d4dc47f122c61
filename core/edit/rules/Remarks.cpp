#include "core/edit/rules/Remarks.h"

#include "core/base/Text.h"
#include "core/edit/Address.h"
#include "core/scene/Conversation.h"
#include "core/scene/Overrides.h"

#include <algorithm>

namespace diorama {
namespace {

struct Remark {
    QString by;
    QString person;
    QString time;
    QString text;

    bool isBy(const Person& writer) const {
        return by.simplified() == writer.name.simplified() &&
               (person.isEmpty() || fromHex<PersonId>(person) == writer.id);
    }
    bool isUnsigned() const { return by.isEmpty() && person.isEmpty(); }
    bool isSignedLike(const Remark& other) const {
        return by == other.by && person == other.person && time == other.time;
    }
    QString whole() const { return QStringList{by, person, time, text}.join(QChar(0)); }
    bool operator==(const Remark&) const = default;
};

/// By the names of their entries. The note's own words have none.
using RemarksOfNote = std::map<std::optional<QString>, Remark>;

RemarksOfNote remarksOf(const NodeRef& node) {
    RemarksOfNote remarks;
    if (!node || node->kind != Kind::Note) {
        return remarks;
    }
    for (const NoteMessage& message : conversationOf(*node)) {
        const auto entry = remarks.empty() ? std::nullopt : std::optional(message.id);
        remarks[entry] = {message.by, message.person, message.time, message.text};
    }
    return remarks;
}

bool isNoteChange(const Change& change) {
    return (change.before && change.before->kind == Kind::Note) ||
           (change.after && change.after->kind == Kind::Note);
}

bool changesOverrides(const Change& change) {
    return change.after && change.after->has(Field::Overrides) &&
           (!change.before ||
            change.before->value(Field::Overrides) != change.after->value(Field::Overrides));
}

/// An instance would show it under the name of whoever wrote the prefab's note.
bool overridesRemark(const Change& change) {
    const auto had = change.before ? change.before->get<Properties>(Field::Overrides) : Properties();
    const auto has = change.after->get<Properties>(Field::Overrides);
    return std::ranges::any_of(overridesOf(*change.after), [&](const PartOverride& each) {
        const bool isRemark = each.field == Field::Text || each.field == Field::Author ||
                              each.field == Field::Person || each.field == Field::Time ||
                              each.field == Field::Replies;
        return isRemark && had.jsonOf(each.name()) != has.jsonOf(each.name());
    });
}

class RemarkCheck {
public:
    RemarkCheck(const RoomRules& rules, const Actor& actor, const Scene& before, const History& history,
                Verb verb)
        : m_rules(rules), m_actor(actor), m_before(before), m_history(history),
          m_isFile(verb == Verb::Open || verb == Verb::TakeFileChanges),
          m_isFromOutside(m_isFile || verb == Verb::Paste || verb == Verb::Import || verb == Verb::Update ||
                          verb == Verb::Reload || verb == Verb::Replace) {}

    Result<> run(const Patch& patch) {
        if (m_isFromOutside && m_actor.role == RoomRole::Owner) {
            return {};
        }
        for (const Change& change : patch) {
            if (!change.after) {
                m_deleted.insert(change.key());
            }
        }
        for (const Change& change : patch) {
            if (changesOverrides(change) && overridesRemark(change)) {
                return failure(Text::tr("a note in a prefab is written and answered in the prefab itself"));
            }
            if (Result<> checked = isNoteChange(change) ? checkNote(change) : Result<>(); !checked) {
                return checked;
            }
        }
        return {};
    }

private:
    bool isOwn(const Remark& remark) const { return remark.isBy(m_actor.person) || remark.isUnsigned(); }

    Result<> checkNote(const Change& change) {
        const RemarksOfNote before = remarksOf(change.before);
        const RemarksOfNote after = remarksOf(change.after);
        for (const auto& [entry, remark] : after) {
            const auto old = before.find(entry);
            if (old == before.end() && !mayAdd(remark)) {
                return failure(
                    Text::tr("a new note or reply must bear your own name, %1").arg(m_actor.person.name));
            }
            if (old != before.end() && !old->second.isSignedLike(remark)) {
                return failure(Text::tr("nobody can change who wrote a note or a reply, or when"));
            }
            if (old != before.end() && old->second != remark && !isOwn(remark)) {
                return failure(Text::tr("only %1 can change what %1 wrote").arg(remark.by));
            }
        }
        const bool goesWithParent = !change.after && (m_isFile || m_deleted.contains(change.before->parent));
        for (const auto& [entry, remark] : before) {
            // Replies go with their note.
            const bool isDeleted = !after.contains(entry) && (!entry || !after.empty());
            if (isDeleted && !goesWithParent && !isOwn(remark) && m_actor.role != RoomRole::Owner) {
                return failure(Text::tr("only %1 or an owner can delete what %1 wrote").arg(remark.by));
            }
        }
        return {};
    }

    bool mayAdd(const Remark& remark) {
        const bool isByStranger =
            m_rules.keyNamed(remark.by).isNull() &&
            m_rules.keyOf(fromHex<PersonId>(remark.person).value_or(PersonId())).isNull();
        return isOwn(remark) || (m_isFromOutside && isByStranger) || earlier().contains(remark.whole());
    }

    const QSet<QString>& earlier() {
        if (m_earlier) {
            return *m_earlier;
        }
        m_earlier.emplace();
        const auto note = [this](const NodeRef& node) {
            for (const auto& entry : remarksOf(node)) {
                m_earlier->insert(entry.second.whole());
            }
        };
        for (const NodeRef& node : m_before.nodes()) {
            note(node);
        }
        for (const History::Entry& entry : m_history.entries()) {
            for (const Change& change : entry.step->patch) {
                note(change.before);
                note(change.after);
            }
        }
        return *m_earlier;
    }

    const RoomRules& m_rules;
    const Actor& m_actor;
    const Scene& m_before;
    const History& m_history;
    const bool m_isFile;
    const bool m_isFromOutside;
    QSet<Key> m_deleted;
    std::optional<QSet<QString>> m_earlier;
};

} // namespace

bool isOwnRemark(const Change& change, const Person& person) {
    const auto& [before, after] = change;
    if (change.node().kind != Kind::Note || (before && before->kind != Kind::Note)) {
        // A note that is pinned to a part of an instance hangs from an anchor, which shows nothing.
        return !before && after->has(Field::Anchor);
    }
    RemarksOfNote had = remarksOf(before);
    RemarksOfNote has = remarksOf(after);
    if ((before ? had : has).at(std::nullopt).isBy(person)) {
        return true;
    }
    if (!before || !after) {
        return false;
    }
    return std::ranges::all_of(differingAddresses(*before, *after), [&](const Address& address) {
        const auto isOwnIn = [&](const RemarksOfNote& remarks) {
            return !remarks.contains(address.entry) || remarks.at(address.entry).isBy(person);
        };
        return address.field == Field::Replies && isOwnIn(had) && isOwnIn(has);
    });
}

bool concernsRemarks(const Patch& patch) {
    return std::ranges::any_of(
        patch, [](const Change& change) { return isNoteChange(change) || changesOverrides(change); });
}

Result<> checkRemarks(const RoomRules& rules, const Actor& actor, const Scene& before, const History& history,
                      const Patch& patch, Verb verb) {
    return RemarkCheck(rules, actor, before, history, verb).run(patch);
}

} // namespace diorama
