// Writes the parts of a Model in the binary layout of snapshots, offers and journals.
#pragma once

#include "core/base/Bytes.h"
#include "core/edit/Model.h"

#include <QHash>

namespace diorama {

/// The scene and the history share most nodes, so each is written once and after that by its number. Another
/// version of a node that has been written is just the fields in which the two differ.
enum NodeTag : quint8 { NoNode, WholeNode, NodeDelta, FirstNodeNumber };

void writeEditId(ByteWriter& out, EditId id);
/// Its id, author and label.
/// A step's verb and its time share one number, so that one with no time is written as in version 1.
inline constexpr int verbBits = 8;
void writeStepHeading(ByteWriter& out, const Step& step);

class ModelWriter {
public:
    template <typename Items, typename Write>
    void list(const Items& items, Write write) {
        out.count(quint64(items.size()));
        for (const auto& item : items) {
            write(item);
        }
    }

    /// `like` has been written, and is the version to start from if this one has not.
    void node(const NodeRef& node, const Node* like = nullptr);
    void patch(const Patch& patch);
    void seen(const Seen& seen);
    void stamps(const Stamps& stamps);
    void namings(const QList<Naming>& namings);
    void optionalText(const std::optional<QString>& text);
    void entry(const History::Entry& entry);
    void position(const History::Position& position);
    void revision(const Revision& revision);
    void conflict(const Conflict& conflict);
    void openConflicts(const QList<OpenConflict>& conflicts);

    ByteWriter out;

private:
    QHash<const Node*, quint64> m_numbers;
    QHash<Key, const Node*> m_latestVersions;
};

} // namespace diorama
