// Reads what a ModelWriter has written. It trusts none of it.
#pragma once

#include "core/edit/bytes/ModelWriter.h"

namespace diorama {

EditId readEditId(ByteReader& in);
Step readStepHeading(ByteReader& in);

class ModelReader {
public:
    explicit ModelReader(ByteReader& reader) : in(reader) {}

    template <typename Read>
    auto list(Read read) {
        QList<decltype(read())> items;
        for (qsizetype left = in.size(); left > 0; --left) {
            items.append(read());
        }
        return items;
    }

    NodeRef node();
    Patch patch();
    Seen seen();
    Stamps stamps();
    std::optional<QString> optionalText();
    QList<Naming> namings();
    History::Entry entry();
    History::Position position();
    Revision revision();
    Conflict conflict();
    QList<OpenConflict> openConflicts();

    ByteReader& in;

private:
    NodeRef numbered(quint64 number) const;

    std::vector<NodeRef> m_nodes;
};

} // namespace diorama
