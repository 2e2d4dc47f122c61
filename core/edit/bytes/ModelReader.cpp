#include "core/edit/bytes/ModelReader.h"

#include "core/scene/NodeBytes.h"

namespace diorama {
namespace {

/// Whether it has the nodes and the field that its cause speaks of.
bool isWellFormed(const Conflict& conflict) {
    const auto& [cause, theirs, mine, field] =
        std::tie(conflict.cause, conflict.theirs, conflict.mine, conflict.field);
    const bool hasField = cause == Conflict::Cause::BothChanged || cause == Conflict::Cause::CannotReparent;
    return (theirs != nullptr) == (cause != Conflict::Cause::DeletedInRoom) &&
           (mine != nullptr) == (cause != Conflict::Cause::DeletedOffline) && field.has_value() == hasField &&
           (!conflict.entry || (field && isMap(*field))) &&
           (!theirs || !mine || (theirs->key == mine->key && (!hasField || theirs->kind == mine->kind)));
}

} // namespace

// Braces evaluate from left to right, so the reads within them happen in the order written.

EditId readEditId(ByteReader& in) {
    const quint64 number = in.count();
    return number == 0 ? EditId() : EditId{in.id<PeerId>(), number};
}

Step readStepHeading(ByteReader& in) {
    Step step{readEditId(in), {in.id<PersonId>(), in.text()}};
    const quint64 timeAndVerb = in.count();
    step.time = WallTime(timeAndVerb >> verbBits);
    step.label = {Verb(timeAndVerb & ((1U << verbBits) - 1)),
                  in.text(),
                  in.choice(lastKind),
                  in.choice(2 * maxNodes),
                  in.choice(lastField),
                  readEditId(in)};
    ByteReader::require(step.label.verb <= lastVerb && step.time <= latestWallTime);
    ByteReader::require(!step.id.isNull() && step.author.name.size() <= maxPersonNameLength &&
                        step.label.subject.size() <= maxTextLength);
    return step;
}

NodeRef ModelReader::node() {
    const quint64 tag = in.count();
    if (tag == WholeNode) {
        return m_nodes.emplace_back(share(readNode(in)));
    }
    if (tag == NodeDelta) {
        const NodeRef like = numbered(in.count());
        return m_nodes.emplace_back(share(readNodeDelta(in, *like)));
    }
    return tag == NoNode ? nullptr : numbered(tag - FirstNodeNumber);
}

NodeRef ModelReader::numbered(quint64 number) const {
    ByteReader::require(number < m_nodes.size());
    return m_nodes[number];
}

Patch ModelReader::patch() {
    const qsizetype size = in.size();
    ByteReader::require(size <= 2 * maxNodes);
    Patch patch(size);
    for (auto& [before, after] : patch) {
        before = node();
        after = node();
        ByteReader::require(before && after ? before->key == after->key : before || after);
    }
    return patch;
}

Seen ModelReader::seen() {
    Seen seen;
    for (qsizetype left = in.size(); left > 0; --left) {
        seen.add(readEditId(in));
    }
    return seen;
}

Stamps ModelReader::stamps() {
    Stamps stamps;
    quint64 key = 0;
    for (qsizetype left = in.size(); left > 0; --left) {
        key += in.count();
        NodeStamps one{readEditId(in), list([&] {
                           return ValueStamp{{in.choice(lastField), optionalText()}, readEditId(in)};
                       })};
        ByteReader::require(one.values.size() <= 2 * maxEntryStamps);
        stamps.insert(Key{key}, std::move(one));
    }
    return stamps;
}

std::optional<QString> ModelReader::optionalText() {
    return in.choice(true) ? std::optional(in.text()) : std::nullopt;
}

History::Entry ModelReader::entry() {
    Step step = readStepHeading(in);
    Bridge bridge{patch()};
    step.patch = patch();
    bridge.bytes = in.choice(2 * maxHistoryBytes);
    step.bytes = in.choice(2 * maxHistoryBytes);
    step.sceneBefore = in.id<Digest>();
    step.sceneAfter = in.id<Digest>();
    History::Entry entry{.step = std::make_shared<const Step>(std::move(step)), .bridge = bridge};
    for (EditId* id : {&entry.parent, &entry.otherParent, &entry.redo}) {
        *id = readEditId(in);
    }
    entry.setNamings(namings());
    entry.undoneBy = optionalText();
    return entry;
}

QList<Naming> ModelReader::namings() {
    return list([&] { return Naming{in.text(), readEditId(in)}; }).mid(0, maxNamings);
}

History::Position ModelReader::position() {
    return {readEditId(in), readEditId(in), readEditId(in)};
}

Revision ModelReader::revision() {
    return Revision{{},        in.id<RevisionId>(), in.id<RevisionId>(), readEditId(in),
                    in.text(), readEditId(in),      in.id<Digest>()}
        .identified();
}

Conflict ModelReader::conflict() {
    Conflict conflict{in.choice(Conflict::Cause::DifferentKinds), node(), node()};
    if (const int field = in.choice(int(lastField) + 1); field > 0) {
        conflict.field = Field(field - 1);
    }
    conflict.entry = optionalText();
    conflict.below = patch();
    conflict.id = in.id<ConflictId>();
    conflict.otherAuthor = in.text();
    conflict.source = in.choice(lastVerb);
    ByteReader::require(isWellFormed(conflict));
    return conflict;
}

QList<OpenConflict> ModelReader::openConflicts() {
    return list([&] {
        return OpenConflict{conflict(), in.id<PersonId>(), readEditId(in), in.id<RevisionId>()};
    });
}

} // namespace diorama
