// The rows of the Problems panel: a heading for each cause, and its problems under that.
#pragma once

#include "core/problems/ProblemList.h"
#include "ui/widgets/lists/RowModel.h"

namespace diorama {

/// Of one cause. The heading counts all, and the others move up as these are mended.
inline constexpr qsizetype maxListedProblems = 1000;

class ProblemModel : public RowModel {
    Q_OBJECT

public:
    void show(const ProblemList& list);
    const ProblemList& list() const { return m_list; }

    Problem::Cause causeAt(int row) const { return m_rows[row].cause; }
    /// Null for a heading.
    const Problem* problemAt(int row) const { return m_rows[row].problem; }

    RowId idAt(int row) const override;
    int rowOfId(RowId id) const override;
    QString textAt(int row) const override;

private:
    struct Row {
        Problem::Cause cause;
        const Problem* problem = nullptr;
    };

    ProblemList m_list;
    std::vector<Row> m_rows;
};

} // namespace diorama
